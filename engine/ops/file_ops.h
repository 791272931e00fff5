#pragma once

#include "engine/io/read_options.h"
#include "engine/ops/op.h"

namespace tensorscope {

/// What those arguments of `load`, one for each of its parameters, say about how to read the file.
ReadOptions readOptionsOf(const Op& load, const std::vector<Value>& arguments, Context& context);

} // namespace tensorscope
