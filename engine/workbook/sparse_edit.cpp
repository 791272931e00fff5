#include "engine/workbook/sparse_edit.h"

#include "engine/sparse/convert.h"
#include "engine/sparse/entries.h"
#include "engine/tensor/number_text.h"
#include "engine/workbook/call_form.h"
#include "engine/workbook/code_text.h"
#include "engine/workbook/typed_data.h"

#include <algorithm>
#include <utility>

namespace tensorscope {
namespace {

struct Written {
    /// Along the axis that the format goes by, and along the other.
    std::pair<Index, Index> place;
    std::string value;
};

std::string listOf(const std::vector<std::string>& items) {
    return "[" + joined(items, ", ") + "]";
}

std::string tensorOf(const std::vector<std::string>& items, const View& model) {
    return "Tensor(" + listOf(items) + ", " + spelled(model.dtype(), homeFamily) + ")";
}

/// In the order in which they are stored.
std::vector<Written> writtenEntries(const Sparse& matrix, Context& context) {
    const SparseEntries stored(matrix.isCompressed() ? matrix : converted(matrix, SparseFormat::Coo),
                               context);
    const std::vector<SparseEntries::Entry> entries =
        stored.within({0, 0}, matrix.shape, matrix.values.size());
    const Elements values = stored.valuesOf(entries, context);
    std::vector<Written> written;
    for (const auto& [number, row, column] : entries)
        written.push_back(
            {matrix.format == SparseFormat::Csc ? std::pair(column, row) : std::pair(row, column),
             typedNumber(briefText(values[number], allDigits))});
    return written;
}

/// A RowTensor has a number for every cell of its rows, so a row comes and goes with its last entry.
void toggleInRows(std::vector<Written>& entries, const Written& added, Index columns) {
    const Index row = added.place.first;
    const auto isInRow = [row](const Written& entry) { return entry.place.first == row; };
    const auto isZero = [](const Written& entry) { return entry.value == "0" || entry.value == "False"; };
    if (std::ranges::none_of(entries, isInRow)) {
        auto at =
            std::ranges::find_if(entries, [row](const Written& entry) { return entry.place.first > row; });
        for (Index column = 0; column < columns; ++column)
            at = entries.insert(at, {{row, column}, "0"}) + 1;
    }
    bool adds = std::ranges::all_of(
        entries, [&](const Written& entry) { return entry.place != added.place || isZero(entry); });
    for (Written& entry : entries)
        if (entry.place == added.place)
            entry.value = std::exchange(adds, false) ? added.value : "0";
    if (std::ranges::all_of(entries, [&](const Written& entry) { return !isInRow(entry) || isZero(entry); }))
        std::erase_if(entries, isInRow);
}

std::string constructorOf(const Sparse& model, const std::vector<Written>& entries) {
    const Index majors = model.shape[model.format == SparseFormat::Csc ? 1 : 0];
    std::vector<std::string> indptr, indices, values, row;
    for (Index major = 0; model.isCompressed() && major <= majors; ++major)
        indptr.push_back(toText(
            std::ranges::count_if(entries, [&](const Written& entry) { return entry.place.first < major; })));
    for (const auto& [place, value] : entries) {
        if (model.format != SparseFormat::Rows) {
            indices.push_back(model.isCompressed() ? toText(place.second)
                                                   : listOf({toText(place.first), toText(place.second)}));
            values.push_back(value);
        } else if (row.push_back(value); std::ssize(row) == model.shape[1]) {
            indices.push_back(toText(place.first));
            values.push_back(listOf(std::exchange(row, {})));
        }
    }
    const bool lacksAnAxis = model.format == SparseFormat::Rows && values.empty();
    return std::string(className(model.format)) + "(" +
           (model.isCompressed() ? tensorOf(indptr, model.indptr) + ", " : "") +
           tensorOf(indices, model.indices) + ", " + tensorOf(values, model.values) +
           (lacksAnAxis ? ".reshape" + toText(Shape{0, model.shape[1]}) : "") + ", " + toText(model.shape) +
           ")";
}

bool spellsOut(const Workbook& workbook, std::size_t step, const StepResult& result, SparseFormat format) {
    const CallRecord* call = outermostCall(workbook.steps[step], result);
    if (call == nullptr || !call->op().is(Trait::FromArrays) || call->result.sparse() == nullptr ||
        call->result.sparse()->format != format)
        return false;
    return std::ranges::none_of(std::span(workbook.steps).first(step), [&](const Step& earlier) {
        return std::ranges::any_of(earlier.assignedNames(), [&](const std::string& name) {
            return mentions(call->span.in(workbook.steps[step].code()), name);
        });
    });
}

} // namespace

std::size_t toggleEntry(Workbook& workbook, std::size_t step, const StepResult& result,
                        const std::string& name, const Shape& cell, Context& context) {
    constexpr Index mostWritten = 1000;
    const auto output = std::ranges::find(result.outputs, name, &NamedValue::name);
    if (name.empty() || output == result.outputs.end() || output->value.sparse() == nullptr)
        throw Error("only a sparse matrix with a name can be edited");
    const Sparse& matrix = *output->value.sparse();
    if (std::max({matrix.values.size(), matrix.shape[0], matrix.shape[1]}) > mostWritten)
        throw Error("a click edits a matrix of at most {} rows, columns and entries", mostWritten);

    std::vector<Written> entries = writtenEntries(matrix, context);
    const bool byColumn = matrix.format == SparseFormat::Csc;
    const Written added{{cell[byColumn ? 1 : 0], cell[byColumn ? 0 : 1]}, "1"};
    if (matrix.format == SparseFormat::Rows)
        toggleInRows(entries, added, matrix.shape[1]);
    else if (std::erase_if(entries, [&](const Written& entry) { return entry.place == added.place; }) == 0)
        entries.insert(
            std::ranges::find_if(entries, [&](const Written& entry) { return entry.place > added.place; }),
            added);

    const std::string constructor = constructorOf(matrix, entries);
    Step& current = workbook.steps[step];
    if (spellsOut(workbook, step, result, matrix.format)) {
        const Span span = result.calls.back().span;
        current = current.withCode(
            std::string(current.code()).replace(span.begin, span.end - span.begin, constructor));
        return step;
    }
    workbook.steps.emplace(workbook.steps.begin() + static_cast<Index>(step) + 1, name + " = " + constructor);
    return step + 1;
}

} // namespace tensorscope
