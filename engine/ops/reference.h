#pragma once

#include <string>

namespace tensorscope {

/// The text of docs/ops.md.
std::string opReference();

} // namespace tensorscope
