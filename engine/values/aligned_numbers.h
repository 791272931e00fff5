#pragma once

#include "engine/eval/evaluate.h"

namespace tensorscope {

// Each element as text, padded so that columns line up as they do in that library's output.

std::vector<std::string> alignedAsNumPy(const Elements& elements);
std::vector<std::string> alignedAsMindSpore(const Elements& elements);

} // namespace tensorscope
