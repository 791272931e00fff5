#pragma once

// Python's ways of turning values into text.

#include "engine/values/value.h"

namespace tensorscope {

std::string str(const Value& value, Context& context);
std::string repr(const Value& value, Context& context);
/// As `format(value, spec)`, after the conversion 'r' or 's' if one is given.
std::string formatted(const Value& value, char conversion, const std::string& spec, Context& context);
/// As `pattern.format(arguments…)`.
std::string formatFields(std::string_view pattern, const std::vector<Argument>& arguments, Context& context);

} // namespace tensorscope
