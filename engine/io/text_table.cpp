#include "engine/io/text_table.h"

#include "engine/io/table_header.h"
#include "engine/io/written_number.h"
#include "engine/support/error.h"

#include <algorithm>
#include <ranges>

namespace tensorscope {
namespace {

bool hasDecimalComma(std::string_view cell) try {
    const std::size_t mark = cell.find_last_of(".,");
    return mark != std::string_view::npos && cell[mark] == ',' && cell.find(',') == mark && plainNumber(cell);
} catch (const Error&) {
    return false;
}

bool isEmptyCell(std::string_view cell) {
    return cell.empty() || cell == "\"\"";
}

} // namespace

TextTable::TextTable(std::string_view text, TableOptions options)
    : lines_(text), options_(std::move(options)) {
    std::ranges::sort(options_.skippedLines);
    if (const std::string_view first = trimmed(lines_.lineAt(0));
        first.size() == 5 && first.starts_with("sep=")) { // for Excel
        options_.delimiter = options_.delimiter.value_or(first.back());
        options_.skippedAtTop = std::max<Index>(options_.skippedAtTop, 1);
    }
    const TableSample sample = sampleOf(lines_, options_, [&](std::size_t start) {
        return !isSkipped(start) && !lines_.lineAt(start).starts_with("```");
    });
    if (sample.width == 0)
        return;

    const TableHeader header(sample, lines_, options_.header);
    separator_ = sample.separator;
    headerStart_ = header.start();
    dataStart_ = header.data().empty() ? text.size() : header.data().front().start;
    firstColumn_ = static_cast<Index>(header.first());
    hasRowNames_ =
        headerStart_ &&
        std::ranges::find(sample.rows, *headerStart_, &SampleRow::start)->cells.size() < header.end();
    for (std::size_t i = header.first(); i < header.end(); ++i) {
        isNumeric_.push_back(header.isNumeric(i));
        if (!header.names().empty())
            names_.push_back(header.names()[i]);
    }
    for (const SampleRow& row : header.data())
        for (const auto [column, cell] : std::views::enumerate(row.cells | std::views::take(header.end())))
            if (!row.isComment && header.isNumeric(column) && hasDecimalComma(cell))
                decimalMark_ = ',';
}

bool TextTable::isSkipped(std::size_t start) const {
    if (options_.skippedAtTop == 0 && options_.skippedLines.empty())
        return false;
    const Index line = lines_.lineNumber(start) - 1;
    return line < options_.skippedAtTop || std::ranges::binary_search(options_.skippedLines, line);
}

bool TextTable::isComment(std::size_t start, std::string_view line) const {
    if (!line.starts_with('#'))
        return line.starts_with("```");
    Cells cells;
    lines_.split(start, separator_, cells);
    const bool couldBeData = !isNumeric_.front() && line.size() > 1 && line[1] != ' ' && line[1] != '#' &&
                             std::ssize(cells) == firstColumn_ + width();
    return !isFailedFormula(cells.front()) && !couldBeData;
}

TextTable::Starts TextTable::starts() const {
    Starts starts;
    Cells cells;
    const auto isPadding = [&](char letter) { return isBlank(letter) || letter == separator_; };
    for (std::size_t start = 0, next = 0; start < lines_.size(); start = next) {
        const std::string_view line = lines_.lineAt(start);
        next = start + line.size() + 1;
        if (std::ranges::all_of(line, isPadding))
            continue;
        const bool isAside = start < dataStart_ || isComment(start, trimmed(line)) ||
                             (!options_.skippedLines.empty() && isSkipped(start));
        const bool hasQuotes = (!isAside || start == headerStart_) && line.contains('"');
        if (hasQuotes)
            next = lines_.split(start, separator_, cells);
        // Alone in a row, "" is a missing value.
        if (start != headerStart_ &&
            !(hasQuotes && cells.size() > 1 && std::ranges::all_of(cells, isEmptyCell)))
            (isAside ? starts.leftOut : starts.rows).push_back(start);
    }
    return starts;
}

void TextTable::readRow(std::size_t start, Cells& cells) const {
    lines_.split(start, separator_, cells);
    const Index end = firstColumn_ + width();
    if (std::ssize(cells) < end || !std::all_of(cells.begin() + end, cells.end(), isEmptyCell))
        throw Error("line {} has {} cells, but the other lines have {}; to leave it out, pass skiprows=[{}]",
                    lines_.lineNumber(start), cells.size(), end, lines_.lineNumber(start) - 1);
    if (!std::all_of(cells.begin(), cells.begin() + firstColumn_, isEmptyCell))
        throw Error("line {} has a cell to the left of the table", lines_.lineNumber(start));
    cells.resize(end);
    cells.erase(cells.begin(), cells.begin() + firstColumn_);
}

} // namespace tensorscope
