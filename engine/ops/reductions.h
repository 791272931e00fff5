#pragma once

// Reductions for other ops to build on. The axes are kept, with length 1.

#include "engine/kernels/reducers.h"
#include "engine/ops/op.h"

namespace tensorscope {

View reduceWith(Reduction reduction, const View& input, const Axes& axes);
/// In float64, complex128, int64 or uint64.
View sumOver(const View& input, const Axes& axes);
/// In float64 or complex128.
View meanOver(const View& input, const Axes& axes);
View maxOver(const View& input, const Axes& axes);
View minOver(const View& input, const Axes& axes);
/// Of the magnitudes, in float64.
View sumOfSquaresOver(const View& input, const Axes& axes);

/// The axes that a call asks to reduce.
Axes reducedAxes(const Call& call, const View& input);
/// A reduction's result in `dtype`, without the reduced axes unless the call keeps them. By default, its axes
/// lie in memory as the operand's do.
Tensor reductionResult(const Call& call, const View& kept, const Axes& axes, DType dtype,
                       std::optional<Axes> order = {});

} // namespace tensorscope
