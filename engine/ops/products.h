#pragma once

#include "engine/eval/node.h"

namespace tensorscope {

/// NumPy's matmul of two views with one dtype.
View matmul(View a, View b);

} // namespace tensorscope
