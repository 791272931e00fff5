#pragma once

// Numbers as people type or paste them, turned into Python. Errors name the place and the cause.

#include <string>
#include <string_view>

namespace tensorscope {

/// "1e-3", "TRUE", "NaN", "-Inf", "2+3i", "1,5".
std::string typedNumber(std::string_view text);

/// A shape or axes, without brackets: "2 3", "2x3" and "(2, 3)" give "2, 3". Anything else is
/// taken to be Python already.
std::string typedIntegers(std::string_view text);

/// Python lists, arrays as NumPy prints them, or rows of numbers separated by tabs, semicolons,
/// commas or spaces. Empty rows, and a title or header above the numbers, are left out.
std::string typedData(std::string_view text);

} // namespace tensorscope
