#include "engine/io/csv_table.h"

#include "engine/eval/block_grid.h"
#include "engine/eval/elementwise.h"
#include "engine/eval/sources.h"
#include "engine/io/formats.h"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <format>
#include <map>
#include <mutex>

namespace tensorscope {
namespace {

/// A file that is named as a table is one even if it has a single column of words.
TableOptions tableOptionsFor(const SourceFile& file, std::string_view text) {
    TableOptions options = file.options().table;
    const std::string extension = extensionOf(file.name());
    if ((extension.starts_with(".csv") || extension.starts_with(".tsv")) && !options.delimiter &&
        TextTable(text, options).width() == 0)
        options.delimiter = extension.starts_with(".csv") ? ',' : '\t';
    return options;
}

Key keyOfTable(const SourceFile& file) {
    const auto& [delimiter, header, skippedAtTop, skippedLines, encoding] = file.options().table;
    return Key::digest("csv", file.version().key(), delimiter.value_or(0), header.value_or(-2), skippedAtTop,
                       skippedLines, encoding);
}

bool wouldBeRounded(const WrittenNumber& number, std::string_view cell) {
    if (std::isnan(number.value.real) || std::abs(number.value.real) < 0x1p53 || number.kind > Kind::Float)
        return false;
    if (number.kind != Kind::Float)
        return static_cast<BigInt>(number.value.real) != number.whole;
    // Beyond 64 bits, a double may have been written out, with all its digits or with zeros after the first.
    const std::string_view digits = cell.substr(std::min(cell.find_first_not_of("+-0"), cell.size()));
    const double magnitude = std::abs(number.value.real);
    return digits.find_first_not_of("0123456789") == std::string_view::npos &&
           digits != std::format("{:.0f}", magnitude) &&
           digits.find_last_not_of('0') >= std::numeric_limits<double>::max_digits10;
}

} // namespace

std::optional<DType> CsvTable::Column::dtype() const {
    if (hasText)
        return std::nullopt;
    if (kind == Kind::Bool || kind == Kind::Complex)
        return kind == Kind::Bool ? DType::Bool : DType::Complex128;
    for (const DType integer : {DType::Int64, DType::UInt64})
        if (kind == Kind::Signed && fits(lowest, integer) && fits(highest, integer))
            return integer;
    return DType::Float64;
}

bool CsvTable::Column::fitsDouble() const {
    constexpr BigInt exactUpTo = BigInt{1} << 53U;
    return lowest >= -exactUpTo && highest <= exactUpTo;
}

void CsvTable::Column::merge(const Column& later) {
    kind = std::max(kind, later.kind);
    lowest = std::min(lowest, later.lowest);
    highest = std::max(highest, later.highest);
    hasText = hasText || later.hasText;
    isPlain = isPlain && later.isPlain;
    fault = fault ? fault : later.fault;
    firstRounded = firstRounded ? firstRounded : later.firstRounded;
}

CsvTable::CsvTable(const SourceFile& file, Context& context)
    : text_(asUtf8(file.lines(context), file.options().table.encoding)),
      layout_(withoutMark(asText(*text_)), tableOptionsFor(file, withoutMark(asText(*text_)))),
      key_(Key::digest(keyOfTable(file), text_->size())), columns_(layout_.width()) {
    if (width() == 0)
        throw Error("it is text, but its first lines hold no table");
    TextTable::Starts starts = layout_.starts();
    starts_ = std::move(starts.rows);
    leftOut_ = std::move(starts.leftOut);
    if (starts_.empty())
        throw Error("it has no rows of data");
    linesAbove_ =
        std::ranges::count(withoutMark(asText(*text_)).substr(0, starts_.front()), layout_.lines().lineEnd());
    const auto reals = allocate(elementCount({height(), width()}) * itemSize(DType::Float64));
    std::map<Index, std::vector<Column>> byPiece;
    std::mutex mutex;
    forEachPiece(context, [&](Index first, Index end) {
        std::vector<Column> facts(width());
        facts.front().hasText = layout_.hasRowNames();
        Cells cells;
        double* out = reals->as<double>().data() + first * width();
        for (Index row = first; row < end; ++row) {
            layout_.readRow(starts_[row], cells);
            for (Index column = 0; column < width(); ++column)
                *out++ = survey(cells[column], row, column, facts[column]);
        }
        const std::scoped_lock lock(mutex);
        byPiece[first] = std::move(facts);
    });
    for (const auto& [first, facts] : byPiece)
        for (Index column = 0; column < width(); ++column)
            columns_[column].merge(facts[column]);
    reals_ = reals;
    refuseRounding();
}

Message CsvTable::faultAt(Index row, Index column, const Message& cause) const {
    const Index line = layout_.lines().lineNumber(starts_[row]);
    const Message fault("line {}, column {}: {}", line, layout_.columnNumber(column), cause);
    if (row > 0)
        return fault;
    if (layout_.names().empty())
        return Message("{}; if that line names the columns, pass header=True", fault);
    return Message(
        "{}; if that line is not data, pass skiprows=[{}], and if it names the columns, skiprows={}", fault,
        line - 1, line - 1);
}

void CsvTable::refuseRounding() {
    for (Index column = 0; column < width(); ++column) {
        Column& facts = columns_[column];
        if (!facts.firstRounded || !isInexact(facts.dtype().value_or(DType::Bool)))
            continue;
        facts.hasText = true;
        facts.fault =
            Message("line {}, column {}: the column has to be one of floats, in which {} would be rounded",
                    layout_.lines().lineNumber(starts_[*facts.firstRounded]), layout_.columnNumber(column),
                    cellsOfRow(*facts.firstRounded)[column]);
    }
}

void CsvTable::forEachPiece(Context& context, const std::function<void(Index, Index)>& visit) const {
    constexpr Index fewestRows = 64;
    const Index rows = std::max(blockElements / width(), fewestRows);
    context.parallelFor(ceilDivide(height(), rows),
                        [&](Index piece) { visit(piece * rows, std::min((piece + 1) * rows, height())); });
}

std::optional<WrittenNumber> CsvTable::unusualNumber(std::string_view cell) const {
    if (isMissing(cell))
        return WrittenNumber{Kind::Float, {std::nan("")}};
    if (const auto number = parseNumber(unquoted(cell), layout_.decimalMark()))
        return number;
    const std::optional<std::string> plain = numberInCell(cell, layout_.separator(), layout_.decimalMark());
    return plain ? parseNumber(*plain) : std::nullopt;
}

double CsvTable::survey(std::string_view cell, Index row, Index column, Column& facts) const {
    if (facts.hasText)
        return 0;
    std::optional<WrittenNumber> number = parseNumber(cell, layout_.decimalMark());
    if (!number) {
        facts.isPlain = false;
        std::optional<Message> cause;
        try {
            number = unusualNumber(cell);
        } catch (const Error& unclear) {
            cause = unclear.message();
        }
        facts.hasText = !number;
        if (facts.hasText && layout_.isNumeric(column))
            facts.fault =
                faultAt(row, column, cause.value_or(Message("'{}' is not a number", unquoted(cell))));
        if (facts.hasText)
            return 0;
    }
    if (!facts.firstRounded && wouldBeRounded(*number, cell))
        facts.firstRounded = row;
    facts.kind = std::max(facts.kind, number->kind);
    facts.isPlain = facts.isPlain && number->kind != Kind::Bool;
    facts.lowest = std::min(facts.lowest, number->whole);
    facts.highest = std::max(facts.highest, number->whole);
    return number->value.real;
}

std::optional<DType> CsvTable::commonDType() const {
    Column all;
    for (const Column& column : columns_)
        all.merge(column);
    const std::optional<DType> common = all.dtype();
    const auto wouldRound = [&](const Column& column) {
        return isInexact(common.value_or(DType::Bool)) && column.firstRounded;
    };
    return !common || std::ranges::any_of(columns_, wouldRound) ? std::nullopt : common;
}

bool CsvTable::isPlain() const {
    return layout_.decimalMark() == '.' && std::ranges::all_of(columns_, &Column::isPlain);
}

View CsvTable::numbers(Index firstColumn, Index count, DType dtype, Context& context) const {
    const auto wanted = std::span(columns_).subspan(firstColumn, count);
    if (dtype == DType::Float64 ||
        (dtype != DType::Complex128 && std::ranges::all_of(wanted, &Column::fitsDouble))) {
        const View all = inMemory(DType::Float64, {height(), width()}, reals_, key_);
        return castTo(all.with(all.layout.sliced(1, firstColumn, count)), dtype);
    }
    // Complex numbers and very large integers are rare enough to be parsed again.
    const Index size = itemSize(dtype);
    const auto exact = allocate(height() * count * size);
    forEachPiece(context, [&](Index first, Index end) {
        Cells cells;
        for (Index row = first; row < end; ++row) {
            layout_.readRow(starts_[row], cells);
            for (Index i = 0; i < count; ++i) {
                const WrittenNumber number = unusualNumber(cells[firstColumn + i]).value_or(WrittenNumber{});
                const Scalar element =
                    isInteger(dtype) ? Scalar::ofInteger(dtype, number.whole) : Scalar(dtype, number.value);
                std::memcpy(exact->data() + (row * count + i) * size, element.bytes(), size);
            }
        }
    });
    return inMemory(dtype, {height(), count}, exact, Key::digest(key_, firstColumn));
}

std::vector<std::string> CsvTable::cellsOfRow(Index row) const {
    Cells cells;
    layout_.readRow(starts_[row], cells);
    std::vector<std::string> texts;
    std::ranges::transform(cells, std::back_inserter(texts), unquoted);
    return texts;
}

} // namespace tensorscope
