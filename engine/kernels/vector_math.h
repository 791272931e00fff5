#pragma once

// Loops for functions that SLEEF computes on a whole register at once, to within 1 ulp.

#include "engine/tensor/layout.h"

#include <sleef.h>

#include <algorithm>
#include <cstddef>
#include <cstring>

#if defined(__AVX512F__)
#define ON_FLOATS(name) Sleef_##name##f16_u10avx512f
#define ON_DOUBLES(name) Sleef_##name##d8_u10avx512f
#elif defined(__AVX2__)
#define ON_FLOATS(name) Sleef_##name##f8_u10avx2
#define ON_DOUBLES(name) Sleef_##name##d4_u10avx2
#else
#define ON_FLOATS(name) Sleef_##name##f4_u10
#define ON_DOUBLES(name) Sleef_##name##d2_u10
#endif

/// The two arguments of KernelTable::vectorized for one of SLEEF's functions.
#define SLEEF(name) vectorLoop<float, ON_FLOATS(name)>, vectorLoop<double, ON_DOUBLES(name)>

namespace tensorscope {

template <class Result, class Register>
Register registerOf(Result (*)(Register));

/// The tail is padded to a whole register, so that no digit depends on an element's position.
template <class T, auto Function>
void vectorLoop(const std::byte* const* operands, std::byte* out, Index count) {
    using Vector = decltype(registerOf(Function));
    const std::byte* in = operands[0];
    const auto apply = [&](std::size_t at, std::size_t bytes) {
        Vector values{};
        std::memcpy(&values, in + at, bytes);
        values = Function(values);
        std::memcpy(out + at, &values, bytes);
    };
    const std::size_t total = count * sizeof(T);
    std::size_t at = 0;
    for (; at + sizeof(Vector) <= total; at += sizeof(Vector))
        apply(at, sizeof(Vector));
    if (at < total)
        apply(at, total - at);
}

using Floats = decltype(registerOf(ON_FLOATS(exp)));
using Doubles = decltype(registerOf(ON_DOUBLES(exp)));

inline Floats sigmoidOfFloats(Floats x) {
    return 1 / (1 + ON_FLOATS(exp)(-x));
}
inline Doubles sigmoidOfDoubles(Doubles x) {
    return 1 / (1 + ON_DOUBLES(exp)(-x));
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
