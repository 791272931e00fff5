#include "engine/kernels/sampling.h"

#include "engine/kernels/vector_math.h"

#include <Random123/philox.h>

#include <bit>
#include <cmath>

namespace tensorscope {
namespace {

struct alignas(Doubles) Fractions : std::array<double, mostPairsAtOnce> {};

Doubles& registerAt(Fractions& values, Index place) {
    return reinterpret_cast<Doubles&>(values[place]);
}

std::uint32_t low(std::uint64_t bits) {
    return static_cast<std::uint32_t>(bits);
}

constexpr Index width = sizeof(Doubles) / sizeof(double);
/// Pairs that are drawn together: in several registers, whose multiplications then overlap.
constexpr Index together = 2 * width;

/// From the leading bits of two words. Converting 64-bit integers takes AVX-512.
Doubles fractionOf(Lanes high, Lanes rest, unsigned precision) {
    constexpr auto one = std::bit_cast<std::uint64_t>(1.0);
    const Lanes bits = (high << 32U | (rest & 0xFFFF'FFFFU)) & (~std::uint64_t{0} << (64 - precision));
    const Doubles lastBit = Doubles(one | (bits >> 11U & 1U)) - 1;
    return Doubles(one | bits >> 12U) - 1 + lastBit / 2;
}

/// The same Philox4x32-10 as randomBits, with a word in the low half of each lane. Fills whole registers.
void drawFractions(Stream stream, Index first, Index count, unsigned precision, Fractions& u, Fractions& v) {
    Lanes counter{};
    for (Index lane = 0; lane < width; ++lane)
        counter[lane] = first + lane;
    for (Index at = 0; at < count; at += together) {
        struct {
            Lanes a, b, c, d;
        } blocks[together / width];
        for (auto& block : blocks) {
            block = {counter, counter >> 32U, Lanes{} + stream.draw, Lanes{}};
            counter += width;
        }
        for (std::uint32_t round = 0; round < 10; ++round) {
            const std::uint32_t firstKey = low(stream.seed) + round * PHILOX_W32_0;
            const std::uint32_t secondKey = low(stream.seed >> 32U) + round * PHILOX_W32_1;
            for (auto& block : blocks) {
                const Lanes left = productOfLowHalves(block.a, Lanes{} + PHILOX_M4x32_0);
                const Lanes right = productOfLowHalves(block.c, Lanes{} + PHILOX_M4x32_1);
                block = {right >> 32U ^ block.b ^ firstKey, right, left >> 32U ^ block.d ^ secondKey, left};
            }
        }
        for (Index i = at; const auto& block : blocks) {
            registerAt(u, i) = fractionOf(block.a, block.b, precision);
            registerAt(v, i) = fractionOf(block.c, block.d, precision);
            i += width;
        }
    }
}

} // namespace

std::array<std::uint64_t, 2> randomBits(Stream stream, Index pair, std::uint32_t attempt) {
    const auto words = r123::Philox4x32()({{low(pair), low(pair >> 32), stream.draw, attempt}},
                                          {{low(stream.seed), low(stream.seed >> 32U)}});
    return {std::uint64_t{words[0]} << 32U | words[1], std::uint64_t{words[2]} << 32U | words[3]};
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
    Fractions u, v, sines;
    drawFractions(stream, first, count, 53, u, v);
    for (Index i = 0; i < count; i += width)
        registerAt(u, i) = quickLog(1 - registerAt(u, i));
    for (Index i = 0; i < count; i += width) {
        const auto [sine, cosine] = SLEEF_ON_DOUBLES(sincospi, u35)(2 * registerAt(v, i));
        registerAt(sines, i) = sine;
        registerAt(v, i) = cosine;
    }
    for (Index i = 0; i < count; ++i) {
        const double radius = std::sqrt(-2 * u[i]);
        out[2 * i] = radius * v[i];
        out[2 * i + 1] = radius * sines[i];
    }
}

} // namespace tensorscope
