#pragma once

// All that is particular to x86-64, for the level that this kernel library is built for. See registers.h.

#include "engine/tensor/element.h"
#include "engine/tensor/layout.h"

#include <immintrin.h>
#include <sleef.h>

#include <cstring>

#if defined(__AVX512F__)
#define SLEEF_ON_FLOATS(name, error) Sleef_##name##f16_##error##avx512f
#define SLEEF_ON_DOUBLES(name, error) Sleef_##name##d8_##error##avx512f
#define GLIBC_ON_FLOATS "_ZGVeN16"
#define GLIBC_ON_DOUBLES "_ZGVeN8"
#elif defined(__AVX2__)
#define SLEEF_ON_FLOATS(name, error) Sleef_##name##f8_##error##avx2
#define SLEEF_ON_DOUBLES(name, error) Sleef_##name##d4_##error##avx2
#define GLIBC_ON_FLOATS "_ZGVdN8"
#define GLIBC_ON_DOUBLES "_ZGVdN4"
#else
#define SLEEF_ON_FLOATS(name, error) Sleef_##name##f4_##error
#define SLEEF_ON_DOUBLES(name, error) Sleef_##name##d2_##error
#define GLIBC_ON_FLOATS "_ZGVbN4"
#define GLIBC_ON_DOUBLES "_ZGVbN2"
#endif

namespace tensorscope {

template <class Result, class Register>
Register registerOf(Result (*)(Register));
using Floats = decltype(registerOf(SLEEF_ON_FLOATS(exp, u10)));
using Doubles = decltype(registerOf(SLEEF_ON_DOUBLES(exp, u10)));

using Lanes [[gnu::vector_size(sizeof(Doubles))]] = std::uint64_t;

// glibc declares these only under -ffast-math, and the compiler would then finish each loop with the
// scalar function, whose digits differ.
#define FROM_GLIBC(name, symbol)                                                                             \
    Floats name(Floats) asm(GLIBC_ON_FLOATS "v_" #symbol "f");                                               \
    Doubles name(Doubles) asm(GLIBC_ON_DOUBLES "v_" #symbol)
FROM_GLIBC(quickAcosh, acosh);
FROM_GLIBC(quickAsinh, asinh);
FROM_GLIBC(quickAtanh, atanh);
FROM_GLIBC(quickCos, cos);
FROM_GLIBC(quickCosh, cosh);
FROM_GLIBC(quickErf, erf);
FROM_GLIBC(quickErfc, erfc);
FROM_GLIBC(quickLog, log);
FROM_GLIBC(quickLog1p, log1p);
FROM_GLIBC(quickSin, sin);
FROM_GLIBC(quickSinh, sinh);
Floats quickAtan2(Floats, Floats) asm(GLIBC_ON_FLOATS "vv_atan2f");
Doubles quickAtan2(Doubles, Doubles) asm(GLIBC_ON_DOUBLES "vv_atan2");

inline Lanes productOfLowHalves(Lanes a, Lanes b) {
#if defined(__AVX512F__)
    return Lanes(_mm512_mul_epu32(__m512i(a), __m512i(b)));
#elif defined(__AVX2__)
    return Lanes(_mm256_mul_epu32(__m256i(a), __m256i(b)));
#else
    return Lanes(_mm_mul_epu32(__m128i(a), __m128i(b)));
#endif
}

#ifdef __F16C__
#define HALVES_IN_REGISTERS
template <class From, class To>
void halfLoop(const std::byte* const* operands, std::byte* out, Index count) {
    constexpr Index width = 8;
    const auto apply = [in = operands[0], out](Index first, Index length) {
        __m128i halves{};
        __m256 floats{};
        if constexpr (std::same_as<From, Half>) {
            std::memcpy(&halves, in + first * sizeof(From), length * sizeof(From));
            floats = _mm256_cvtph_ps(halves);
            std::memcpy(out + first * sizeof(To), &floats, length * sizeof(To));
        } else {
            std::memcpy(&floats, in + first * sizeof(From), length * sizeof(From));
            halves = _mm256_cvtps_ph(floats, _MM_FROUND_TO_NEAREST_INT);
            std::memcpy(out + first * sizeof(To), &halves, length * sizeof(To));
        }
    };
    for (Index first = 0; first + width <= count; first += width)
        apply(first, width);
    if (count % width != 0)
        apply(count / width * width, count % width);
}
#endif

} // namespace tensorscope
