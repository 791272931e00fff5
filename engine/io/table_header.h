#pragma once

#include "engine/io/table_sample.h"

namespace tensorscope {

/// Which of a table's first rows are titles, names, units and data.
class TableHeader {
public:
    /// Throws, naming the line, where a row could be data as well as something else.
    TableHeader(const TableSample& sample, const TextLines& lines, std::optional<Index> headerRow);

    /// One for each cell of a row, or none if there is no header.
    const std::vector<std::string>& names() const { return names_; }
    /// Where the header starts, if there is one.
    std::optional<std::size_t> start() const { return start_; }
    /// The sample's rows from the first of data on.
    std::span<const SampleRow> data() const { return {data_, rows_.end()}; }
    /// Whether the column has mostly numbers.
    bool isNumeric(std::size_t column) const { return isNumeric_[column]; }
    /// The range of the columns that are not empty.
    std::size_t first() const { return first_; }
    std::size_t end() const { return end_; }
    /// Whether a row such as "#3,1.5" is data, as it can be where the first column holds text.
    bool takesHashes() const { return !isNumeric_[first_]; }

private:
    using Place = std::span<const SampleRow>::iterator;

    void surveyColumns(std::size_t width);
    Index inNumericColumns(const SampleRow& row, SampleRow::Content content) const;
    bool fits(const SampleRow& row) const;
    bool isComment(const SampleRow& row) const;
    bool isHeading(const SampleRow& row) const;
    bool isData(const SampleRow& row) const;
    bool isUnits(const SampleRow& row) const;
    bool namesByNumber(Place row) const;
    Place nextAfter(Place row) const;
    Place headerOfWords() const;
    Place firstBelowTitles() const;
    void findHeader();
    void takeNames(Place header);

    std::span<const SampleRow> rows_;
    const TextLines& lines_;
    std::vector<bool> isNumeric_;
    std::size_t first_ = 0, end_ = 0;
    std::vector<std::string> names_;
    std::optional<std::size_t> start_;
    Place data_;
};

} // namespace tensorscope
