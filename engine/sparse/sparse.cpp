#include "engine/sparse/sparse.h"

#include "engine/eval/cache.h"
#include "engine/eval/elementwise.h"
#include "engine/eval/evaluate.h"
#include "engine/support/error.h"

#include <algorithm>

namespace tensorscope {
namespace {

void requireIndexArray(const char* name, const View& array, const Shape& expected, const Message& reason) {
    if (!isInteger(array.dtype()) && array.size() > 0)
        throw Error("{} must hold integers, not {}", name, array.dtype());
    if (array.shape() != expected)
        throw Error("{} has shape {}, but needs {}: {}", name, array.shape(), expected, reason);
}

void checkShapes(const Sparse& sparse) {
    const Shape& shape = sparse.shape;
    const Index rank = std::ssize(shape);
    if (rank > maxRank || std::ranges::any_of(shape, [](Index extent) { return extent < 0; }))
        throw Error("{} is not a valid shape", shape);
    const bool needsMatrix = sparse.format == SparseFormat::Coo || sparse.format == SparseFormat::Csc;
    if (needsMatrix ? rank != 2 : rank < (sparse.isCompressed() ? 2 : 1))
        throw Error("a {} cannot have shape {}, of rank {}", className(sparse.format), shape, rank);
    if (sparse.values.rank() == 0)
        throw Error("values must be an array, not a single number");

    const Index entries = sparse.entryCount();
    const Index indexedAxes = sparse.isCompressed() ? 2 : sparse.format == SparseFormat::Rows ? 1 : rank;
    Shape valuesShape{entries};
    valuesShape.insert(valuesShape.end(), shape.begin() + indexedAxes, shape.end());
    if (sparse.values.shape() != valuesShape)
        throw Error("values has shape {}, but needs {} for a tensor of shape {}", sparse.values.shape(),
                    valuesShape, shape);
    if (sparse.isCompressed() || sparse.format == SparseFormat::Rows)
        requireIndexArray("indices", sparse.indices, {entries}, Message("one for each value"));
    else
        requireIndexArray("indices", sparse.indices, {entries, rank},
                          Message("one row of coordinates for each value"));
    if (sparse.format == SparseFormat::Csr)
        requireIndexArray("indptr", sparse.indptr, {shape[0] + 1},
                          Message("one more than the number of rows"));
    if (sparse.format == SparseFormat::Csc)
        requireIndexArray("indptr", sparse.indptr, {shape[1] + 1},
                          Message("one more than the number of columns"));
}

void checkIndptr(const Sparse& sparse, Context& context) {
    Index previous = 0;
    streamInOrder(castTo(sparse.indptr, DType::Int64), context, [&](Index position, const Elements& block) {
        for (const Index start : block.as<Index>()) {
            if (position == 0 && start != 0)
                throw Error("indptr[0] is {}, but must be 0", start);
            if (start < previous)
                throw Error("indptr[{}] is {}, less than the {} before it", position, start, previous);
            previous = start;
            ++position;
        }
    });
    if (previous != sparse.entryCount())
        throw Error("indptr[{}] is {}, but the last must be the number of values, {}",
                    sparse.indptr.size() - 1, previous, sparse.entryCount());
}

void checkIndices(const Sparse& sparse, Context& context) {
    const Index perEntry = sparse.indices.rank() == 2 ? sparse.indices.shape()[1] : 1;
    const Index firstAxis = sparse.format == SparseFormat::Csr ? 1 : 0;
    streamInOrder(castTo(sparse.indices, DType::Int64), context, [&](Index first, const Elements& block) {
        const std::span<const Index> indices = block.as<Index>();
        for (Index i = 0, part = first % perEntry; i < std::ssize(indices);
             ++i, part = part + 1 == perEntry ? 0 : part + 1) {
            const Index axis = firstAxis + part;
            if (indices[i] >= 0 && indices[i] < sparse.shape[axis])
                continue;
            const std::string entry =
                toText((first + i) / perEntry) + (sparse.indices.rank() == 2 ? ", " + toText(part) : "");
            throw Error("indices[{}] is {}, outside axis {} of shape {}", entry, indices[i], axis,
                        sparse.shape);
        }
    });
}

} // namespace

std::string_view className(SparseFormat format) {
    constexpr std::array names{"CSRTensor", "CSCTensor", "COOTensor", "SparseTensor", "RowTensor"};
    return names[static_cast<std::size_t>(format)];
}

std::string_view shortName(SparseFormat format) {
    constexpr std::array names{"CSR", "CSC", "COO", "COO", "rows"};
    return names[static_cast<std::size_t>(format)];
}

Index Sparse::byteCount() const {
    return (isCompressed() ? indptr.byteCount() : 0) + indices.byteCount() + values.byteCount();
}

Key Sparse::key() const {
    return Key::digest(format, shape, isCompressed() ? indptr.key() : Key{}, indices.key(), values.key());
}

void validate(const Sparse& sparse, Context& context) {
    checkShapes(sparse);
    context.caches().results.findOrCompute(Key::digest("valid", sparse.key()), context, [&] {
        if (sparse.isCompressed())
            checkIndptr(sparse, context);
        checkIndices(sparse, context);
        return allocate(0);
    });
}

} // namespace tensorscope
