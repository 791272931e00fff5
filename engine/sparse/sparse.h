#pragma once

#include "engine/eval/node.h"

namespace tensorscope {

enum class SparseFormat : std::uint8_t {
    Csr,
    Csc,
    /// `indices` is (entries, 2).
    Coo,
    /// MindSpore's SparseTensor: COO of any rank.
    AnyRank,
    /// `indices` lists whole rows.
    Rows,
};

/// "CSRTensor", "SparseTensor", …
std::string_view className(SparseFormat format);
/// "CSR", "COO", …
std::string_view shortName(SparseFormat format);

/// Its arrays are snapshots. Entries may be unsorted or repeated; repeats add up.
struct Sparse {
    SparseFormat format = SparseFormat::Coo;
    Shape shape;
    View indptr; // only in compressed formats
    View indices;
    View values;

    bool isCompressed() const { return format == SparseFormat::Csr || format == SparseFormat::Csc; }
    /// Whether it has two axes and each entry is a single number.
    bool isMatrix() const { return shape.size() == 2 && values.rank() == 1; }
    DType dtype() const { return values.dtype(); }
    Index entryCount() const { return values.shape().front(); }
    Index byteCount() const;
    Key key() const;
};

/// Reads the index arrays through, once. The error names the first bad entry.
void validate(const Sparse& sparse, Context& context);

} // namespace tensorscope
