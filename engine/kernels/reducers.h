#pragma once

#include "engine/kernels/entry_point.h"
#include "engine/kernels/reducer.h"

namespace tensorscope {

/// Sums and products are 64 bits wide, and means float64 or complex128.
enum class Reduction : std::uint8_t {
    Sum,
    Product,
    Mean,
    Max,
    Min,
    ArgMax,
    ArgMin,
    // These are for real floats.
    SumOfSquares,
    NanSum,
    NanCount,
    NanMax,
    NanMin,
};

/// `dtype` must be one that computes.
KERNEL_ENTRY Reducer reducerFor(Reduction reduction, DType dtype);

} // namespace tensorscope
