#include "engine/io/long_double.h"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <ranges>

namespace tensorscope {
namespace {

using Word = __uint128_t;

constexpr int bias = 16383;
constexpr int allOnes = 0x7FFF;

/// ± significand × 2^(exponent − bias − 63), in which the two formats agree.
struct Parts {
    bool isNegative;
    int exponent;
    std::uint64_t significand;

    /// Whether it is a number, other than 0, that a double could have been: chance bytes seldom are.
    bool isLikely() const {
        return significand >> 63U != 0 && (std::abs(exponent - bias) < 1075 || exponent == allOnes);
    }
};

Parts asX87(Word word) {
    return {(word >> 79U & 1U) != 0, static_cast<int>(word >> 64U) & allOnes,
            static_cast<std::uint64_t>(word)};
}

Parts asBinary128(Word word) {
    const int exponent = static_cast<int>(word >> 112U) & allOnes;
    const std::uint64_t leading = exponent != 0 ? std::uint64_t{1} << 63U : 0;
    const std::uint64_t trace = word << 79U != 0 ? 1 : 0; // of the bits that are cut off, for rounding
    return {word >> 127U != 0, exponent, leading | static_cast<std::uint64_t>(word << 16U >> 65U) | trace};
}

double magnitudeOf(const Parts& parts) {
    if (parts.exponent == allOnes)
        return parts.significand << 1U == 0 ? HUGE_VAL : std::nan("");
    const int scale = parts.exponent - bias - 63;
    // Below the normal doubles fewer bits fit, and converting first would round twice.
    const int dropped = std::clamp(-1074 - scale, 11, 65);
    const Word half = Word{1} << (dropped - 1);
    const Word rest = parts.significand & (2 * half - 1);
    auto kept = static_cast<std::uint64_t>(Word{parts.significand} >> dropped);
    kept += rest > half || (rest == half && kept % 2 == 1) ? 1 : 0;
    return std::ldexp(static_cast<double>(kept), scale + dropped);
}

} // namespace

void decodeLongDoubles(std::span<const std::byte> stored, Index size, double* out) {
    const auto words =
        stored | std::views::chunk(size) | std::views::transform([](std::span<const std::byte> bytes) {
            Word word = 0;
            std::memcpy(&word, bytes.data(), bytes.size());
            return word;
        });
    // A .npy header calls both formats f16, so the bits must tell.
    const auto likely = [&](Parts (*format)(Word)) {
        return std::ranges::count_if(words, &Parts::isLikely, format);
    };
    const Index nonzero = std::ranges::count_if(words, [](Word word) { return word << 1U != 0; });
    const auto format = likely(asBinary128) > std::max(likely(asX87), nonzero / 2) ? asBinary128 : asX87;
    for (const Parts parts : words | std::views::transform(format))
        *out++ = parts.isNegative ? -magnitudeOf(parts) : magnitudeOf(parts);
}

} // namespace tensorscope
