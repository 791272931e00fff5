#include "engine/kernels/reducers.h"

#include "engine/kernels/arithmetic.h"
#include "engine/kernels/reducer_loops.h"

namespace tensorscope {
namespace {

template <class T>
using Double = std::conditional_t<Complex<T>, std::complex<double>, double>;
template <class T>
using Widest =
    std::conditional_t<Inexact<T>, Double<T>,
                       std::conditional_t<Integer<T> && std::is_unsigned_v<T>, std::uint64_t, std::int64_t>>;

template <class T, class Accumulator>
struct Adding {
    using State = Accumulator;
    static State identity() { return {}; }
    static State of(T value, Index) { return static_cast<State>(value); }
    static State combine(State a, State b) { return a + b; }
    static State result(State sum, Index) { return sum; }
};

template <class T>
struct Sum : Adding<T, Widest<T>> {};

template <class T>
struct Mean : Adding<T, Double<T>> {
    static Double<T> result(Double<T> sum, Index count) { return sum / static_cast<double>(count); }
};

template <class T>
struct Product : Adding<T, Widest<T>> {
    static Widest<T> identity() { return 1; }
    static Widest<T> combine(Widest<T> a, Widest<T> b) { return multiply(a, b); }
};

/// A value that loses to every other.
template <class T, bool Largest>
T worst() {
    if constexpr (Complex<T>)
        return {worst<typename T::value_type, Largest>(), worst<typename T::value_type, Largest>()};
    else if constexpr (std::floating_point<T>)
        return Largest ? -std::numeric_limits<T>::infinity() : std::numeric_limits<T>::infinity();
    else
        return Largest ? std::numeric_limits<T>::lowest() : std::numeric_limits<T>::max();
}

template <class T, bool Largest>
struct Extreme {
    using State = T;
    static T identity() { return worst<T, Largest>(); }
    static T of(T value, Index) { return value; }
    static T combine(T a, T b) { return Largest ? larger(a, b) : smaller(a, b); }
    static T result(T best, Index) { return best; }
};

/// The first NaN wins, else the first extreme.
template <class T, bool Largest>
struct PlaceOfExtreme {
    struct State {
        T value;
        Index position;
    };
    static State identity() { return {worst<T, Largest>(), std::numeric_limits<Index>::max()}; }
    static State of(T value, Index position) { return {value, position}; }
    static State combine(State a, State b) {
        if (isLess(a.value, b.value) || isLess(b.value, a.value))
            return isLess(a.value, b.value) == Largest ? b : a;
        if (isNan(a.value) != isNan(b.value))
            return isNan(a.value) ? a : b;
        return a.position < b.position ? a : b;
    }
    /// Finds the value first, since that alone vectorises.
    static State ofRun(const T* elements, Index length, Index position) {
        const T best = ReducerLoops<Extreme<T, Largest>, T>::foldRun(elements, length, position);
        const T* first = std::find_if(elements, elements + length,
                                      [best](T value) { return value == best || isNan(value); });
        return {*first, position + (first - elements)};
    }
    static Index result(State best, Index) { return best.position; }
};

} // namespace

Reducer reducerFor(Reduction reduction, DType dtype) {
    return visitDType(dtype, [&]<class Stored>(Stored) {
        using T = std::conditional_t<HalfFloat<Stored>, float, Stored>;
        switch (reduction) {
        case Reduction::Sum: return ReducerLoops<Sum<T>, T>::reducer("sum", false);
        case Reduction::Product: return ReducerLoops<Product<T>, T>::reducer("prod", false);
        case Reduction::Mean: return ReducerLoops<Mean<T>, T>::reducer("mean", false);
        case Reduction::Max: return ReducerLoops<Extreme<T, true>, T>::reducer("max", false);
        case Reduction::Min: return ReducerLoops<Extreme<T, false>, T>::reducer("min", false);
        case Reduction::ArgMax: return ReducerLoops<PlaceOfExtreme<T, true>, T>::reducer("argmax", true);
        case Reduction::ArgMin: break;
        }
        return ReducerLoops<PlaceOfExtreme<T, false>, T>::reducer("argmin", true);
    });
}

} // namespace tensorscope
