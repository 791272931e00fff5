#include "engine/sparse/algebra.h"

#include "engine/cpu/arithmetic.h"
#include "engine/cpu/loops.h"
#include "engine/eval/cache.h"
#include "engine/eval/elementwise.h"
#include "engine/eval/index_math.h"
#include "engine/eval/rearrange.h"
#include "engine/eval/sources.h"
#include "engine/eval/tiled_node.h"
#include "engine/eval/whole.h"
#include "engine/sparse/convert.h"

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

template <class Visitor>
void visitComputing(DType dtype, const Visitor& visitor) {
    visitDType(dtype, [&]<class T>(T) { visitor(std::conditional_t<HalfFloat<T>, float, T>{}); });
}

/// An int64 vector whose length is known only once it is made.
View cachedIndices(const Key& key, Context& context, const std::function<BufferPtr()>& make) {
    const BufferPtr buffer = context.caches().results.findOrCompute(key, make);
    return inMemory(DType::Int64, {std::ssize(buffer->as<Index>())}, buffer, key);
}

/// Its inputs are int64 indptr and columns, the values, and the dense matrix.
class SparseProductNode final : public TiledNode {
public:
    SparseProductNode(const Shape& shape, const std::vector<View>& arrays)
        : TiledNode(arrays[2].dtype(), shape,
                    {std::max<Index>(blockElements / 2 / std::max<Index>(shape[1], 16), 1),
                     std::max<Index>(shape[1], 1)},
                    Key::of("sparse product"), arrays) {}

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
                    : context.caches().results.findOrCompute(Key::of("row-major", dense.key()),
                                                             [&] { return compute(dense, context).buffer; });
        const std::byte* right = inPlace ? fetch(dense, nullptr, context) : copy->data();

        const auto out = allocateTile(tile);
        std::memset(out->data(), 0, out->size());
        const Index width = shape()[1];
        visitComputing(dtype(), [&]<class T>(T) {
            const std::span<const Index> column = columns.as<Index>();
            const std::span<const T> value = values.as<T>();
            for (Index row = 0; row < tile.extent[0]; ++row) {
                T* __restrict sums = out->as<T>().data() + row * width;
                for (Index entry = starts[row] - starts.front(); entry < starts[row + 1] - starts.front();
                     ++entry) {
                    const T* __restrict line = reinterpret_cast<const T*>(right) + column[entry] * width;
                    for (Index i = 0; i < width; ++i)
                        sums[i] = static_cast<T>(sums[i] + multiply(value[entry], line[i]));
                }
            }
        });
        return out;
    }
};

/// The sums of `values` from each start up to the next.
View segmentSums(const View& values, const View& starts) {
    const DType dtype = computeType(values.dtype());
    return castTo(
        computedWhole(dtype, starts.shape(), Key::of("segment sums"), {castTo(values, dtype), starts},
                      [dtype](const std::vector<Elements>& inputs, Buffer& out, Context&) {
                          visitComputing(dtype, [&]<class T>(T) {
                              const std::span<const Index> begins = inputs[1].as<Index>();
                              const std::span<const T> items = inputs[0].as<T>();
                              for (std::size_t i = 0; i < begins.size(); ++i)
                                  out.as<T>()[i] = std::accumulate(
                                      items.begin() + begins[i] + 1,
                                      i + 1 < begins.size() ? items.begin() + begins[i + 1] : items.end(),
                                      items[begins[i]]);
                          });
                      }),
        values.dtype());
}

/// For each of `rows`, the positions of its entries, one row after another.
View entriesOfRows(const View& indptr, const View& rows, Context& context) {
    return cachedIndices(Key::of("entries of rows", indptr.key(), rows.key()), context, [&] {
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
        computedWhole(DType::Int64, {rows.size() + 1}, Key::of("row starts"), {lengths},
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

Sparse mergedCells(SparseFormat format, const Shape& shape, const Coordinates& cells, const View& values,
                   DType indexType, Context& context) {
    const bool byColumn = format == SparseFormat::Csc;
    const Key key = Key::of(byColumn, cells.rows.key(), cells.columns.key());
    const auto withCells = [&](const auto& use) {
        const Elements major = compute(byColumn ? cells.columns : cells.rows, context);
        const Elements minor = compute(byColumn ? cells.rows : cells.columns, context);
        return use([first = major.as<Index>(), second = minor.as<Index>()](Index entry) {
            return std::pair(first[entry], second[entry]);
        });
    };
    const View order = cachedIndices(Key::of("order by cell", key), context, [&] {
        const auto sorted = allocate(values.size() * itemSize(DType::Int64));
        std::iota(sorted->as<Index>().begin(), sorted->as<Index>().end(), 0);
        withCells([&](const auto& cellOf) { std::ranges::stable_sort(sorted->as<Index>(), {}, cellOf); });
        return sorted;
    });
    const View starts = cachedIndices(Key::of("cell starts", key), context, [&] {
        const auto* sorted = reinterpret_cast<const Index*>(order.node->resident());
        std::vector<Index> found;
        withCells([&](const auto& cellOf) {
            for (Index i = 0; i < order.size(); ++i)
                if (i == 0 || cellOf(sorted[i]) != cellOf(sorted[i - 1]))
                    found.push_back(i);
        });
        return compute(indexVector(found), context).buffer;
    });
    const View firsts = takeFlat(order, starts);
    return assemble(format, shape, {takeFlat(cells.rows, firsts), takeFlat(cells.columns, firsts)},
                    segmentSums(takeFlat(values, order), starts), indexType);
}

/// A RowTensor has no single entries to work on.
Sparse asMatrix(const Sparse& sparse) {
    return sparse.isMatrix() ? sparse : converted(sparse, SparseFormat::Coo);
}

} // namespace

Sparse coalesced(const Sparse& sparse, Context& context) {
    const Sparse matrix = asMatrix(sparse);
    return mergedCells(matrix.format, matrix.shape, coordinatesOf(matrix), matrix.values,
                       matrix.indices.dtype(), context);
}

Sparse added(const Sparse& first, const Sparse& second, Context& context) {
    const Sparse a = asMatrix(first);
    const Sparse b = asMatrix(second);
    const Coordinates left = coordinatesOf(a);
    const Coordinates right = coordinatesOf(b);
    return mergedCells(
        a.format, a.shape,
        {concatenated({left.rows, right.rows}, 0), concatenated({left.columns, right.columns}, 0)},
        concatenated({a.values, b.values}, 0), a.indices.dtype(), context);
}

Sparse rowsOf(const Sparse& matrix, Index start, Index count, Index step, Context& context) {
    const Sparse csr = converted(asMatrix(matrix), SparseFormat::Csr);
    Sparse rows = pickedRows(csr, part(ramp(csr.shape[0]), start, count, step), context);
    rows.indptr = castTo(rows.indptr, csr.indptr.dtype());
    return rows;
}

View timesDense(const Sparse& matrix, const View& dense) {
    const Sparse csr = converted(asMatrix(matrix), SparseFormat::Csr);
    const DType dtype = computeType(csr.dtype());
    Layout layout = Layout::rowMajor({csr.shape[0], dense.shape()[1]});
    const std::vector arrays{castTo(csr.indptr, DType::Int64), castTo(csr.indices, DType::Int64),
                             castTo(csr.values, dtype), castTo(dense, dtype)};
    return castTo({std::make_shared<SparseProductNode>(layout.shape, arrays), layout}, csr.dtype());
}

Sparse timesSparse(const Sparse& first, const Sparse& second, Context& context) {
    // Each entry of a scales one row of b; the scaled rows are then added up.
    const Sparse a = asMatrix(first);
    const Coordinates left = coordinatesOf(a);
    const Sparse scaled = pickedRows(converted(asMatrix(second), SparseFormat::Csr), left.columns, context);
    const Coordinates terms = coordinatesOf(scaled);
    const DType dtype = computeType(a.dtype());
    Loop loop = nullptr;
    visitComputing(dtype, [&]<class T>(T) {
        constexpr auto product = [](T x, T y) { return multiply(x, y); };
        loop = binaryLoop<decltype(product), T>;
    });
    const View products =
        applyKernel({"multiply", dtype, loop},
                    {castTo(takeFlat(a.values, terms.rows), dtype), castTo(scaled.values, dtype)});
    Sparse result =
        mergedCells(SparseFormat::Csr, {a.shape[0], second.shape[1]},
                    {takeFlat(left.rows, terms.rows), terms.columns}, products, a.indices.dtype(), context);
    result.values = castTo(result.values, a.dtype());
    return result;
}

} // namespace tensorscope
