// Lines of text, and the cells in them.
#pragma once

#include "engine/tensor/layout.h"

#include <mutex>
#include <string>

namespace tensorscope {

/// With their quotes.
using Cells = std::vector<std::string_view>;

/// The text must outlive it.
class TextLines {
public:
    explicit TextLines(std::string_view text);

    std::size_t size() const { return text_.size(); }
    char lineEnd() const { return lineEnd_; }
    /// Without its end.
    std::string_view lineAt(std::size_t start) const {
        return text_.substr(start, text_.find(lineEnd_, start) - start);
    }
    /// Counted from 1.
    Index lineNumber(std::size_t start) const;
    /// Gives where the next row starts: a cell in quotes may span lines. A space as the separator stands for
    /// any run of blanks. A remark after numbers, as in "1 2 # note", is left out.
    std::size_t split(std::size_t start, char separator, Cells& cells) const;

private:
    std::string_view text_;
    char lineEnd_;
    bool hasRemarks_;
    mutable std::once_flag counting_;
    /// For each block of the text.
    mutable std::vector<Index> linesBefore_;
};

std::string unquoted(std::string_view cell);

/// Empty, or a word such as "NA".
bool isMissing(std::string_view cell);

/// What a spreadsheet leaves in the place of a number: "#DIV/0!", "#N/A".
bool isFailedFormula(std::string_view cell);

} // namespace tensorscope
