#pragma once

#include "engine/values/value.h"

namespace tensorscope {

/// The value of a Number token.
Value numberLiteral(std::string_view token);

/// The text between a string's quotes, with its backslash escapes resolved.
std::string unescaped(std::string_view body);

} // namespace tensorscope
