#include "engine/cpu/random.h"

#include "engine/eval/sources.h"

#include <Random123/philox.h>

#include <cmath>
#include <numbers>
#include <utility>

namespace tensorscope {
namespace {

using Pair = std::array<double, 2>;

/// One Philox block gives two neighbouring elements.
Pair uniformPair(const RandomState& draw, Index block) {
    const auto low = [](std::uint64_t bits) { return static_cast<std::uint32_t>(bits); };
    const r123::Philox4x32::ctr_type counter{{low(block), low(block >> 32), draw.draws, 0}};
    const auto bits = r123::Philox4x32()(counter, {{low(draw.seed), low(draw.seed >> 32U)}});
    const auto fraction = [](std::uint64_t high, std::uint64_t rest) {
        return static_cast<double>((high << 21U) | (rest >> 11U)) * 0x1p-53;
    };
    return {fraction(bits[0], bits[1]), fraction(bits[2], bits[3])};
}

/// Box and Muller's transform.
Pair normalPair(const RandomState& draw, Index block) {
    const auto [u, v] = uniformPair(draw, block);
    const double radius = std::sqrt(-2 * std::log(1 - u));
    return {radius * std::cos(2 * std::numbers::pi * v), radius * std::sin(2 * std::numbers::pi * v)};
}

View draw(std::string_view name, Pair (*pairAt)(const RandomState&, Index), const Shape& shape,
          RandomState& state) {
    const RandomState own{state.seed, state.draws++};
    return generated(DType::Float64, shape, Key::of(name, own.seed, own.draws),
                     [=](Index first, Index step, Index count, std::byte* out) {
                         Pair pair{};
                         for (Index i = 0, held = -1; i < count; ++i) {
                             const Index position = first + i * step;
                             if (std::exchange(held, position / 2) != position / 2)
                                 pair = pairAt(own, held);
                             reinterpret_cast<double*>(out)[i] = pair[position % 2];
                         }
                     });
}

} // namespace

View drawUniform(const Shape& shape, RandomState& state) {
    return draw("uniform", uniformPair, shape, state);
}

View drawStandardNormal(const Shape& shape, RandomState& state) {
    return draw("normal", normalPair, shape, state);
}

} // namespace tensorscope
