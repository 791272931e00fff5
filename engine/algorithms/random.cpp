#include "engine/algorithms/random.h"

#include "engine/eval/sources.h"
#include "engine/eval/whole.h"
#include "engine/kernels/sampling.h"
#include "engine/tensor/element.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

namespace tensorscope {
namespace {

using Bits = std::array<std::uint64_t, 2>;

Bits bitsAt(const RandomState& draw, Index block, std::uint32_t attempt = 0) {
    return randomBits({draw.seed, draw.draws}, block, attempt);
}

double fraction(std::uint64_t bits) {
    return static_cast<double>(bits >> 11U) * 0x1p-53;
}

/// With all 128 bits, so that no remainder is measurably more likely than another.
Index below(const Bits& bits, Index limit) {
    return static_cast<Index>((__uint128_t{bits[0]} << 64U | bits[1]) % limit);
}

double normalOf(const Bits& bits) {
    return std::sqrt(-2 * std::log(1 - fraction(bits[0]))) *
           std::cos(2 * std::numbers::pi * fraction(bits[1]));
}

/// By rejection, from a proposal that suits the range (Robert, 1995), so that far tails are quick too.
double truncatedNormal(const RandomState& draw, Index position, double low, double high) {
    if (high <= 0)
        return -truncatedNormal(draw, position, -high, -low);
    const double peak = std::max(low, 0.0);
    const double rate = (peak + std::hypot(peak, 2)) / 2;
    const bool isNarrow = (high - low) * rate < 2;
    for (std::uint32_t attempt = 0;; ++attempt) {
        const Bits bits = bitsAt(draw, position, attempt);
        const double u = fraction(bits[0]);
        const double x = isNarrow  ? low + u * (high - low)
                         : low < 0 ? normalOf(bits)
                                   : low - std::log(1 - u) / rate;
        const double logChance = isNarrow  ? (peak - x) * (peak + x) / 2
                                 : low < 0 ? 0
                                           : -(x - rate) * (x - rate) / 2;
        if (x >= low && x <= high && !(fraction(bits[1]) > std::exp(logChance)))
            return x;
    }
}

/// `make(draw, position)` gives one element.
template <class Make>
View draw(const Key& identity, const Shape& shape, RandomState& state, Make make) {
    using T = std::invoke_result_t<Make, RandomState, Index>;
    const RandomState own{state.seed, state.draws++};
    return generated(dtypeFor<T>(), shape, Key::digest(identity, own.seed, own.draws),
                     [=](Index first, Index step, Index count, std::byte* out) {
                         for (Index i = 0; i < count; ++i)
                             reinterpret_cast<T*>(out)[i] = make(own, first + i * step);
                     });
}

/// `makePairs` is one of the kernels in sampling.h.
template <class MakePairs>
View drawInPairs(const Key& identity, const Shape& shape, RandomState& state, MakePairs makePairs) {
    const Stream stream{state.seed, state.draws++};
    return generated(DType::Float64, shape, Key::digest(identity, stream.seed, stream.draw),
                     [=](Index first, Index step, Index count, std::byte* bytes) {
                         auto* out = reinterpret_cast<double*>(bytes);
                         for (Index i = 0; i < count;) {
                             const Index position = first + i * step;
                             const Index pairs = step == 1 && position % 2 == 0
                                                     ? std::min((count - i) / 2, mostPairsAtOnce)
                                                     : 0;
                             if (pairs > 0) {
                                 makePairs(stream, position / 2, pairs, out + i);
                                 i += 2 * pairs;
                             } else {
                                 std::array<double, 2> pair{};
                                 makePairs(stream, position / 2, 1, pair.data());
                                 out[i++] = pair[position % 2];
                             }
                         }
                     });
}

} // namespace

View drawUniform(const Shape& shape, RandomState& state, DType dtype) {
    const unsigned precision = dtype == DType::Float32    ? 24
                               : dtype == DType::Float16  ? 11
                               : dtype == DType::BFloat16 ? 8
                                                          : 53;
    return drawInPairs(Key::digest("uniform", precision), shape, state,
                       [precision](Stream stream, Index first, Index count, double* out) {
                           uniformPairs(stream, first, count, precision, out);
                       });
}

View drawStandardNormal(const Shape& shape, RandomState& state) {
    return drawInPairs(Key::digest("normal"), shape, state, normalPairs);
}

View drawTruncatedNormal(const Shape& shape, double low, double high, RandomState& state) {
    if (!(low < high))
        throw Error("the range is too narrow for its sigma");
    return draw(
        Key::digest("truncated", low, high), shape, state,
        [=](const RandomState& own, Index position) { return truncatedNormal(own, position, low, high); });
}

View drawBelow(const Shape& shape, Index limit, RandomState& state) {
    return draw(Key::digest("below", limit), shape, state, [limit](const RandomState& own, Index position) {
        return below(bitsAt(own, position), limit);
    });
}

View drawSortedSubset(Index limit, Index count, RandomState& state) {
    const RandomState own{state.seed, state.draws++};
    return computedWhole(DType::Int64, {count}, Key::digest("subset", limit, own.seed, own.draws), {},
                         [=](const std::vector<Elements>&, Buffer& out, Context& context) {
                             // Draws until enough are distinct. Past half, it is quicker to draw those that
                             // are left out.
                             const bool leavesOut = count > limit / 2;
                             Buffer scratch((leavesOut ? limit - count : 0) * itemSize(DType::Int64));
                             const std::span<Index> drawn = (leavesOut ? scratch : out).as<Index>();
                             Index position = 0;
                             for (auto distinctEnd = drawn.begin(); distinctEnd != drawn.end();
                                  distinctEnd = std::unique(drawn.begin(), drawn.end())) {
                                 context.checkpoint();
                                 std::generate(distinctEnd, drawn.end(),
                                               [&] { return below(bitsAt(own, position++), limit); });
                                 std::sort(distinctEnd, drawn.end());
                                 std::inplace_merge(drawn.begin(), distinctEnd, drawn.end());
                             }
                             if (leavesOut)
                                 std::ranges::generate(
                                     out.as<Index>(),
                                     [next = Index{0}, skipped = drawn.begin(), drawn]() mutable {
                                         for (; skipped != drawn.end() && *skipped == next; ++skipped)
                                             ++next;
                                         return next++;
                                     });
                         });
}

} // namespace tensorscope
