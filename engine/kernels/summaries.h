#pragma once

// One pass over a block that lies in the cache. The dtype is float32, float64, int64 or uint64.

#include "engine/kernels/entry_point.h"
#include "engine/tensor/dtype.h"
#include "engine/tensor/layout.h"

#include <array>
#include <span>

namespace tensorscope {

struct BlockSummary {
    Index finite = 0;
    Index zeros = 0;
    /// The rest are of the finite elements, if there are any. These two are in the block's dtype.
    alignas(8) std::array<std::byte, 8> lowest{}, highest{};
    double mean = 0;
    /// Of the distances from the mean.
    double sumOfSquares = 0;
};

/// Without `withSpread`, the mean and the sum of squares stay 0.
KERNEL_ENTRY BlockSummary summarize(DType dtype, const std::byte* elements, Index count, bool withSpread);

/// Counts each finite x in bin floor(x / 2^exponent) - first. No bin may lie outside `counts`.
KERNEL_ENTRY void countInBins(DType dtype, const std::byte* elements, Index count, int exponent, Index first,
                              std::span<Index> counts);

/// `sums[i] += elements[i]`, for floats.
KERNEL_ENTRY void addOnto(DType dtype, const std::byte* elements, std::span<double> sums);

} // namespace tensorscope
