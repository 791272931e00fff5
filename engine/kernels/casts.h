#pragma once

#include "engine/eval/elementwise.h"
#include "engine/kernels/entry_point.h"

namespace tensorscope {

KERNEL_ENTRY Loop castLoop(DType from, DType to);
/// Its operands are a bool condition and two choices of that dtype.
KERNEL_ENTRY Loop selectionLoop(DType dtype);

} // namespace tensorscope
