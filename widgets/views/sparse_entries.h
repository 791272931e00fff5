#pragma once

#include "engine/eval/evaluate.h"
#include "engine/sparse/sparse.h"

namespace tensorscope {

/// A sparse matrix in memory, with its entries findable by cell.
class SparseEntries {
public:
    SparseEntries() = default;
    /// `matrix` is CSR, CSC or COO.
    SparseEntries(const Sparse& matrix, Context& context);

    const Sparse& matrix() const { return matrix_; }
    Index count() const { return values_.size(); }
    Index row(Index entry) const { return rows_.as<Index>()[entry]; }
    Index column(Index entry) const { return columns_.as<Index>()[entry]; }
    Scalar value(Index entry) const { return values_[entry]; }
    /// Empty for COO.
    std::span<const Index> indptr() const {
        return indptr_.buffer ? indptr_.as<Index>() : std::span<const Index>();
    }

    /// The entries in a cell; several if it is repeated.
    std::span<const Index> at(Index row, Index column) const;

private:
    Sparse matrix_;
    Elements rows_, columns_, values_, indptr_;
    BufferPtr byCell_;
};

} // namespace tensorscope
