#pragma once

// Writes OpenCL C for fusions and reductions. Sizes, strides and scalars are arguments, so that one
// kernel serves every tensor with the same ops and the same kind of layout.

#include "engine/eval/fusion.h"
#include "engine/eval/reduction.h"
#include "engine/tensor/scalar.h"

#include <variant>

namespace tensorscope {

/// Its arguments are `numbers`, the result, and then one buffer for each leaf that is not a scalar.
struct KernelLaunch {
    std::string source;
    Index groups = 0;
    std::vector<Index> numbers;
};

/// A leaf of a fusion: a scalar, or where its elements lie in a buffer.
using DeviceLeaf = std::variant<Scalar, Layout>;

/// Writes the fusion's result in row-major order.
KernelLaunch mapKernel(const Fusion& fusion, const std::vector<DeviceLeaf>& leaves);

/// One round of a reduction, which turns `length` values for each output into `parts` states. The
/// round with one part writes results. A positional one writes a second buffer, of positions.
struct FoldRound {
    const Reducer& reducer;
    DType state;
    Index outputs, length, parts;
    /// Of the whole reduction.
    Index totalLength;
};

/// Folds the fusion's inner axes.
KernelLaunch firstFoldKernel(const FoldRound& round, const Fusion& fusion,
                             const std::vector<DeviceLeaf>& leaves);
/// Folds the states, and the positions, of the round before.
KernelLaunch nextFoldKernel(const FoldRound& round);

} // namespace tensorscope
