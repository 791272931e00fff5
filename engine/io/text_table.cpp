#include "engine/io/text_table.h"

#include "engine/io/written_number.h"
#include "engine/support/error.h"

#include <algorithm>
#include <map>
#include <span>

namespace tensorscope {
enum class CellKind : std::uint8_t { Empty, Missing, Number, Text };

namespace {

constexpr std::size_t npos = std::string_view::npos;

CellKind contentOf(std::string_view cell) try {
    if (parseNumber(cell))
        return CellKind::Number;
    if (isMissing(cell))
        return unquoted(cell).empty() ? CellKind::Empty : CellKind::Missing;
    const bool isFailedFormula = cell.starts_with('#') && (cell.ends_with('!') || cell.ends_with('?'));
    return isFailedFormula || plainNumber(cell) ? CellKind::Number : CellKind::Text;
} catch (const Error&) {
    return CellKind::Number; // though it is unclear which
}

bool hasDecimalComma(std::string_view cell) try {
    const std::size_t mark = cell.find_last_of(".,");
    return mark != npos && cell[mark] == ',' && cell.find(',') == mark && plainNumber(cell);
} catch (const Error&) {
    return false;
}

/// The position after the quote that closes the one at `open`.
std::size_t quoteEnd(std::string_view text, std::size_t open) {
    std::size_t close = text.find('"', open + 1);
    while (close != npos && text.substr(close).starts_with("\"\""))
        close = text.find('"', close + 2);
    return close == npos ? open + 1 : close + 1;
}

} // namespace

struct TextTable::Row {
    std::size_t start;
    Cells cells;
    std::vector<CellKind> contents = {};

    Index count(CellKind content) const { return std::ranges::count(contents, content); }
    Index filled() const { return std::ssize(cells) - count(CellKind::Empty); }
    std::size_t first() const {
        return std::ranges::find_if(contents, [](CellKind each) { return each != CellKind::Empty; }) -
               contents.begin();
    }
    std::size_t end() const {
        return contents.rend() - std::find_if(contents.rbegin(), contents.rend(),
                                              [](CellKind each) { return each != CellKind::Empty; });
    }

    /// Of columns that have numbers for names: pandas' ",0,1,2", or years as in "id,2019,2020".
    bool namesByNumber() const {
        const bool isPandas = contents.front() == CellKind::Empty;
        if (cells.size() < (isPandas ? 2 : 3) || (!isPandas && contents.front() != CellKind::Text))
            return false;
        const Index first =
            isPandas ? 0 : static_cast<Index>(parseNumber(cells[1]).value_or(WrittenNumber{}).whole);
        for (Index i = 1; i < std::ssize(cells); ++i)
            if (cells[i] != toText(first + i - 1))
                return false;
        return isPandas || (first >= 1800 && first <= 2100);
    }
};

/// The first rows, and which of their columns have mostly numbers.
class TextTable::Sample {
public:
    using Place = std::vector<Row>::const_iterator;

    Sample(const std::vector<Row>& rows, std::size_t width) : rows_(rows), numbers_(width), texts_(width) {
        for (bool begun = false; const Row& row : rows) {
            begun = begun || (fits(row) && row.count(CellKind::Number) > 0);
            for (std::size_t i = 0; begun && fits(row) && i < width; ++i) {
                numbers_[i] += row.contents[i] == CellKind::Number ? 1 : 0;
                texts_[i] += row.contents[i] == CellKind::Text ? 1 : 0;
            }
        }
    }

    bool fits(const Row& row) const { return row.cells.size() == numbers_.size(); }
    bool isNumeric(std::size_t column) const {
        return numbers_[column] > 0 && numbers_[column] >= texts_[column];
    }

    /// The header is the end of the rows if there is none.
    std::pair<Place, Place> headerAndData() const {
        // Above a header, a title may hold numbers too: "Exported,2024".
        auto header =
            std::ranges::find_if(rows_, [&](const Row& row) { return isHeader(row) || isData(row); });
        if (header == rows_.end() || !isHeader(*header)) {
            const auto data = std::ranges::find_if_not(rows_, [&](const Row& row) { return isTitle(row); });
            if (rows_.end() - data > 1 && fits(*data) && data->namesByNumber())
                return {data, data + 1};
            // R gives its row names no heading.
            const bool isFromR = data != rows_.begin() && !isNumeric(0) &&
                                 (data - 1)->filled() + 1 == width() && width() > 2 &&
                                 std::ssize((data - 1)->cells) + 1 == width();
            return {isFromR ? data - 1 : rows_.end(), data};
        }
        // In a narrow table, the rows before the last such are titles. In a wide one, units follow the names.
        auto data = header + 1;
        for (; data != rows_.end() && isHeading(*data); ++data)
            header = width() <= 2 || data->filled() > header->filled() ? data : header;
        return {header, data};
    }

private:
    Index width() const { return std::ssize(numbers_); }

    Index inNumericColumns(const Row& row, CellKind content) const {
        Index count = 0;
        for (Index i = 0; i < width(); ++i)
            count += isNumeric(i) && row.contents[i] == content ? 1 : 0;
        return count;
    }
    bool isHeading(const Row& row) const {
        return fits(row) && inNumericColumns(row, CellKind::Number) == 0 &&
               inNumericColumns(row, CellKind::Text) > 0;
    }
    /// A lone cell is a title, unless it stands over the only column of numbers.
    bool isHeader(const Row& row) const {
        return isHeading(row) && (row.filled() > 1 || std::ranges::count(numbers_, 0) + 1 == width());
    }
    bool isData(const Row& row) const {
        return fits(row) && inNumericColumns(row, CellKind::Number) > 0 &&
               (row.contents[row.first()] != CellKind::Text ||
                inNumericColumns(row, CellKind::Text) + inNumericColumns(row, CellKind::Empty) == 0);
    }
    bool isTitle(const Row& row) const {
        return row.contents[row.first()] == CellKind::Text && (!fits(row) || isHeading(row));
    }

    const std::vector<Row>& rows_;
    std::vector<Index> numbers_, texts_;
};

TextTable::TextTable(std::string_view text) : text_(text), lineEnd_(text.find('\n') == npos ? '\r' : '\n') {
    // The separator and row width that find the most numbers.
    std::vector<Row> rows;
    std::size_t rowWidth = 0;
    Index mostNumbers = 0;
    for (const char separator : {'\t', ';', ',', '|', ' '}) {
        std::vector<Row> candidates = firstRows(separator);
        std::map<std::size_t, Index, std::greater<>> numbersByWidth;
        for (const Row& row : candidates) {
            const bool splitsWords = separator == ' ' && mostNumbers > 0 && row.count(CellKind::Text) > 0;
            if ((row.cells.size() > 1 || separator == ' ') && !splitsWords)
                numbersByWidth[row.cells.size()] += row.count(CellKind::Number);
        }
        const auto best =
            std::ranges::max_element(numbersByWidth, {}, [](const auto& pair) { return pair.second; });
        if (best != numbersByWidth.end() && best->second > mostNumbers) {
            std::tie(rowWidth, mostNumbers) = *best;
            separator_ = separator;
            rows = std::move(candidates);
        }
    }
    if (mostNumbers > 0)
        findColumns(rows, rowWidth);
}

std::size_t TextTable::split(std::size_t start, char separator, Cells& cells) const {
    cells.clear();
    std::size_t lineEnd = std::min(text_.find(lineEnd_, start), text_.size());
    for (std::size_t at = start;; ++at) {
        while (at < lineEnd && isBlank(text_[at]) && (text_[at] != separator || separator == ' '))
            ++at;
        const std::size_t begin = at;
        if (at < lineEnd && text_[at] == '"')
            at = quoteEnd(text_, at);
        if (at > lineEnd)
            lineEnd = std::min(text_.find(lineEnd_, at), text_.size());
        const std::string_view line = text_.substr(0, lineEnd);
        at = separator == ' ' ? std::find_if(line.begin() + at, line.end(), isBlank) - line.begin()
                              : std::min(line.find(separator, at), lineEnd);
        std::size_t end = at;
        while (end > begin && isBlank(text_[end - 1]))
            --end;
        if (end > begin || separator != ' ')
            cells.push_back(text_.substr(begin, end - begin));
        if (at >= lineEnd)
            return lineEnd + 1;
    }
}

std::vector<TextTable::Row> TextTable::firstRows(char separator) const {
    constexpr std::size_t fewestRows = 8, mostRows = 500, enoughBytes = 1 << 16;
    std::vector<Row> rows;
    for (std::size_t start = 0;
         start < text_.size() && rows.size() < (start < enoughBytes ? mostRows : fewestRows);) {
        Row row{start, {}};
        // NumPy writes its header as a comment.
        const bool isComment = text_.substr(start).starts_with("# ");
        start = split(start + (isComment ? 2 : 0), separator, row.cells);
        for (const std::string_view cell : row.cells)
            row.contents.push_back(isComment && !cell.empty() ? CellKind::Text : contentOf(cell));
        if (row.filled() > 0)
            rows.push_back(std::move(row));
    }
    return rows;
}

void TextTable::findColumns(const std::vector<Row>& rows, std::size_t rowWidth) {
    const Sample sample(rows, rowWidth);
    const auto [header, data] = sample.headerAndData();
    if (data == rows.end())
        return;
    dataStart_ = data->start;
    std::size_t first = rowWidth, end = 0;
    for (const Row& row : std::span(data, rows.end())) {
        first = sample.fits(row) ? std::min(first, row.first()) : first;
        end = sample.fits(row) ? std::max(end, row.end()) : end;
        if (std::ranges::any_of(row.cells, hasDecimalComma))
            decimalMark_ = ',';
    }
    Cells names = header == rows.end() ? Cells() : header->cells;
    if (!names.empty()) {
        names.insert(names.begin(), rowWidth - std::min(names.size(), rowWidth), "");
        first = std::min(first, header->first());
        end = std::max(end, header->end());
    }
    firstColumn_ = static_cast<Index>(first);
    for (std::size_t i = first; i < end; ++i) {
        isNumeric_.push_back(sample.isNumeric(i));
        if (!names.empty())
            names_.push_back(unquoted(names[i]));
    }
}

std::vector<std::size_t> TextTable::rowStarts() const {
    std::vector<std::size_t> starts;
    Cells cells;
    const auto isPadding = [&](char letter) { return isBlank(letter) || letter == separator_; };
    for (std::size_t start = dataStart_; start < text_.size();) {
        const std::string_view line = text_.substr(start, text_.find(lineEnd_, start) - start);
        const bool isComment = (line.starts_with("# ") && isNumeric_.front()) || trimmed(line) == "```";
        const bool hasQuotes = !isComment && line.find('"') != npos;
        const std::size_t next = hasQuotes ? split(start, separator_, cells) : start + line.size() + 1;
        // Alone in a row, "" is a missing value.
        const bool isEmpty =
            hasQuotes ? cells.size() > 1 &&
                            std::ranges::all_of(
                                cells, [](std::string_view cell) { return cell.empty() || cell == "\"\""; })
                      : std::ranges::all_of(line, isPadding);
        if (!isComment && !isEmpty)
            starts.push_back(start);
        start = next;
    }
    return starts;
}

void TextTable::readRow(std::size_t start, Cells& cells) const {
    split(start, separator_, cells);
    const Index end = firstColumn_ + width();
    const auto isEmpty = [](std::string_view cell) { return unquoted(cell).empty(); };
    if (std::ssize(cells) < end || !std::all_of(cells.begin() + end, cells.end(), isEmpty))
        throw Error("line {} has {} cells, but the other lines have {}", lineOf(start), cells.size(), end);
    if (!std::all_of(cells.begin(), cells.begin() + firstColumn_, isEmpty))
        throw Error("line {} has a cell to the left of the table", lineOf(start));
    cells.resize(end);
    cells.erase(cells.begin(), cells.begin() + firstColumn_);
}

Index TextTable::lineOf(std::size_t start) const {
    return std::ranges::count(text_.substr(0, start), lineEnd_) + 1;
}

std::string unquoted(std::string_view cell) {
    if (cell.size() < 2 || cell.front() != '"' || cell.back() != '"')
        return std::string(cell);
    std::string text(cell.substr(1, cell.size() - 2));
    replaceAll(text, "\"\"", "\"");
    return text;
}

bool isMissing(std::string_view cell) {
    return isAmong(lowercase(unquoted(cell)), {"", "na", "n/a", "#n/a", "null"});
}

} // namespace tensorscope
