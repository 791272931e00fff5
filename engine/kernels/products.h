#pragma once

#include "engine/eval/device.h"
#include "engine/kernels/entry_point.h"

#include <span>

namespace tensorscope {

// Both take any dtype that computes.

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
