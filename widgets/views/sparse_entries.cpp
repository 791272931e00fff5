#include "widgets/views/sparse_entries.h"

#include "engine/eval/elementwise.h"
#include "engine/sparse/convert.h"

#include <algorithm>
#include <numeric>

namespace tensorscope {

SparseEntries::SparseEntries(const Sparse& matrix, Context& context)
    : matrix_(matrix), values_(compute(matrix.values, context)) {
    const Coordinates coordinates = coordinatesOf(matrix);
    rows_ = compute(coordinates.rows, context);
    columns_ = compute(coordinates.columns, context);
    if (matrix.isCompressed())
        indptr_ = compute(castTo(matrix.indptr, DType::Int64), context);
    const auto order = allocate(rows_.buffer->size());
    const std::span<Index> entries = order->as<Index>();
    std::iota(entries.begin(), entries.end(), 0);
    const auto cell = [&](Index entry) { return std::tuple(row(entry), column(entry), entry); };
    if (!std::ranges::is_sorted(entries, {}, cell))
        std::ranges::sort(entries, {}, cell);
    byCell_ = order;
}

std::span<const Index> SparseEntries::at(Index wantedRow, Index wantedColumn) const {
    return std::ranges::equal_range(byCell_->as<Index>(), std::pair(wantedRow, wantedColumn), {},
                                    [&](Index entry) { return std::pair(row(entry), column(entry)); });
}

} // namespace tensorscope
