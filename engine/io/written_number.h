#pragma once

// Numbers as programs and people write them.

#include "engine/tensor/scalar.h"

namespace tensorscope {

/// Space that may stand between the numbers of a line.
inline bool isBlank(char letter) {
    return letter == ' ' || letter == '\t' || letter == '\r';
}

struct WrittenNumber {
    /// Integers are Signed, unless they pass 64 bits and so are Float.
    Kind kind;
    ComplexNumber value;
    /// Exact, of a bool or an integer.
    BigInt whole = 0;
};

/// Only as programs write: "-3", "1e-3", "NaN", "True", "(2+3j)". Fast.
std::optional<WrittenNumber> parseNumber(std::string_view text, char decimalMark = '.');

/// What parseNumber takes, from "−1,5" or "1,234.5" too; nothing if the text is no number. Throws if a
/// mark other than the expected `decimalMark` could be one, or mark thousands.
std::optional<std::string> plainNumber(std::string_view text, char decimalMark = '.');

/// As plainNumber, but where commas separate the cells, "151 150" is two numbers and so is text.
std::optional<std::string> numberInCell(std::string_view cell, char separator, char decimalMark);

/// With ASCII in place of what word processors and Chinese input methods type.
std::string plainPunctuation(std::string_view text);
void replaceAll(std::string& text, std::string_view from, std::string_view to);

/// Appends the fewest digits that read back as the same element.
void appendNumber(std::string& text, DType dtype, const std::byte* element);

} // namespace tensorscope
