#include "engine/io/table_sample.h"

#include "engine/io/written_number.h"
#include "engine/support/error.h"

#include <algorithm>
#include <map>
#include <ranges>

namespace tensorscope {
namespace {

using Content = SampleRow::Content;

bool saysNoValue(const std::string& word) {
    return isAmong(word, {"-", "--", "?", "absent", "bdl", "fail", "failed", "missing", "n.a.", "n.d.", "nd",
                          "nil", "none", "unknown"}) ||
           ((word.starts_with('<') || word.starts_with('>')) && parseNumber(trimmed(word.substr(1))));
}

/// Such as "1 2", which is no name and no title.
bool isSeveralNumbers(std::string_view cell) {
    return std::ranges::all_of(cell | std::views::split(' '), [](const auto& word) {
        return word.empty() || parseNumber(std::string_view(word));
    });
}

Content contentOf(std::string_view cell, char separator) try {
    if (parseNumber(cell))
        return Content::Number;
    if (isMissing(cell))
        return unquoted(cell).empty() ? Content::Empty : Content::Missing;
    if (isFailedFormula(cell) || numberInCell(cell, separator, '.'))
        return Content::Number;
    return saysNoValue(lowercase(unquoted(cell))) || isSeveralNumbers(cell) ? Content::NoValue
                                                                            : Content::Text;
} catch (const Error&) {
    return Content::Number; // though it is unclear which
}

std::vector<SampleRow> firstRows(const TextLines& lines, char separator,
                                 const std::function<bool(std::size_t)>& isKept) {
    constexpr std::size_t fewestRows = 8, mostRows = 500, enoughBytes = 1 << 16;
    std::vector<SampleRow> rows;
    std::size_t counted = 0, bytes = 0;
    for (std::size_t start = 0;
         start < lines.size() && counted < (bytes < enoughBytes ? mostRows : fewestRows);) {
        const std::string_view line = lines.lineAt(start), text = trimmed(line);
        if (!isKept(start)) {
            start += line.size() + 1;
            continue;
        }
        SampleRow row{start};
        row.hasHash = text.starts_with('#') && !isFailedFormula(text.substr(0, text.find_first_of(",;| \t")));
        row.isComment = row.hasHash && (text.size() == 1 || text[1] == ' ' || text[1] == '#');
        const std::size_t next =
            lines.split(start + (row.isComment ? line.find('#') + 1 : 0), separator, row.cells);
        start = row.isComment ? start + line.size() + 1 : next; // its quotes mean nothing
        for (const std::string_view cell : row.cells)
            row.contents.push_back(contentOf(cell, separator));
        if (row.filled() == 0)
            continue;
        // A long comment at the top must not crowd out the table.
        counted += row.isComment ? 0 : 1;
        bytes += row.isComment ? 0 : line.size();
        if (row.isComment && !rows.empty() && rows.back().isComment && counted > 0)
            rows.pop_back();
        rows.push_back(std::move(row));
    }
    return rows;
}

/// Whether it has been cut inside quotes, or at less than what really separates its cells.
bool isMiscut(const SampleRow& row, char separator) {
    return std::ranges::any_of(row.cells, [&](std::string_view cell) {
        if (cell.size() > 1 && cell.starts_with('"') && cell.ends_with('"'))
            return false;
        return cell.starts_with('"') ||
               (cell.ends_with('"') && std::ranges::count(cell, '"') % 2 == 0 &&
                cell.find_first_of(",;|") != std::string_view::npos) ||
               cell.contains('\t') ||
               (separator == ' ' &&
                (cell.ends_with(',') || cell.find_first_of(";|") != std::string_view::npos));
    });
}

/// Sets the width that most rows have, and gives the evidence for it: 2 for each such row with a number, and
/// 1 for each without. Any prose splits at blanks, so there only a header counts besides, as it does in a
/// single column.
Index measure(TableSample& sample, bool isChosen) {
    std::map<std::size_t, Index, std::greater<>> evidence;
    const SampleRow* above = nullptr;
    for (const SampleRow& row : sample.rows) {
        if (row.isComment || (isMiscut(row, sample.separator) && !isChosen))
            continue;
        const std::size_t width = row.cells.size();
        const bool isWeak = (sample.separator == ' ' || width == 1) && !isChosen;
        if (row.count(Content::Number) > 0) {
            const bool isBelowHeader =
                isWeak && above != nullptr && above->cells.size() == width && !evidence.contains(width);
            // A single column counts once, for the comma.
            if (width > 1 || sample.separator == ',' || isChosen)
                evidence[width] += isBelowHeader ? 3 : 2;
        } else if (!isWeak) {
            ++evidence[width];
        }
        above = row.count(Content::Number) == 0 ? &row : nullptr;
    }
    const auto best = std::ranges::max_element(evidence, {}, [](const auto& pair) { return pair.second; });
    sample.width = best == evidence.end() ? 0 : best->first;
    return best == evidence.end() ? 0 : best->second;
}

const SampleRow* firstWith(const TableSample& sample, Content content) {
    const auto found = std::ranges::find_if(sample.rows, [&](const SampleRow& row) {
        return !row.isComment && row.cells.size() == sample.width && row.count(content) > 0;
    });
    return found == sample.rows.end() ? nullptr : &*found;
}

/// "1,5" below one name, and "1,5 2,5" below none, could be read with decimal commas too.
void refuseDecimalCommas(const TextLines& lines, const TableSample& byCommas, const TableSample& byBlanks,
                         bool isTied) {
    const auto isNumbers = [&](const SampleRow& row) {
        return row.count(Content::Number) == std::ssize(row.cells);
    };
    const auto isHeading = [](const SampleRow& row) {
        return row.isComment || row.count(Content::Number) == 0;
    };
    const auto top = std::ranges::find_if_not(byBlanks.rows, isHeading);
    const auto comma = std::find_if(top, byBlanks.rows.end(), [](const SampleRow& row) {
        return row.cells.front().contains(',') || row.cells.back().contains(',');
    });
    if (comma == byBlanks.rows.end() || comma->cells.front().starts_with('"') ||
        !std::all_of(top, byBlanks.rows.end(), [&](const SampleRow& row) {
            return row.isComment || (isNumbers(row) && !isMiscut(row, ' '));
        }))
        return;
    const Index line = lines.lineNumber(comma->start);
    const std::string_view text = trimmed(lines.lineAt(comma->start));
    if (comma->cells.size() > 1 && isTied)
        throw Error("line {}: in '{}', either commas or blanks could separate the cells; pass delimiter=',' "
                    "or delimiter=' '",
                    line, text);
    const auto header = top == byBlanks.rows.begin()
                            ? byCommas.rows.end()
                            : std::ranges::find(byCommas.rows, (top - 1)->start, &SampleRow::start);
    if (comma->cells.size() == 1 && header != byCommas.rows.end() && header->cells.size() == 1 &&
        (!header->isComment || (top - 1)->cells.size() == 1))
        throw Error("line {}: below a single name, '{}' could be one number or two; pass delimiter=';' for a "
                    "decimal comma, or delimiter=','",
                    line, text);
}

} // namespace

std::size_t SampleRow::first() const {
    return std::ranges::find_if(contents, [](Content each) { return each != Content::Empty; }) -
           contents.begin();
}

std::size_t SampleRow::end() const {
    return contents.rend() - std::find_if(contents.rbegin(), contents.rend(),
                                          [](Content each) { return each != Content::Empty; });
}

TableSample sampleOf(const TextLines& lines, const TableOptions& options,
                     const std::function<bool(std::size_t)>& isKept) {
    // The first of equals wins.
    std::vector<TableSample> samples;
    std::vector<Index> evidence;
    for (const char separator : options.delimiter ? std::string(1, *options.delimiter) : "\t;|, ") {
        samples.push_back({separator, 0, firstRows(lines, separator, isKept)});
        evidence.push_back(measure(samples.back(), options.delimiter.has_value()));
    }
    TableSample& best = samples[std::ranges::max_element(evidence) - evidence.begin()];
    if (options.delimiter)
        return std::move(best);
    if (best.separator == ',')
        refuseDecimalCommas(lines, best, samples.back(), evidence.back() == std::ranges::max(evidence));
    // Without numbers, only its regular shape tells a table from prose.
    if (firstWith(best, Content::Number) == nullptr) {
        const SampleRow* top = firstWith(best, Content::Text);
        const auto rest =
            top == nullptr ? std::span<const SampleRow>() : std::span(top, std::to_address(best.rows.cend()));
        if (rest.size() < 2 || !std::ranges::all_of(rest, [&](const SampleRow& row) {
                return row.isComment || row.cells.size() == best.width;
            }))
            best.width = 0;
    }
    return std::move(best);
}

} // namespace tensorscope
