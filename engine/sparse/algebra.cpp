#include "engine/sparse/algebra.h"

#include "engine/eval/cache.h"
#include "engine/eval/elementwise.h"
#include "engine/eval/index_math.h"
#include "engine/eval/sources.h"
#include "engine/eval/tiled_node.h"
#include "engine/eval/whole.h"
#include "engine/kernels/products.h"
#include "engine/sparse/convert.h"
#include "engine/sparse/entries.h"
#include "engine/sparse/row_builder.h"

#include <algorithm>
#include <cstring>
#include <numeric>

namespace tensorscope {
namespace {

View part(const View& vector, Index start, Index count, Index step = 1) {
    return vector.with(vector.layout.sliced(0, start, count, step));
}

Elements indicesIn(const View& view, Context& context) {
    return compute(castTo(view, DType::Int64), context);
}

/// An int64 vector whose length is known only once it is made.
View cachedIndices(const Key& key, Context& context, const std::function<BufferPtr()>& make) {
    const BufferPtr buffer = context.caches().results.findOrCompute(key, context, make);
    return inMemory(DType::Int64, {std::ssize(buffer->as<Index>())}, buffer, key);
}

/// Its inputs are int64 indptr and columns, the values, and the dense matrix.
class SparseProductNode final : public TiledNode {
public:
    SparseProductNode(const Shape& shape, const std::vector<View>& arrays)
        : TiledNode(arrays[2].dtype(), shape,
                    {std::max<Index>(blockElements / 2 / std::max<Index>(shape[1], 16), 1),
                     std::max<Index>(shape[1], 1)},
                    Key::digest("sparse product"), arrays) {}

private:
    BufferPtr computeTile(const Tile& tile, Context& context) const override {
        const Elements indptr = compute(part(inputs()[0], tile.origin[0], tile.extent[0] + 1), context);
        const std::span<const Index> starts = indptr.as<Index>();
        const Elements columns =
            compute(part(inputs()[1], starts.front(), starts.back() - starts.front()), context);
        const Elements values =
            compute(part(inputs()[2], starts.front(), starts.back() - starts.front()), context);
        const View& dense = inputs()[3];
        const bool inPlace = dense.node->resident() != nullptr && dense.layout.isRowMajor();
        const BufferPtr copy =
            inPlace ? nullptr
                    : context.caches().results.findOrCompute(Key::digest("row-major", dense.key()), context,
                                                             [&] { return compute(dense, context).buffer; });
        const std::byte* right = inPlace ? fetch(dense, nullptr, context) : copy->data();

        const auto out = allocateTile(tile);
        std::memset(out->data(), 0, out->size());
        multiplySparseRows({dtype(), starts, columns.as<Index>().data(), values.buffer->data()}, right,
                           shape()[1], out->data());
        return out;
    }
};

/// For each of `rows`, the positions of its entries, one row after another.
View entriesOfRows(const View& indptr, const View& rows, Context& context) {
    return cachedIndices(Key::digest("entries of rows", indptr.key(), rows.key()), context, [&] {
        const Elements begins = indicesIn(takeFlat(indptr, rows), context);
        const Elements ends = indicesIn(takeFlat(part(indptr, 1, indptr.size() - 1), rows), context);
        Index total = 0;
        for (Index i = 0; i < rows.size(); ++i)
            total = elementCount({total + ends.as<Index>()[i] - begins.as<Index>()[i]});
        const auto entries = allocate(total * itemSize(DType::Int64));
        auto next = entries->as<Index>().begin();
        for (Index i = 0; i < rows.size(); ++i)
            for (Index entry = begins.as<Index>()[i]; entry < ends.as<Index>()[i]; ++entry)
                *next++ = entry;
        return entries;
    });
}

/// The CSR matrix made of those rows of another.
Sparse pickedRows(const Sparse& csr, const View& rows, Context& context) {
    const View indptr = castTo(csr.indptr, DType::Int64);
    const View entries = entriesOfRows(indptr, rows, context);
    const View lengths =
        plusScaled(takeFlat(part(indptr, 1, csr.shape[0]), rows), takeFlat(indptr, rows), -1);
    const View starts =
        computedWhole(DType::Int64, {rows.size() + 1}, Key::digest("row starts"), {lengths},
                      [](const std::vector<Elements>& inputs, Buffer& out, Context&) {
                          std::partial_sum(inputs[0].as<Index>().begin(), inputs[0].as<Index>().end(),
                                           out.as<Index>().begin() + 1);
                      });
    return {SparseFormat::Csr,
            {rows.size(), csr.shape[1]},
            starts,
            takeFlat(csr.indices, entries),
            takeFlat(csr.values, entries)};
}

/// A RowTensor has no single entries to work on.
Sparse asMatrix(const Sparse& sparse) {
    return sparse.isMatrix() ? sparse : converted(sparse, SparseFormat::Coo);
}

Sparse asCsr(const Sparse& sparse) {
    if (!sparse.isMatrix() && sparse.format != SparseFormat::Rows)
        coordinatesOf(sparse); // throws, naming the shape
    return converted(sparse, SparseFormat::Csr);
}

/// In the format of the first.
Sparse summed(std::vector<Sparse> terms, Context& context) {
    const SparseFormat format = asMatrix(terms.front()).format;
    for (Sparse& term : terms)
        term = asCsr(format == SparseFormat::Csc ? transposed(term) : term);
    const Sparse sum = sumOfMatrices(terms, context);
    return format == SparseFormat::Csc ? transposed(sum) : converted(sum, format);
}

} // namespace

Sparse coalesced(const Sparse& matrix, Context& context) {
    return matrix.isMatrix() && SparseEntries(matrix, context).isCoalesced() ? matrix
                                                                             : summed({matrix}, context);
}

Sparse added(const Sparse& a, const Sparse& b, Context& context) {
    return summed({a, b}, context);
}

Sparse rowsOf(const Sparse& matrix, Index start, Index count, Index step, Context& context) {
    const Sparse csr = asCsr(matrix);
    if (step == 1 && count > 0) {
        const View bounds = part(csr.indptr, start, count + 1);
        const Elements ends = indicesIn(part(bounds, 0, 2, count), context);
        const Index first = ends.as<Index>()[0];
        const Index entries = ends.as<Index>()[1] - first;
        const View starts = plusScaled(castTo(bounds, DType::Int64), indexVector({first}), -1);
        return {SparseFormat::Csr,
                {count, csr.shape[1]},
                castTo(starts, csr.indptr.dtype()),
                part(csr.indices, first, entries),
                part(csr.values, first, entries)};
    }
    Sparse rows = pickedRows(csr, part(ramp(csr.shape[0]), start, count, step), context);
    rows.indptr = castTo(rows.indptr, csr.indptr.dtype());
    return rows;
}

View sumsOfRows(const Sparse& matrix) {
    const DType dtype = matrix.dtype();
    if (matrix.format == SparseFormat::Csr || !matrix.isMatrix() || dtype != DType::Float64)
        return timesDense(matrix, filled({matrix.shape[1], 1}, Scalar::ofInteger(dtype, 1)));
    return computedWhole(dtype, {matrix.shape[0], 1}, Key::digest("row sums"),
                         {coordinatesOf(matrix).rows, matrix.values},
                         [](const std::vector<Elements>& inputs, Buffer& out, Context&) {
                             const double* value = inputs[1].as<double>().data();
                             for (const Index row : inputs[0].as<Index>())
                                 out.as<double>()[row] += *value++;
                         });
}

View timesDense(const Sparse& matrix, const View& dense) {
    const Sparse csr = asCsr(matrix);
    const DType dtype = computeType(csr.dtype());
    Layout layout = Layout::rowMajor({csr.shape[0], dense.shape()[1]});
    const std::vector arrays{castTo(csr.indptr, DType::Int64), castTo(csr.indices, DType::Int64),
                             castTo(csr.values, dtype), castTo(dense, dtype)};
    return castTo({std::make_shared<SparseProductNode>(layout.shape, arrays), layout}, csr.dtype());
}

Sparse timesSparse(const Sparse& a, const Sparse& b, Context& context) {
    return productOfMatrices(asCsr(a), asCsr(b), context);
}

} // namespace tensorscope
