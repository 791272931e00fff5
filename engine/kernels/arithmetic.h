#pragma once

// Operations on single elements where C++'s answer is not NumPy's, or is undefined.

#include "engine/support/error.h"
#include "engine/tensor/element.h"

namespace tensorscope {

template <class T>
T multiply(T a, T b) {
    if constexpr (Complex<T>) // without the standard's slow recovery of infinities
        return {a.real() * b.real() - a.imag() * b.imag(), a.real() * b.imag() + a.imag() * b.real()};
    else if constexpr (std::same_as<T, bool>)
        return a && b;
    else
        return static_cast<T>(a * b);
}

/// Takes the sign of the divisor. An integer divided by zero gives zero.
template <Real T>
T floorRemainder(T a, T b) {
    if constexpr (Integer<T>) {
        if (b == 0 || (std::is_signed_v<T> && b == static_cast<T>(-1)))
            return 0;
        const auto rest = static_cast<T>(a % b);
        return rest != 0 && std::cmp_less(rest, 0) != std::cmp_less(b, 0) ? static_cast<T>(rest + b) : rest;
    } else {
        const T rest = std::fmod(a, b);
        if (rest == 0)
            return std::copysign(T{0}, b);
        return b != 0 && (rest < 0) != (b < 0) ? rest + b : rest;
    }
}

template <Real T>
T floorDivide(T a, T b) {
    if constexpr (Integer<T>) {
        if (b == 0)
            return 0;
        if (std::is_signed_v<T> && b == static_cast<T>(-1))
            return static_cast<T>(-a);
        return static_cast<T>(a / b - (a % b != 0 && std::cmp_less(a, 0) != std::cmp_less(b, 0) ? 1 : 0));
    } else {
        if (b == 0)
            return a / b;
        // From the exact remainder, since floor(a / b) is one too high when the division rounds up.
        const T rest = std::fmod(a, b);
        const T quotient = (a - rest) / b - (rest != 0 && (rest < 0) != (b < 0) ? 1 : 0);
        return quotient == 0 ? std::copysign(T{0}, a / b) : std::ceil(quotient - T{0.5});
    }
}

template <class T, class Exponent>
T powerBySquaring(T base, Exponent exponent) {
    T result = 1;
    for (bool first = true; exponent > 0; exponent /= 2) {
        if (exponent % 2 == 1)
            result = std::exchange(first, false) ? base : multiply(result, base);
        base = multiply(base, base);
    }
    return result;
}

template <Number T>
T power(T a, T b) {
    if constexpr (Integer<T>) {
        if (std::cmp_less(b, 0))
            throw Error("integers cannot be raised to the negative power {}; convert them to floats", b);
        return powerBySquaring(a, b);
    } else if constexpr (Complex<T>) {
        if (b.imag() == 0 && std::abs(b.real()) < 100 && b.real() == std::trunc(b.real())) {
            const T product = powerBySquaring(a, static_cast<int>(std::abs(b.real())));
            return b.real() < 0 ? T{1} / product : product;
        }
        return a == T{} && b.real() > 0 ? T{} : std::pow(a, b);
    } else {
        return b == 2 ? a * a : std::pow(a, b);
    }
}

template <class T>
auto magnitude(T a) {
    if constexpr (Inexact<T>)
        return std::abs(a);
    else if constexpr (std::is_signed_v<T>)
        return static_cast<T>(a < 0 ? -a : a);
    else
        return a;
}

template <Real T>
T truncatedRemainder(T a, T b) {
    if constexpr (Integer<T>)
        return b == 0 || (std::is_signed_v<T> && b == static_cast<T>(-1)) ? 0 : static_cast<T>(a % b);
    else
        return std::fmod(a, b);
}

template <Number T>
T sign(T a) {
    if constexpr (Complex<T>)
        return a == T{} ? a : a / std::abs(a);
    else
        return isNan(a) ? a : static_cast<T>(int{a > 0} - int{isLess(a, T{0})});
}

template <class T>
T conjugate(T a) {
    if constexpr (Complex<T>)
        return std::conj(a);
    else
        return a;
}

template <std::integral T>
T inverted(T a) {
    if constexpr (Integer<T>)
        return static_cast<T>(~a);
    else
        return !a;
}

/// Whether C++ defines a shift by that many places.
template <Integer T>
bool isShift(T places) {
    return static_cast<std::uint64_t>(places) < 8 * sizeof(T);
}

/// Integers are whole already.
template <class T, class Round>
T roundedWith(T a, const Round& round) {
    if constexpr (Complex<T>)
        return {round(a.real()), round(a.imag())};
    else if constexpr (Inexact<T>)
        return round(a);
    else
        return a;
}

/// Whether `b` takes the place of `a` as the extreme. NaN wins.
template <class T>
bool isBeaten(T a, T b, bool isBetter) {
    if constexpr (Complex<T>)
        return isBetter || (isNan(b) && !isNan(a));
    else
        return isBetter | isNan(b); // without a branch, so that it vectorises
}

template <class T>
T larger(T a, T b) {
    return isBeaten(a, b, isLess(a, b)) ? b : a;
}

template <class T>
T smaller(T a, T b) {
    return isBeaten(a, b, isLess(b, a)) ? b : a;
}

} // namespace tensorscope
