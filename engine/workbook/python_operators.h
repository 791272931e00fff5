#pragma once

// Operators on what is not a tensor: numbers, text, tuples and lists.

#include "engine/values/value.h"

namespace tensorscope {

Value pythonUnary(std::string_view symbol, const Value& operand);
Value pythonBinary(std::string_view symbol, const Value& left, const Value& right);
Value pythonSubscript(const Value& sequence, const Value& key, Context& context);

} // namespace tensorscope
