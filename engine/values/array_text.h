#pragma once

#include "engine/values/table.h"

namespace tensorscope {

// Long arrays are shortened with "...", and only the elements shown are computed.

std::string numPyStr(const View& view, Context& context);
std::string numPyRepr(const View& view, Context& context);
/// In the manner of numPyStr; a lone string has no quotes.
std::string tableStr(const Table& table, Context& context);
/// `separator` goes between elements: MindSpore leaves out the commas inside a sparse tensor.
std::string mindSporeRepr(const View& view, Context& context, std::string_view separator = ", ");

} // namespace tensorscope
