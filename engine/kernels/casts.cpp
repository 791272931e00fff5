#include "engine/kernels/casts.h"

#include "engine/kernels/loops.h"
#include "engine/kernels/registers.h"

#include <algorithm>
#include <cstring>

namespace tensorscope {
namespace {

template <class T>
void selectLoop(const std::byte* const* operands, std::byte* out, Index count) {
    const auto* __restrict condition = reinterpret_cast<const std::uint8_t*>(operands[0]);
    const auto* __restrict a = reinterpret_cast<const T*>(operands[1]);
    const auto* __restrict b = reinterpret_cast<const T*>(operands[2]);
    for (Index i = 0; i < count; ++i) {
        const T first = a[i];
        const T second = b[i];
        reinterpret_cast<T*>(out)[i] = condition[i] != 0 ? first : second;
    }
}

template <class From, class To>
struct Conversion {
    To operator()(From value) const { return convert<To>(value); }
};

#ifdef HALVES_IN_REGISTERS
/// A float that rounds to the same half as the double: it keeps a trace of the bits that are cut off.
struct RoundingToOdd {
    float operator()(double value) const {
        constexpr std::uint64_t cutOff = (1U << 29U) - 1;
        const auto bits = std::bit_cast<std::uint64_t>(value);
        return static_cast<float>(std::bit_cast<double>((bits | ((bits & cutOff) + cutOff)) & ~cutOff));
    }
};

template <class From, class To, Loop ToFloats, Loop FromFloats>
void throughFloats(const std::byte* const* operands, std::byte* out, Index count) {
    std::array<float, 512> floats;
    auto* between = reinterpret_cast<std::byte*>(floats.data());
    for (Index first = 0; first < count; first += std::ssize(floats)) {
        const Index length = std::min(std::ssize(floats), count - first);
        const std::byte* in = operands[0] + first * sizeof(From);
        ToFloats(&in, between, length);
        FromFloats(&between, out + first * sizeof(To), length);
    }
}
#endif

template <class From, class To>
Loop conversionLoop() {
#ifdef HALVES_IN_REGISTERS
    if constexpr ((std::same_as<From, Half> && std::same_as<To, float>) ||
                  (std::same_as<From, float> && std::same_as<To, Half>))
        return halfLoop<From, To>;
    else if constexpr (std::same_as<From, Half> && Ordered<To>)
        return throughFloats<Half, To, halfLoop<Half, float>, unaryLoop<Conversion<float, To>, float>>;
    else if constexpr (std::same_as<From, double> && std::same_as<To, Half>)
        return throughFloats<From, Half, unaryLoop<RoundingToOdd, From>, halfLoop<float, Half>>;
    else if constexpr (std::integral<From> && std::same_as<To, Half>)
        return throughFloats<From, Half, unaryLoop<Conversion<From, float>, From>, halfLoop<float, Half>>;
    else
#endif
        return unaryLoop<Conversion<From, To>, From>;
}

} // namespace

Loop selectionLoop(DType dtype) {
    return visitDType(dtype, []<class T>(T) -> Loop { return selectLoop<T>; });
}

Loop castLoop(DType from, DType to) {
    return visitDType(from, [&]<class From>(From) {
        return visitDType(to, []<class To>(To) { return conversionLoop<From, To>(); });
    });
}

} // namespace tensorscope
