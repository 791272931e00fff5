#pragma once

// Questions about pieces of Python that are put into other code.

#include <string>

namespace tensorscope {

/// A bare tuple gets brackets.
std::string asArgument(const std::string& code);
/// Anything with an operator outside brackets gets them.
std::string asOperand(const std::string& code);

/// `left symbol right`, with only the brackets that it needs.
std::string binaryCode(const std::string& left, const std::string& symbol, const std::string& right);

/// Whether the code uses that name, other than after a dot.
bool mentions(std::string_view code, std::string_view name);
/// Whether it calls a function of that name, which is no method.
bool calls(std::string_view code, std::string_view name);

} // namespace tensorscope
