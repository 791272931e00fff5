// Rows of cells in text, as in a CSV file or pasted from a spreadsheet.
#pragma once

#include "engine/io/read_options.h"
#include "engine/io/text_lines.h"

namespace tensorscope {

/// Finds the separator, the header and the columns from the first rows. Titles above the header, a row of
/// units below it, empty rows, comments and empty columns at the sides are left out. The text must outlive
/// it.
class TextTable {
public:
    /// Throws, naming the line and the option that would settle it, where the text could be read in two ways.
    explicit TextTable(std::string_view text, TableOptions options = {});

    /// A space stands for any run of blanks.
    char separator() const { return separator_; }
    char decimalMark() const { return decimalMark_; }
    /// 0 if the text is no table.
    Index width() const { return std::ssize(isNumeric_); }
    /// One for each column, or none if there is no header.
    const std::vector<std::string>& names() const { return names_; }
    /// Whether the column has mostly numbers in the first rows.
    bool isNumeric(Index column) const { return isNumeric_[column]; }
    /// Whether the first column is R's row names, which are text even if they are numbers.
    bool hasRowNames() const { return hasRowNames_; }

    /// Where each row of data starts, and each other line that is neither empty nor the header.
    struct Starts {
        std::vector<std::size_t> rows, leftOut;
    };
    Starts starts() const;
    /// The cells of that row. Throws unless they are `width` in number.
    void readRow(std::size_t start, Cells& cells) const;

    const TextLines& lines() const { return lines_; }
    /// Counted from 1, for messages.
    Index columnNumber(Index column) const { return firstColumn_ + column + 1; }

private:
    bool isSkipped(std::size_t start) const;
    bool isComment(std::size_t start, std::string_view line) const;

    TextLines lines_;
    TableOptions options_;
    char separator_ = ' ';
    char decimalMark_ = '.';
    std::optional<std::size_t> headerStart_;
    std::size_t dataStart_ = 0;
    Index firstColumn_ = 0;
    bool hasRowNames_ = false;
    std::vector<bool> isNumeric_;
    std::vector<std::string> names_;
};

} // namespace tensorscope
