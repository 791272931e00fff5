#pragma once

#include "engine/eval/node.h"

namespace tensorscope {

/// The storage's bytes read as another dtype; bytes that do not fill a last element are left off.
NodePtr reinterpreted(const NodePtr& storage, DType dtype);

} // namespace tensorscope
