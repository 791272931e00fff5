#pragma once

#include "engine/eval/node.h"

namespace tensorscope {

// Long arrays are shortened with "...", and only the elements shown are computed.

std::string numPyStr(const View& view, Context& context);
std::string numPyRepr(const View& view, Context& context);
/// `separator` goes between elements: MindSpore leaves out the commas inside a sparse tensor.
std::string mindSporeRepr(const View& view, Context& context, std::string_view separator = ", ");

} // namespace tensorscope
