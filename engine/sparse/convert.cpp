#include "engine/sparse/convert.h"

#include "engine/eval/elementwise.h"
#include "engine/eval/index_math.h"
#include "engine/eval/rearrange.h"
#include "engine/eval/reduction.h"
#include "engine/eval/sources.h"
#include "engine/eval/whole.h"
#include "engine/kernels/reducers.h"
#include "engine/sparse/densify.h"
#include "engine/support/error.h"

#include <algorithm>
#include <numeric>

namespace tensorscope {
namespace {

View columnOf(const View& matrix, Index column) {
    return castTo(matrix.with(matrix.layout.selected(1, column)), DType::Int64);
}

/// (entries, rank) from row-major positions.
View unravelled(View positions, const Shape& shape) {
    std::vector<View> columns(shape.size());
    positions.layout = positions.layout.withNewAxis(1);
    for (Index axis = 0; axis < std::ssize(shape); ++axis)
        columns[axis] = coordinateAlong(positions, shape, axis);
    return concatenated(columns, 1);
}

/// The row of each entry, from the start of each row.
View expanded(const View& indptr, Index entries) {
    return computedWhole(
        DType::Int64, {entries}, Key::digest("expand indptr"), {castTo(indptr, DType::Int64)},
        [](const std::vector<Elements>& inputs, Buffer& out, Context&) {
            const std::span<const Index> starts = inputs[0].as<Index>();
            for (Index row = 0; row + 1 < std::ssize(starts); ++row)
                std::fill_n(out.as<Index>().begin() + starts[row], starts[row + 1] - starts[row], row);
        });
}

/// The start of each row once the entries are sorted, and the entries in that order.
std::pair<View, View> sortedByRow(const View& rows, Index rowCount) {
    const View indptr = computedWhole(DType::Int64, {rowCount + 1}, Key::digest("count rows"), {rows},
                                      [](const std::vector<Elements>& inputs, Buffer& out, Context&) {
                                          const std::span<Index> starts = out.as<Index>();
                                          for (const Index row : inputs[0].as<Index>())
                                              ++starts[row + 1];
                                          std::partial_sum(starts.begin(), starts.end(), starts.begin());
                                      });
    const View order = computedWhole(DType::Int64, rows.shape(), Key::digest("order by row"), {rows, indptr},
                                     [](const std::vector<Elements>& inputs, Buffer& out, Context&) {
                                         Buffer next(inputs[1].buffer->size());
                                         std::ranges::copy(inputs[1].as<Index>(), next.as<Index>().begin());
                                         for (Index entry = 0; const Index row : inputs[0].as<Index>())
                                             out.as<Index>()[next.as<Index>()[row]++] = entry++;
                                     });
    return {indptr, order};
}

Sparse asRowsOfDense(const View& dense, Context& context) {
    Axes inRow = identityAxes(dense.rank());
    inRow.erase(inRow.begin());
    const View indices = nonzeroPositions(
        reduced(castTo(dense, DType::Bool), inRow, reducerFor(Reduction::Max, DType::Bool)), context);
    return {SparseFormat::Rows,
            dense.shape(),
            {},
            castTo(indices, indexTypeFor(dense.shape(), 0)),
            taken(dense, indices, 0)};
}

} // namespace

DType indexTypeFor(const Shape& shape, Index entries) {
    return fits(std::max(entries, std::ranges::max(shape)), DType::Int32) ? DType::Int32 : DType::Int64;
}

Coordinates coordinatesOf(const Sparse& matrix) {
    if (!matrix.isMatrix())
        throw Error("this needs a matrix with one number in each entry, not a {} of shape {}",
                    className(matrix.format), matrix.shape);
    if (!matrix.isCompressed())
        return {columnOf(matrix.indices, 0), columnOf(matrix.indices, 1)};
    const View major = expanded(matrix.indptr, matrix.entryCount());
    const View minor = castTo(matrix.indices, DType::Int64);
    return matrix.format == SparseFormat::Csr ? Coordinates{major, minor} : Coordinates{minor, major};
}

Sparse assemble(SparseFormat format, const Shape& shape, const Coordinates& coordinates, const View& values,
                DType indexType) {
    const auto& [rows, columns] = coordinates;
    if (!isInteger(indexType) || !fits(std::max(values.size(), std::ranges::max(shape)), indexType))
        indexType = indexTypeFor(shape, values.size());
    if (format != SparseFormat::Csr && format != SparseFormat::Csc) {
        const View pairs = concatenated(
            {rows.with(rows.layout.withNewAxis(1)), columns.with(columns.layout.withNewAxis(1))}, 1);
        return {format, shape, {}, castTo(pairs, indexType), values};
    }
    const bool byRow = format == SparseFormat::Csr;
    const auto [indptr, order] = sortedByRow(byRow ? rows : columns, shape[byRow ? 0 : 1]);
    return {format, shape, castTo(indptr, indexType),
            castTo(takeFlat(byRow ? columns : rows, order), indexType), takeFlat(values, order)};
}

Sparse converted(const Sparse& sparse, SparseFormat format) {
    if (sparse.format == format)
        return sparse;
    if (sparse.format == SparseFormat::Rows && sparse.shape.size() == 2) {
        const View rows = castTo(sparse.indices, DType::Int64);
        const Shape& grid = sparse.values.shape();
        const auto flat = [&](const View& view) {
            return reshaped(view.with(view.layout.broadcastTo(grid)), {sparse.values.size()});
        };
        return assemble(format, sparse.shape,
                        {flat(rows.with(rows.layout.withNewAxis(1))), flat(ramp(grid[1]))},
                        flat(sparse.values), sparse.indices.dtype());
    }
    return assemble(format, sparse.shape, coordinatesOf(sparse), sparse.values, sparse.indices.dtype());
}

Sparse transposed(const Sparse& matrix) {
    if (!matrix.isMatrix())
        return transposed(
            converted(matrix, matrix.format == SparseFormat::Coo ? SparseFormat::Csr : SparseFormat::Coo));
    Sparse result = matrix;
    std::swap(result.shape[0], result.shape[1]);
    if (matrix.isCompressed())
        result.format = matrix.format == SparseFormat::Csr ? SparseFormat::Csc : SparseFormat::Csr;
    else
        result.indices.layout = matrix.indices.layout.sliced(1, 1, 2, -1);
    return result;
}

Sparse fromDense(const View& dense, SparseFormat format, Context& context) {
    const bool anyRank = format == SparseFormat::AnyRank || format == SparseFormat::Rows;
    if (anyRank ? dense.rank() == 0 : dense.rank() != 2)
        throw Error("a {} cannot have shape {}, of rank {}", className(format), dense.shape(), dense.rank());
    if (format == SparseFormat::Rows)
        return asRowsOfDense(dense, context);
    const View positions = nonzeroPositions(dense, context);
    const View indices =
        castTo(unravelled(positions, dense.shape()), indexTypeFor(dense.shape(), positions.size()));
    return converted(
        {anyRank ? format : SparseFormat::Coo, dense.shape(), {}, indices, takeFlat(dense, positions)},
        format);
}

View toDense(const Sparse& sparse) {
    if (sparse.format == SparseFormat::Csc) {
        const View flipped = toDense(transposed(sparse));
        return rowMajorCopy(flipped.with(flipped.layout.transposed()));
    }
    Layout layout = Layout::rowMajor(sparse.shape);
    const Index entries = sparse.entryCount();
    const Index block = elementCount({sparse.values.shape().begin() + 1, sparse.values.shape().end()});
    const Index perRow = elementCount({sparse.shape.begin() + 1, sparse.shape.end()});
    std::vector<View> arrays{sparse.indptr, sparse.indices, reshaped(sparse.values, {entries, block})};
    if (sparse.format != SparseFormat::Csr) {
        const bool wholeRows = sparse.format == SparseFormat::Rows;
        View columns = filled({entries}, Scalar::ofInteger(DType::Int64, 0));
        for (Index axis = 1; !wholeRows && axis < layout.rank(); ++axis)
            columns = plusScaled(columns, columnOf(sparse.indices, axis), layout.strides[axis]);
        const auto [indptr, order] = sortedByRow(
            wholeRows ? castTo(sparse.indices, DType::Int64) : columnOf(sparse.indices, 0), sparse.shape[0]);
        arrays = {indptr, takeFlat(columns, order), taken(arrays[2], order, 0)};
    }
    const Shape folded{sparse.shape[0], block == 0 ? 0 : perRow / block, block};
    return {densified(folded, arrays[0], arrays[1], arrays[2]), std::move(layout)};
}

} // namespace tensorscope
