#pragma once

#include "engine/tensor/scalar.h"

namespace tensorscope {

/// A finite float as sign, digits and exponent: `digits[0].digits[1…] × 10^exponent`.
struct Decimal {
    bool negative = false;
    std::string digits;
    int exponent = 0;

    /// The fewest digits that read back as the same value of that float dtype.
    static Decimal shortest(double value, DType dtype);
    /// Correctly rounded to that many digits, less any trailing zeros.
    static Decimal rounded(double value, int significantDigits);

    std::string wholePart() const;
    std::string fractionPart() const;
};

/// As Python's `repr` of a float, with the digits that `dtype` needs.
std::string floatText(double value, DType dtype = DType::Float64);

/// As NumPy's `str` of a scalar. Reading it back gives the same bits, NaN payloads aside.
std::string toText(const Scalar& scalar);

/// As toText, but floats are rounded to fit about `width` characters.
std::string shortText(const Scalar& scalar, int width);

inline constexpr int allDigits = 100;
/// As shortText, but for diagrams: whole floats lose their ".0".
std::string briefText(const Scalar& scalar, int width = 6);

} // namespace tensorscope
