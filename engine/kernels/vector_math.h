#pragma once

// Loops for functions that are computed on a whole register at once: by SLEEF, to within 1 ulp, or by
// glibc, to within 4, where SLEEF's are slow or do not cover every argument.

#include "engine/kernels/registers.h"
#include "engine/tensor/layout.h"

#include <algorithm>
#include <cstddef>
#include <cstring>
#include <numbers>

/// The two arguments of KernelTable::vectorized, for one of SLEEF's functions or for an overloaded one.
#define SLEEF(name)                                                                                          \
    vectorLoop<float, SLEEF_ON_FLOATS(name, u10)>, vectorLoop<double, SLEEF_ON_DOUBLES(name, u10)>
#define ON_REGISTERS(name)                                                                                   \
    vectorLoop<float, [](auto... x) -> decltype(name(x...)) { return name(x...); }>,                         \
        vectorLoop<double, [](auto... x) -> decltype(name(x...)) { return name(x...); }>

namespace tensorscope {

/// The tail is padded to a whole register, so that no digit depends on an element's position.
template <class T, auto Function>
void vectorLoop(const std::byte* const* operands, std::byte* out, Index count) {
    using Vector = std::conditional_t<sizeof(T) == sizeof(float), Floats, Doubles>;
    const auto apply = [&](std::size_t at, std::size_t bytes) {
        Vector values{};
        std::memcpy(&values, operands[0] + at, bytes);
        if constexpr (requires { Function(values); }) {
            values = Function(values);
        } else {
            Vector others{};
            std::memcpy(&others, operands[1] + at, bytes);
            values = Function(values, others);
        }
        std::memcpy(out + at, &values, bytes);
    };
    const std::size_t total = count * sizeof(T);
    std::size_t at = 0;
    for (; at + sizeof(Vector) <= total; at += sizeof(Vector))
        apply(at, sizeof(Vector));
    if (at < total)
        apply(at, total - at);
}

inline Floats exponential(Floats x) {
    return SLEEF_ON_FLOATS(exp, u10)(x);
}
inline Doubles exponential(Doubles x) {
    return SLEEF_ON_DOUBLES(exp, u10)(x);
}

template <class Vector>
using LaneOf = std::remove_cvref_t<decltype(std::declval<Vector>()[0])>;

template <class Vector>
Vector sigmoid(Vector x) {
    return 1 / (1 + exponential(-x));
}

template <class Vector>
Vector silu(Vector x) {
    return x / (1 + exponential(-x));
}

template <class Vector>
Vector gelu(Vector x) {
    return x * quickErfc(-x / std::numbers::sqrt2_v<LaneOf<Vector>>) / 2;
}

template <class Vector>
Vector geluByTanh(Vector x) {
    using T = LaneOf<Vector>;
    constexpr T rootOf8OverPi = 2 * std::numbers::sqrt2 * std::numbers::inv_sqrtpi;
    return x / (1 + exponential(-rootOf8OverPi * (x + T(0.044715) * x * x * x)));
}

/// A rational function in double precision: as exact as SLEEF's, and several times as fast.
inline float tanhOfFloat(float value) {
    // Lambert's continued fraction for half the angle, then the doubling formula.
    const double half = (value > 10 ? 10 : value < -10 ? -10 : value) / 2.0;
    const double s = half * half;
    const double above = half * (654729075 + s * (91891800 + s * (2837835 + s * (25740 + s * 55))));
    const double below = 654729075 + s * (310134825 + s * (18918900 + s * (315315 + s * (1485 + s))));
    return static_cast<float>(2 * above * below / (above * above + below * below));
}

} // namespace tensorscope
