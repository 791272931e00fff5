#pragma once

#include "engine/eval/elementwise.h"

namespace tensorscope {

Loop castLoop(DType from, DType to);

} // namespace tensorscope
