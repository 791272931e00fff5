#pragma once

// The C++ type of each dtype, for code that loops over elements.

#include "engine/tensor/dtype.h"

#include <bit>
#include <cmath>
#include <complex>
#include <limits>
#include <tuple>
#include <type_traits>
#include <utility>

namespace tensorscope {

struct Half {
    std::uint16_t bits;
};
struct BFloat16 {
    std::uint16_t bits;
};

float widen(Half value);
inline float widen(BFloat16 value) {
    return std::bit_cast<float>(std::uint32_t{value.bits} << 16U);
}
Half toHalf(double value);
BFloat16 toBFloat16(double value);

/// In the order of DType.
using ElementTypes = std::tuple<bool, std::int8_t, std::int16_t, std::int32_t, std::int64_t, std::uint8_t,
                                std::uint16_t, std::uint32_t, std::uint64_t, Half, BFloat16, float, double,
                                std::complex<float>, std::complex<double>>;

template <class T>
concept HalfFloat = std::same_as<T, Half> || std::same_as<T, BFloat16>;
template <class T>
concept Complex = std::same_as<T, std::complex<float>> || std::same_as<T, std::complex<double>>;
template <class T>
concept Integer = std::integral<T> && !std::same_as<T, bool>;
template <class T>
concept Real = Integer<T> || std::floating_point<T>;
template <class T>
concept Ordered = std::is_arithmetic_v<T>;
template <class T>
concept Inexact = std::floating_point<T> || Complex<T>;
template <class T>
concept Number = Real<T> || Complex<T>;

template <class T, std::size_t Position = 0>
constexpr DType dtypeFor() {
    if constexpr (std::same_as<T, std::tuple_element_t<Position, ElementTypes>>)
        return static_cast<DType>(Position);
    else
        return dtypeFor<T, Position + 1>();
}

/// Calls `visitor` with a zero of the dtype's C++ type.
template <std::size_t Position = 0, class Visitor>
decltype(auto) visitDType(DType dtype, const Visitor& visitor) {
    if constexpr (Position + 1 < dtypeCount) {
        if (std::to_underlying(dtype) != Position)
            return visitDType<Position + 1>(dtype, visitor);
    }
    return visitor(std::tuple_element_t<Position, ElementTypes>{});
}

template <class T>
bool isNan(T value) {
    if constexpr (Complex<T>)
        return std::isnan(value.real()) || std::isnan(value.imag());
    else if constexpr (std::floating_point<T>)
        return std::isnan(value);
    else
        return false;
}

/// NumPy's order: complex numbers compare by real part, then imaginary; NaN is unordered.
template <class T>
bool isLess(T a, T b) {
    if constexpr (Complex<T>)
        return !isNan(a) && !isNan(b) &&
               (a.real() < b.real() || (a.real() == b.real() && a.imag() < b.imag()));
    else
        return a < b;
}

/// C++ leaves floats outside an integer's range undefined; this gives what NumPy does on x86-64.
template <Integer To, std::floating_point From>
To truncateToInteger(From value) {
    using Via =
        std::conditional_t<(sizeof(To) < 4 || std::same_as<To, std::int32_t>), std::int32_t, std::int64_t>;
    constexpr Via lowest = std::numeric_limits<Via>::min();
    constexpr From limit = -static_cast<From>(lowest);
    if constexpr (std::same_as<To, std::uint64_t>) {
        if (value >= limit)
            return value < 2 * limit ? static_cast<To>(value) : 0;
    }
    return static_cast<To>(value >= -limit && value < limit ? static_cast<Via>(value) : lowest);
}

/// One element of `astype`.
template <class To, class From>
To convert(From value) {
    if constexpr (std::same_as<To, From>)
        return value;
    else if constexpr (HalfFloat<From>)
        return convert<To>(widen(value));
    else if constexpr (std::same_as<To, bool>)
        return value != From{};
    else if constexpr (Complex<To> && Complex<From>)
        return To(value);
    else if constexpr (Complex<From>)
        return convert<To>(value.real());
    else if constexpr (Complex<To>)
        return To(static_cast<typename To::value_type>(value));
    else if constexpr (std::same_as<To, Half>)
        return toHalf(static_cast<double>(value));
    else if constexpr (std::same_as<To, BFloat16>)
        return toBFloat16(static_cast<double>(value));
    else if constexpr (Integer<To> && std::floating_point<From>)
        return truncateToInteger<To>(value);
    else
        return static_cast<To>(value);
}

} // namespace tensorscope
