#include "engine/io/csv_table.h"

#include "engine/eval/block_grid.h"
#include "engine/eval/elementwise.h"
#include "engine/eval/sources.h"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <map>
#include <mutex>

namespace tensorscope {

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
}

CsvTable::CsvTable(const SourceFile& file, Context& context)
    : text_(file.contents(context)), layout_(withoutMark(asText(*text_))),
      key_(Key::digest("csv", file.version().key())), columns_(layout_.width()) {
    if (width() == 0)
        throw Error("it is text, but its first lines hold no table of numbers");
    starts_ = layout_.rowStarts();
    const auto reals = allocate(elementCount({height(), width()}) * itemSize(DType::Float64));
    std::map<Index, std::vector<Column>> byPiece;
    std::mutex mutex;
    forEachPiece(context, [&](Index first, Index end) {
        std::vector<Column> facts(width());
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
    const std::optional<std::string> plain = plainNumber(cell, layout_.decimalMark());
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
                Message("line {}, column {}: {}", layout_.lineOf(starts_[row]), layout_.columnNumber(column),
                        cause.value_or(Message("'{}' is not a number", unquoted(cell))));
        if (facts.hasText)
            return 0;
    }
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
        return isInexact(*common) && !isInexact(*column.dtype()) && !column.fitsDouble();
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
                const WrittenNumber number = *unusualNumber(cells[firstColumn + i]);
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
