#pragma once

// Operations on single elements where C++'s answer is not NumPy's, or is undefined.

#include "engine/support/error.h"
#include "engine/tensor/element.h"

#include <numbers>

namespace tensorscope {

// && and || without the branch, which would keep a loop from vectorising.
inline bool both(bool a, bool b) {
    return a & b;
}
inline bool either(bool a, bool b) {
    return a | b;
}

template <class T>
T multiply(T a, T b) {
    if constexpr (Complex<T>) // without the standard's slow recovery of infinities
        return {a.real() * b.real() - a.imag() * b.imag(), a.real() * b.imag() + a.imag() * b.real()};
    else if constexpr (std::same_as<T, bool>)
        return a && b;
    else
        return static_cast<T>(a * b);
}

/// 1 in place of the divisors that C++ cannot take: 0, and -1 for the lowest number.
template <Integer T>
T safeDivisor(T b) {
    return b == 0 || (std::is_signed_v<T> && b == static_cast<T>(-1)) ? 1 : b;
}

template <Integer T>
T truncatedQuotient(T a, T divisor) {
    if constexpr (sizeof(T) <= 4) // as exact, and it vectorises
        return static_cast<T>(static_cast<double>(a) / divisor);
    else
        return a / divisor;
}

/// Takes the sign of the dividend. An integer divided by zero gives zero.
template <Real T>
T truncatedRemainder(T a, T b) {
    if constexpr (Integer<T>)
        return static_cast<T>(a - truncatedQuotient(a, safeDivisor(b)) * safeDivisor(b));
    else
        return std::fmod(a, b);
}

/// As truncatedRemainder, in a way that vectorises; NaN where the quotient is too large to be exact.
template <std::floating_point T>
T quickRemainder(T a, T b) {
    const T quotient = std::trunc(a / b);
    const T rest = std::fma(-quotient, b, a);
    const T mended = rest + (rest * std::copysign(T{1}, a) < 0 ? std::copysign(b, a) : 0);
    return std::abs(quotient) * std::numeric_limits<T>::epsilon() < 1 ? std::copysign(mended, a) : NAN;
}

/// Whether dividing towards zero, which left `rest`, gave one more than rounding down.
template <Real T>
bool wasRoundedUp(T rest, T b) {
    return either(both(isLess(rest, T{0}), isLess(T{0}, b)), both(isLess(T{0}, rest), isLess(b, T{0})));
}

/// Takes the sign of the divisor. `rest` is the truncated remainder.
template <Real T>
T floorRemainder(T b, T rest) {
    const auto moved = static_cast<T>(wasRoundedUp(rest, b) ? rest + b : rest);
    if constexpr (Integer<T>)
        return moved;
    else
        return std::copysign(moved, b);
}

/// From the truncated remainder, since floor(a / b) is one too high when the division rounds up.
template <Real T>
T floorDivide(T a, T b, T rest) {
    const T excess = wasRoundedUp(rest, b) ? 1 : 0;
    if constexpr (Integer<T>) {
        const auto quotient = static_cast<T>(truncatedQuotient(a, safeDivisor(b)) - excess);
        return b == safeDivisor(b) ? quotient : static_cast<T>(a * b); // b is then 0 or -1
    } else {
        const T plain = a / b;
        const T quotient = (a - rest) / b - excess;
        const T below = std::floor(quotient);
        const T whole =
            quotient == 0 ? std::copysign(T{0}, plain) : below + (quotient - below > T{0.5} ? 1 : 0);
        return b == 0 ? plain : whole;
    }
}

/// As std::hypot, in a way that vectorises; NaN where the squares leave the range of a double.
template <std::floating_point T>
T quickHypot(T a, T b) {
    const double squares = double{a} * a + double{b} * b;
    const bool isSafe = sizeof(T) < sizeof(double) || ((squares > 1e-280) & (squares < 1e280));
    return static_cast<T>(isSafe ? std::sqrt(squares) : NAN);
}

template <Inexact T>
auto angleOf(T a) {
    if constexpr (Complex<T>)
        return std::arg(a);
    else
        return isNan(a) ? a : std::copysign(T{1}, a) < 0 ? std::numbers::pi_v<T> : T{0};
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

/// C++ defines a shift only by fewer places than there are bits.
template <Integer T>
T shifted(T a, T places, bool left) {
    constexpr T most = 8 * sizeof(T) - 1;
    const bool isDefined = static_cast<std::make_unsigned_t<T>>(places) <= static_cast<unsigned>(most);
    const auto moved = static_cast<T>(left ? a << (places & most) : a >> (places & most));
    return isDefined ? moved : static_cast<T>(!left && isLess(a, T{0}) ? -1 : 0);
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
