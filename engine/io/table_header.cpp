#include "engine/io/table_header.h"

#include "engine/io/written_number.h"
#include "engine/support/error.h"

#include <algorithm>
#include <ranges>
#include <regex>

namespace tensorscope {
namespace {

using enum SampleRow::Content;

/// Anything in brackets, or symbols such as "km/h" and "mg L-1".
bool isUnit(std::string_view cell) {
    constexpr std::size_t longest = 40;
    static const std::string symbol =
        "((n|u|µ|μ|m|c|d|h|k|p|f|M|G|T|Ki|Mi|Gi)?(m|g|s|A|K|mol|cd|Hz|N|Pa|J|W|Wh|C|V|F|S|T|H|L|l|M|B|b|eV|"
        "bar|rad|Ohm|Ω|Gy|Sv|Bq|Da|t)|"
        "°[CFK]?|℃|%|‰|[$]|€|£|¥|Å|1|-|deg( "
        "?[CF])?|degrees?|min|h|hr|d|y|yr|sec|ppm|ppb|psi|rpm|dBm?|px|in|ft|lbs?|mph|a\\.?u\\.?|"
        "USD|EUR|GBP|CNY|pcs|(count|second|minute|hour|day|year|meter|metre|volt|[Uu]nit)s?)(\\^?-?[0-9]|²|³)"
        "?";
    static const std::regex unit(R"(\[.*\]|\(.*\)|)" + symbol + "(([/*. ]|·)" + symbol + ")*");
    return cell.size() <= longest && std::regex_match(unquoted(cell), unit);
}

bool isBetween(std::string_view cell, double lowest, double highest) {
    const std::optional<WrittenNumber> number = parseNumber(unquoted(cell));
    return number && number->kind == Kind::Signed && number->value.real >= lowest &&
           number->value.real <= highest;
}

} // namespace

TableHeader::TableHeader(const TableSample& sample, const TextLines& lines, std::optional<Index> headerRow)
    : rows_(sample.rows), lines_(lines), data_(rows_.begin()) {
    if (headerRow >= std::ssize(rows_))
        throw Error("there is no row {} to be the header", headerRow.value());
    if (headerRow >= 0)
        rows_ = rows_.subspan(headerRow.value());
    surveyColumns(sample.width);
    if (!headerRow) {
        findHeader();
    } else if (headerRow == TableOptions::noHeader) {
        data_ = firstBelowTitles();
    } else {
        if (rows_.front().end() > sample.width || rows_.front().cells.size() + 1 < end_)
            throw Error("line {} has {} names, but the other lines have {} cells",
                        lines.lineNumber(rows_.front().start), rows_.front().cells.size(), sample.width);
        takeNames(rows_.begin());
    }
}

void TableHeader::surveyColumns(std::size_t width) {
    const auto isPlain = [&](const SampleRow& row) { return row.cells.size() == width && !row.hasHash; };
    const bool hasPlain = std::ranges::any_of(
        rows_, [&](const SampleRow& row) { return isPlain(row) && row.count(Number) > 0; });
    auto body = rows_ | std::views::filter([&](const SampleRow& row) {
                    return hasPlain ? isPlain(row) : row.cells.size() == width && !row.isComment;
                });
    const auto top = std::ranges::find_if(body, [](const SampleRow& row) { return row.count(Number) > 0; });
    std::vector<Index> numbers(width), words(width);
    first_ = width;
    for (const SampleRow& row : std::ranges::subrange(top == body.end() ? body.begin() : top, body.end())) {
        first_ = std::min(first_, row.first());
        end_ = std::max(end_, row.end());
        for (std::size_t i = 0; i < width; ++i) {
            numbers[i] += row.contents[i] == Number ? 1 : 0;
            words[i] += row.contents[i] == Text ? 1 : 0;
        }
    }
    first_ = std::min(first_, width - 1);
    for (const auto [numberCount, wordCount] : std::views::zip(numbers, words))
        isNumeric_.push_back(numberCount > 0 && numberCount >= wordCount);
}

Index TableHeader::inNumericColumns(const SampleRow& row, SampleRow::Content content) const {
    Index count = 0;
    for (const auto [isNumeric, own] : std::views::zip(isNumeric_, row.contents))
        count += isNumeric && own == content ? 1 : 0;
    return count;
}

/// Separators at the end of a line may come and go.
bool TableHeader::fits(const SampleRow& row) const {
    return row.cells.size() >= end_ && row.end() <= isNumeric_.size();
}

bool TableHeader::isComment(const SampleRow& row) const {
    return row.isComment || (row.hasHash && !(takesHashes() && fits(row)));
}

bool TableHeader::isHeading(const SampleRow& row) const {
    const auto numeric = std::ranges::count(isNumeric_, true);
    const bool hasWords = numeric == 0 || inNumericColumns(row, Text) > 0;
    // A lone cell is a title, unless it stands over the only column of numbers.
    return fits(row) && hasWords && inNumericColumns(row, Number) == 0 &&
           (row.filled() > 1 || numeric == 1 || end_ - first_ == 1);
}

/// Not a title with a number in it, such as "Exported,2024,,".
bool TableHeader::isData(const SampleRow& row) const {
    if (!fits(row) || isComment(row) || inNumericColumns(row, Number) + inNumericColumns(row, NoValue) == 0)
        return false;
    const bool isPadded = row.end() < end_ && std::cmp_equal(row.filled(), row.end() - row.first());
    return row.contents[row.first()] != Text || (inNumericColumns(row, Text) == 0 && !isPadded);
}

bool TableHeader::isUnits(const SampleRow& row) const {
    return fits(row) && inNumericColumns(row, Text) > 0 && inNumericColumns(row, Number) == 0 &&
           std::ranges::all_of(row.cells,
                               [](std::string_view cell) { return unquoted(cell).empty() || isUnit(cell); });
}

/// As pandas' ",0,1,2" does, or years as in "country,1990,2000".
bool TableHeader::namesByNumber(Place row) const {
    const auto below =
        std::span(row + 1, rows_.end()) |
        std::views::filter([&](const SampleRow& each) { return fits(each) && !isComment(each); }) |
        std::views::transform([](const SampleRow& each) { return &each; }) | std::ranges::to<std::vector>();
    if (!fits(*row) || below.empty() || row->count(Number) == 0)
        return false;
    Index years = 0, yearsBelow = 0, counting = 0;
    for (std::size_t i = first_; i < end_; ++i) {
        counting += row->cells[i] == toText(i - first_ - 1) ? 1 : 0;
        if (!isBetween(row->cells[i], 1800, 2100) || (i > first_ && row->cells[i] == row->cells[i - 1]))
            continue;
        ++years;
        yearsBelow += std::ranges::count_if(
            below, [&](const SampleRow* each) { return isBetween(each->cells[i], 1500, 2500); });
    }
    const bool areYears = years == row->count(Number) && 2 * yearsBelow < years * std::ssize(below);
    const bool hasCorner =
        row->contents[first_] == Empty &&
        std::ranges::none_of(below, [&](const SampleRow* each) { return each->contents[first_] == Empty; });
    if ((areYears && years > 1 && row->contents[first_] != Number) ||
        (hasCorner && std::cmp_equal(counting + 1, end_ - first_)))
        return true;
    if (areYears || (hasCorner && !isNumeric_[first_]))
        throw Error("line {} could be the names of the columns, or data; pass header=True or header=False",
                    lines_.lineNumber(row->start));
    return false;
}

TableHeader::Place TableHeader::nextAfter(Place row) const {
    return std::find_if_not(row + 1, rows_.end(), [&](const SampleRow& each) { return isComment(each); });
}

/// The first heading that leaves no gap, or else the first of any. The end of the rows if data comes sooner.
TableHeader::Place TableHeader::headerOfWords() const {
    const auto isWords = [&](const SampleRow& row) { return !isComment(row) && isHeading(row); };
    const Place data = std::ranges::find_if(rows_, [&](const SampleRow& row) { return isData(row); });
    const Place first = std::find_if(rows_.begin(), data, isWords);
    const Place whole = std::find_if(first, data, [&](const SampleRow& row) {
        return isWords(row) && !isUnits(row) && std::cmp_greater_equal(row.end(), end_);
    });
    return first == data ? rows_.end() : whole != data && first->end() < end_ ? whole : first;
}

TableHeader::Place TableHeader::firstBelowTitles() const {
    return std::ranges::find_if_not(rows_, [&](const SampleRow& row) {
        const bool isLone = row.filled() == 1 && end_ - first_ > 1 &&
                            isNumeric_[row.first() < isNumeric_.size() ? row.first() : 0];
        const bool isProse =
            fits(row) ? isLone : inNumericColumns(row, Number) == 0 || inNumericColumns(row, Text) > 0;
        return isComment(row) || (isProse && row.count(Text) > 0);
    });
}

void TableHeader::findHeader() {
    if (const Place header = headerOfWords(); header != rows_.end()) {
        takeNames(header);
        if (data_ != rows_.end() && isUnits(*data_))
            data_ = nextAfter(data_);
        return;
    }
    data_ = firstBelowTitles();
    if (data_ == rows_.end())
        return;
    if (namesByNumber(data_)) {
        takeNames(data_);
    } else if (data_ != rows_.begin()) {
        // NumPy writes its header as a comment, and R gives its row names no heading.
        const SampleRow& above = *(data_ - 1);
        const bool hasRowNames = (!isNumeric_[0] && end_ > 2) || (data_->cells.front().starts_with('"') &&
                                                                  above.cells.front().starts_with('"'));
        const bool isFromR =
            !isComment(above) && hasRowNames && above.cells.size() + 1 == end_ && above.count(Number) == 0;
        if (isFromR || (isComment(above) && isHeading(above)))
            takeNames(data_ - 1);
    }
}

void TableHeader::takeNames(Place header) {
    if (header->cells.size() < end_) {
        names_.emplace_back();
        isNumeric_[0] = false;
    }
    names_.append_range(header->cells | std::views::transform(unquoted));
    names_.resize(isNumeric_.size());
    if (isComment(*header) && names_.front().starts_with('#') && names_.front().size() > 1)
        names_.front().erase(0, 1);
    first_ = std::min(first_, header->first());
    end_ = std::max(end_, header->end());
    start_ = header->start;
    data_ = nextAfter(header);
}

} // namespace tensorscope
