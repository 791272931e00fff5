#pragma once

// Loops for functions that are faster on many elements at once than one by one.

#include "engine/tensor/layout.h"

#include <cstddef>

namespace tensorscope {

void tanhFloat32(const std::byte* const* operands, std::byte* out, Index count);

} // namespace tensorscope
