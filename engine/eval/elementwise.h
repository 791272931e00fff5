#pragma once

#include "engine/eval/node.h"

namespace tensorscope {

/// A loop over `count` consecutive elements of each operand. No result may depend on its position.
using Loop = void (*)(const std::byte* const* operands, std::byte* out, Index count);

struct Kernel {
    std::string_view name;
    DType result = DType::Bool;
    Loop loop = nullptr;
    /// The same in OpenCL C, if it has such a form: an expression in the operands a, b and c, perhaps
    /// after declarations. T is the last operand's type, and ONES has all its bits set. A and B are a and b
    /// in a type that wraps around.
    std::string_view openCl = {};
};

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
