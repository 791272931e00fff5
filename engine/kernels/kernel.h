#pragma once

#include "engine/kernels/meaning.h"
#include "engine/tensor/dtype.h"
#include "engine/tensor/layout.h"

#include <cstddef>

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
    Meaning meaning = Meaning::Other;
};

} // namespace tensorscope
