#include "engine/tensor/number_text.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <format>

namespace tensorscope {
namespace {

Decimal fromScientific(std::string_view text) {
    Decimal decimal;
    decimal.negative = text.front() == '-';
    const auto mark = text.find('e');
    std::ranges::copy_if(text.substr(0, mark), std::back_inserter(decimal.digits),
                         [](char c) { return c >= '0'; });
    decimal.digits.erase(std::max<std::size_t>(decimal.digits.find_last_not_of('0') + 1, 1));
    decimal.exponent = std::stoi(std::string(text.substr(mark + 1)));
    return decimal;
}

template <class Float>
Decimal shortestOf(Float value) {
    std::array<char, 32> text{};
    const auto result = std::to_chars(text.begin(), text.end(), value, std::chars_format::scientific);
    return fromScientific({text.begin(), result.ptr});
}

/// NumPy turns to exponents where positional notation would show digits that the dtype lacks.
int firstScientificExponent(DType dtype) {
    return dtype == DType::Float64 ? 16 : dtype == DType::Float32 ? 6 : 3;
}

std::string partText(double value, DType dtype, bool pointZero) {
    if (!std::isfinite(value))
        return std::isnan(value) ? "nan" : value < 0 ? "-inf" : "inf";
    const Decimal decimal = Decimal::shortest(value, dtype);
    if (value != 0 && (std::abs(value) < 1e-4 || decimal.exponent >= firstScientificExponent(dtype)))
        return std::format("{}{}{}{}e{:+03}", decimal.negative ? "-" : "", decimal.digits[0],
                           decimal.digits.size() > 1 ? "." : "", decimal.digits.substr(1), decimal.exponent);
    const std::string fraction = decimal.fractionPart();
    return decimal.wholePart() + (!fraction.empty() ? "." + fraction : pointZero ? ".0" : "");
}

std::string withImaginary(const std::string& real, const std::string& imag) {
    return real + (imag.starts_with('-') ? "" : "+") + imag + "j";
}

std::string roundedToWidth(double value, int width) {
    std::string text;
    for (int digits = std::clamp(width, 1, 17); digits > 0; --digits) {
        text = std::format("{:.{}g}", value, digits);
        if (std::ssize(text) <= width)
            break;
    }
    return text;
}

} // namespace

Decimal Decimal::shortest(double value, DType dtype) {
    if (dtype == DType::Float64)
        return shortestOf(value);
    if (dtype == DType::Float32)
        return shortestOf(static_cast<float>(value));
    for (int decimals = 0;; ++decimals) {
        const std::string text = std::format("{:.{}e}", value, decimals);
        double readBack = 0;
        std::from_chars(text.data(), text.data() + text.size(), readBack);
        if (Scalar(dtype, ComplexNumber{readBack}).real() == value)
            return fromScientific(text);
    }
}

Decimal Decimal::rounded(double value, int significantDigits) {
    return fromScientific(std::format("{:.{}e}", value, significantDigits - 1));
}

std::string Decimal::wholePart() const {
    std::string whole = exponent < 0 ? "0" : digits;
    whole.resize(std::max(exponent, 0) + 1, '0');
    return (negative ? "-" : "") + whole;
}

std::string Decimal::fractionPart() const {
    if (exponent < 0)
        return std::string(-exponent - 1, '0') + digits;
    return exponent + 1 < std::ssize(digits) ? digits.substr(exponent + 1) : "";
}

std::string floatText(double value, DType dtype) {
    return partText(value, dtype, true);
}

std::string toText(const Scalar& scalar) {
    switch (kindOf(scalar.dtype())) {
    case Kind::Bool: return scalar.isZero() ? "False" : "True";
    case Kind::Unsigned:
    case Kind::Signed: return integerText(scalar.integer());
    case Kind::Float: return floatText(scalar.real(), scalar.dtype());
    case Kind::Complex: break;
    }
    const auto [real, imag] = scalar.complex();
    const DType part = realType(scalar.dtype());
    if (real == 0 && !std::signbit(real))
        return partText(imag, part, false) + "j";
    return "(" + withImaginary(partText(real, part, false), partText(imag, part, false)) + ")";
}

std::string shortText(const Scalar& scalar, int width) {
    std::string exact = toText(scalar);
    if (exact.starts_with('('))
        exact = exact.substr(1, exact.size() - 2);
    if (std::ssize(exact) <= width || !isInexact(scalar.dtype()))
        return exact;
    const auto [real, imag] = scalar.complex();
    if (kindOf(scalar.dtype()) == Kind::Float)
        return roundedToWidth(real, width);
    return withImaginary(roundedToWidth(real, width / 2 - 1), roundedToWidth(imag, width / 2 - 1));
}

std::string briefText(const Scalar& scalar, int width) {
    const std::string text = shortText(scalar, kindOf(scalar.dtype()) == Kind::Complex ? 2 * width : width);
    return text.ends_with(".0") ? text.substr(0, text.size() - 2) : text;
}

} // namespace tensorscope
