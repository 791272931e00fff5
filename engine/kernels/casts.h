#pragma once

#include "engine/kernels/entry_point.h"
#include "engine/kernels/kernel.h"

namespace tensorscope {

KERNEL_ENTRY Loop castLoop(DType from, DType to);
/// Its operands are a bool condition and two choices of that dtype.
KERNEL_ENTRY Loop selectionLoop(DType dtype);

} // namespace tensorscope
