#include "engine/values/aligned_numbers.h"

#include "engine/tensor/number_text.h"

#include <algorithm>
#include <cmath>
#include <format>
#include <ranges>
#include <utility>

namespace tensorscope {
namespace {

constexpr int precision = 8;

bool needsExponents(const std::vector<double>& values, DType dtype) {
    const auto inDType = [&](double value) { return Scalar(dtype, ComplexNumber{value}).real(); };
    double smallest = INFINITY;
    double largest = 0;
    for (const double value : values) {
        if (std::isfinite(value) && value != 0) {
            smallest = std::min(smallest, std::abs(value));
            largest = std::max(largest, std::abs(value));
        }
    }
    const double large = dtype == DType::Float64 ? 1e8 : dtype == DType::Float32 ? 1e6 : 1e3;
    return largest >= large || smallest < inDType(1e-4) || inDType(largest / smallest) > 1e3;
}

/// A finite number, split where it is aligned.
struct Parts {
    std::string whole, fraction;
    int exponent = 0;
};

Parts partsOf(double value, DType dtype, bool scientific) {
    Decimal decimal = Decimal::shortest(value, dtype);
    if (scientific) {
        if (decimal.digits.size() > precision + 1)
            decimal = Decimal::rounded(value, precision + 1);
        const int exponent = std::exchange(decimal.exponent, 0);
        return {decimal.wholePart(), decimal.fractionPart(), exponent};
    }
    if (decimal.fractionPart().size() > precision)
        decimal = Decimal::rounded(value, decimal.exponent + 1 + precision);
    return {decimal.wholePart(), decimal.fractionPart()};
}

std::vector<std::string> alignedFloats(const std::vector<double>& values, DType dtype, bool plusSign) {
    const bool scientific = needsExponents(values, dtype);
    const auto withSign = [&](const std::string& text) {
        return plusSign && !text.starts_with('-') ? "+" + text : text;
    };
    std::vector<Parts> parts(values.size());
    std::size_t left = 0, decimals = 0, exponentDigits = 2, longestSpecial = 0;
    for (std::size_t i = 0; i < values.size(); ++i) {
        if (!std::isfinite(values[i])) {
            longestSpecial = std::max(longestSpecial, withSign(floatText(values[i])).size());
            continue;
        }
        parts[i] = partsOf(values[i], dtype, scientific);
        left = std::max(left, withSign(parts[i].whole).size());
        decimals = std::max(decimals, parts[i].fraction.size());
        exponentDigits = std::max(exponentDigits, std::to_string(std::abs(parts[i].exponent)).size());
    }
    const std::size_t width =
        std::max(left + 1 + decimals + (scientific ? exponentDigits + 2 : 0), longestSpecial);

    std::vector<std::string> words;
    for (std::size_t i = 0; i < values.size(); ++i) {
        std::string word = floatText(values[i]);
        if (std::isfinite(values[i]) && scientific) {
            // Short numbers are lengthened with their true digits, not with zeros.
            const std::string text =
                parts[i].fraction.size() == decimals
                    ? std::format("{}.{}e{}", parts[i].whole, parts[i].fraction, parts[i].exponent)
                    : std::format("{:.{}e}", values[i], decimals);
            const std::size_t mark = text.find('e');
            word = std::format("{}e{:+0{}}", text.substr(0, mark), std::stoi(text.substr(mark + 1)),
                               exponentDigits + 1);
        } else if (std::isfinite(values[i])) {
            word = std::format("{}.{:<{}}", parts[i].whole, parts[i].fraction, decimals);
        }
        words.push_back(std::format("{:>{}}", withSign(word), width));
    }
    return words;
}

std::vector<std::string> alignedExact(const Elements& elements) {
    std::vector<std::string> words;
    std::size_t width =
        elements.dtype == DType::Bool && !elements.shape.empty() ? std::string_view("False").size() : 0;
    for (Index i = 0; i < elements.size(); ++i)
        width = std::max(width, words.emplace_back(toText(elements[i])).size());
    for (std::string& word : words)
        word.insert(0, width - word.size(), ' ');
    return words;
}

} // namespace

std::vector<std::string> alignedAsNumPy(const Elements& elements) {
    if (!isInexact(elements.dtype))
        return alignedExact(elements);
    std::vector<double> reals, imags;
    for (Index i = 0; i < elements.size(); ++i) {
        reals.push_back(elements[i].complex().real);
        imags.push_back(elements[i].complex().imag);
    }
    std::vector<std::string> words = alignedFloats(reals, realType(elements.dtype), false);
    if (kindOf(elements.dtype) == Kind::Complex) {
        std::vector<std::string> imagWords = alignedFloats(imags, realType(elements.dtype), true);
        for (auto [word, imag] : std::views::zip(words, imagWords))
            word += imag.insert(imag.find_last_not_of(' ') + 1, "j");
    }
    return words;
}

std::vector<std::string> alignedAsMindSpore(const Elements& elements) {
    if (!isInexact(elements.dtype))
        return alignedExact(elements);
    const int decimals = isHalf(elements.dtype) ? 4 : precision;
    std::vector<std::string> words;
    for (Index i = 0; i < elements.size(); ++i) {
        const auto [real, imag] = elements[i].complex();
        if (kindOf(elements.dtype) == Kind::Complex)
            words.push_back(std::format("{:g}{:+g}j", real, imag));
        else
            words.push_back(elements.shape.empty() ? std::format("{:g}", real)
                                                   : std::format("{:>{}.{}e}", real, decimals + 7, decimals));
    }
    return words;
}

} // namespace tensorscope
