#pragma once

#include "engine/ops/op.h"

namespace tensorscope {

/// NumPy's matmul of two views with one dtype. It runs on the call's device if that can multiply
/// the dtype, and else on the CPU.
View matmul(View a, View b, const Call& call);

} // namespace tensorscope
