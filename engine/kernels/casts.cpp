#include "engine/kernels/casts.h"

#include "engine/kernels/loops.h"

#ifdef __F16C__
#include <immintrin.h>
#endif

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

#ifdef __F16C__
template <class From, class To>
void halfLoop(const std::byte* const* operands, std::byte* out, Index count) {
    constexpr Index width = 8;
    const auto apply = [&](Index first, Index length) {
        __m128i halves{};
        __m256 floats{};
        if constexpr (std::same_as<From, Half>) {
            std::memcpy(&halves, operands[0] + first * sizeof(From), length * sizeof(From));
            floats = _mm256_cvtph_ps(halves);
            std::memcpy(out + first * sizeof(To), &floats, length * sizeof(To));
        } else {
            std::memcpy(&floats, operands[0] + first * sizeof(From), length * sizeof(From));
            halves = _mm256_cvtps_ph(floats, _MM_FROUND_TO_NEAREST_INT);
            std::memcpy(out + first * sizeof(To), &halves, length * sizeof(To));
        }
    };
    for (Index first = 0; first + width <= count; first += width)
        apply(first, width);
    apply(count / width * width, count % width);
}
#endif

} // namespace

Loop selectionLoop(DType dtype) {
    return visitDType(dtype, []<class T>(T) -> Loop { return selectLoop<T>; });
}

Loop castLoop(DType from, DType to) {
#ifdef __F16C__
    if (std::min(from, to) == DType::Float16 && std::max(from, to) == DType::Float32)
        return from == DType::Float16 ? halfLoop<Half, float> : halfLoop<float, Half>;
#endif
    return visitDType(from, [&]<class From>(From) {
        return visitDType(to, []<class To>(To) -> Loop {
            constexpr auto conversion = [](From value) { return convert<To>(value); };
            return unaryLoop<decltype(conversion), From>;
        });
    });
}

} // namespace tensorscope
