#include "engine/kernels/sampling.h"

#include "engine/kernels/vector_math.h"

#include <Random123/philox.h>

#include <bit>
#include <cmath>

namespace tensorscope {
namespace {

using Fractions = std::array<double, mostPairsAtOnce>;

std::uint32_t low(std::uint64_t bits) {
    return static_cast<std::uint32_t>(bits);
}

[[gnu::always_inline]] inline std::array<std::uint64_t, 2> philox(Stream stream, Index pair,
                                                                  std::uint32_t attempt) {
    const auto words = r123::Philox4x32()({{low(pair), low(pair >> 32), stream.draw, attempt}},
                                          {{low(stream.seed), low(stream.seed >> 32U)}});
    return {std::uint64_t{words[0]} << 32U | words[1], std::uint64_t{words[2]} << 32U | words[3]};
}

/// `bits` / 2^64, for at most 53 leading bits. Converting 64-bit integers would not vectorise before AVX-512.
double fractionOf(std::uint64_t bits) {
    constexpr auto one = std::bit_cast<std::uint64_t>(1.0);
    const double lastBit = std::bit_cast<double>(one | (bits >> 11U & 1U)) - 1;
    return std::bit_cast<double>(one | bits >> 12U) - 1 + lastBit / 2;
}

[[gnu::flatten]] void drawFractions(Stream stream, Index first, Index count, unsigned precision, Fractions& u,
                                    Fractions& v) {
    const std::uint64_t kept = ~std::uint64_t{0} << (64 - precision);
    for (Index i = 0; i < count; ++i) {
        const std::array<std::uint64_t, 2> bits = philox(stream, first + i, 0);
        u[i] = fractionOf(bits[0] & kept);
        v[i] = fractionOf(bits[1] & kept);
    }
}

} // namespace

std::array<std::uint64_t, 2> randomBits(Stream stream, Index pair, std::uint32_t attempt) {
    return philox(stream, pair, attempt);
}

void uniformPairs(Stream stream, Index first, Index count, unsigned precision, double* out) {
    Fractions u, v;
    drawFractions(stream, first, count, precision, u, v);
    for (Index i = 0; i < count; ++i) {
        out[2 * i] = u[i];
        out[2 * i + 1] = v[i];
    }
}

void normalPairs(Stream stream, Index first, Index count, double* out) {
    constexpr Index width = sizeof(Doubles) / sizeof(double);
    const Index padded = ceilDivide(count, width) * width;
    alignas(Doubles) Fractions u, v, sines;
    drawFractions(stream, first, padded, 53, u, v);
    const auto at = [](Fractions& values, Index i) -> Doubles& {
        return reinterpret_cast<Doubles&>(values[i]);
    };
    for (Index i = 0; i < padded; i += width)
        at(u, i) = quickLog(1 - at(u, i));
    for (Index i = 0; i < padded; i += width) {
        const auto [sine, cosine] = SLEEF_ON_DOUBLES(sincospi, u35)(2 * at(v, i));
        at(sines, i) = sine;
        at(v, i) = cosine;
    }
    for (Index i = 0; i < count; ++i) {
        const double radius = std::sqrt(-2 * u[i]);
        out[2 * i] = radius * v[i];
        out[2 * i + 1] = radius * sines[i];
    }
}

} // namespace tensorscope
