#pragma once

// Rows of cells in text, as in a CSV file or pasted from a spreadsheet.

#include "engine/tensor/layout.h"

#include <string>
#include <string_view>

namespace tensorscope {

using Cells = std::vector<std::string_view>;

/// Finds the separator, the header and the columns from the first rows. Titles above the header, empty
/// rows, comments and empty columns at the sides are left out. The text must outlive it.
class TextTable {
public:
    explicit TextTable(std::string_view text);

    /// A space stands for any run of blanks.
    char separator() const { return separator_; }
    char decimalMark() const { return decimalMark_; }
    /// 0 if the text has no numbers.
    Index width() const { return std::ssize(isNumeric_); }
    /// One for each column, or none if there is no header.
    const std::vector<std::string>& names() const { return names_; }
    /// Whether the column has mostly numbers in the first rows.
    bool isNumeric(Index column) const { return isNumeric_[column]; }

    /// Where each row of data starts.
    std::vector<std::size_t> rowStarts() const;
    /// The cells of that row, with their quotes. Throws unless they are `width` in number.
    void readRow(std::size_t start, Cells& cells) const;
    /// Counted from 1, for messages.
    Index lineOf(std::size_t start) const;
    Index columnNumber(Index column) const { return firstColumn_ + column + 1; }

private:
    struct Row;
    class Sample;

    std::size_t split(std::size_t start, char separator, Cells& cells) const;
    std::vector<Row> firstRows(char separator) const;
    void findColumns(const std::vector<Row>& rows, std::size_t rowWidth);

    std::string_view text_;
    char lineEnd_;
    char separator_ = ' ';
    char decimalMark_ = '.';
    std::size_t dataStart_ = 0;
    Index firstColumn_ = 0;
    std::vector<bool> isNumeric_;
    std::vector<std::string> names_;
};

std::string unquoted(std::string_view cell);
/// Empty, or a word such as "NA".
bool isMissing(std::string_view cell);

} // namespace tensorscope
