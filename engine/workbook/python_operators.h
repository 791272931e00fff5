#pragma once

// Operators on what is not a tensor: numbers, text, tuples and lists.

#include "engine/values/value.h"

namespace tensorscope {

Value pythonUnary(std::string_view symbol, const Value& operand);
Value pythonBinary(std::string_view symbol, const Value& left, const Value& right);
Value pythonSubscript(const Value& sequence, const Value& key, Context& context);

/// `a is b`. Throws for numbers, strings and the like, where Python's answer is an accident.
bool isSameObject(const Value& a, const Value& b);

} // namespace tensorscope
