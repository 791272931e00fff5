#pragma once

#include "engine/eval/node.h"
#include "engine/kernels/kernel.h"

namespace tensorscope {

/// Applies a kernel to operands that broadcast together, with the strides NumPy would give the
/// result. Chains of these fuse: they run strip by strip, in cache.
View applyKernel(const Kernel& kernel, std::vector<View> operands);

/// The view itself if it has that dtype.
View castTo(const View& view, DType dtype);

/// A new storage with the view's values, converted; `order` lists the axes from slowest to fastest.
View copyOf(const View& view, DType dtype, const Axes& order);
View rowMajorCopy(const View& view);
/// A row-major copy whose node is always new, so that it can be recognised later.
View distinctCopy(const View& view);

/// A view where strides allow it, else a row-major copy. The sizes must agree.
View reshaped(const View& view, const Shape& shape);

} // namespace tensorscope
