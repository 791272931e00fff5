#pragma once

#include "engine/kernels/entry_point.h"
#include "engine/tensor/dtype.h"
#include "engine/tensor/layout.h"

#include <span>

namespace tensorscope {

// Both take any dtype that computes.

/// `batch` products of row-major matrices: c (rows × columns, gapless) += a (rows × depth) · b.
struct MatrixProduct {
    struct Operand {
        const std::byte* elements;
        Index matrixStride, rowStride;
    };

    DType dtype;
    Index batch, rows, depth, columns;
    Operand a, b;
    std::byte* c;
};

KERNEL_ENTRY void multiplyMatrices(const MatrixProduct& product);

/// Some rows of a CSR matrix. `columns` and `values` begin with the entry `starts[0]`.
struct SparseRows {
    DType dtype;
    std::span<const Index> starts;
    const Index* columns;
    const std::byte* values;
};

/// Adds `rows` times a row-major matrix of that width to `out`.
KERNEL_ENTRY void multiplySparseRows(const SparseRows& rows, const std::byte* dense, Index width,
                                     std::byte* out);

} // namespace tensorscope
