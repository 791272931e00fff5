#include "engine/kernels/reducers.h"

#include "engine/kernels/arithmetic.h"
#include "engine/kernels/reducer_loops.h"

namespace tensorscope {
namespace {

// GCC 16.2 crashes on `static constexpr OpenCl openCl{…}` in a template, so the type stands on the right.
using OpenCl = Reducer::OpenClForm;

template <class T>
using Double = std::conditional_t<Complex<T>, std::complex<double>, double>;
template <class T>
using Widest =
    std::conditional_t<Inexact<T>, Double<T>,
                       std::conditional_t<Integer<T> && std::is_unsigned_v<T>, std::uint64_t, std::int64_t>>;

template <class T, class Accumulator = Widest<T>>
struct Sum {
    using State = Accumulator;
    static State identity() { return {}; }
    static State stateOf(T value) { return static_cast<State>(value); }
    static State combine(State a, State b) { return a + b; }
    static State result(State sum, Index) { return sum; }
    static constexpr auto openCl = OpenCl{"A + B"};
};

template <class T>
struct Mean : Sum<T, Double<T>> {
    static Double<T> result(Double<T> sum, Index count) { return sum / static_cast<double>(count); }
    static constexpr auto openCl = OpenCl{.combine = "a + b", .result = "a / b"};
};

template <class T>
struct Product : Sum<T> {
    static Widest<T> identity() { return 1; }
    static Widest<T> combine(Widest<T> a, Widest<T> b) { return multiply(a, b); }
    static constexpr auto openCl = OpenCl{"A * B"};
};

template <class T>
struct SumOfSquares : Sum<T> {
    static double stateOf(double value) { return value * value; }
    static constexpr auto openCl = OpenCl{"a + b", "(double)a * a"};
};

template <class T>
struct NanSum : Sum<T> {
    static double stateOf(T value) { return isNan(double{value}) ? 0.0 : value; }
    static constexpr auto openCl = OpenCl{"a + b", "a != a ? 0 : a"};
};

template <class T>
struct NanCount : Sum<T> {
    static double stateOf(T value) { return isNan(value) ? T{0} : T{1}; }
    static constexpr auto openCl = OpenCl{"a + b", "a == a"};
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
    static T stateOf(T value) { return value; }
    static T combine(T a, T b) { return Largest ? larger(a, b) : smaller(a, b); }
    static T result(T best, Index) { return best; }
    static constexpr auto openCl = OpenCl{Largest ? "a < b || b != b ? b : a" : "b < a || b != b ? b : a"};
};

template <bool Any>
struct Truth : Extreme<std::int8_t, Any> {
    static std::int8_t identity() { return Any ? 0 : 1; }
};

template <class T, bool Largest>
struct NanExtreme : Extreme<T, Largest> {
    static T identity() { return std::numeric_limits<T>::quiet_NaN(); }
    static T combine(T a, T b) { return either(Largest ? b <= a : a <= b, isNan(b)) ? a : b; }
    static constexpr auto openCl = OpenCl{Largest ? "fmax(a, b)" : "fmin(a, b)"};
};

/// The first NaN wins, else the first extreme. The value is found first, since that alone vectorises.
template <class T, bool Largest>
struct PlaceOfExtreme {
    using Values = ReducerLoops<Extreme<T, Largest>, T>;
    struct State {
        T value;
        Index position;
    };
    static State identity() { return {worst<T, Largest>(), std::numeric_limits<Index>::max()}; }
    static State combine(State a, State b) {
        if (isLess(a.value, b.value) || isLess(b.value, a.value))
            return isLess(a.value, b.value) == Largest ? b : a;
        if (isNan(a.value) != isNan(b.value))
            return isNan(a.value) ? a : b;
        return a.position < b.position ? a : b;
    }
    static Index result(State best, Index) { return best.position; }
    static constexpr auto openCl =
        OpenCl{Largest ? "a < b || (b != b && a == a)" : "b < a || (b != b && a == a)"};

    static bool matches(T value, T best) { return either(value == best, isNan(value)); }

    static State ofRun(const T* elements, Index length, Index position) {
        constexpr Index group = 64;
        const T best = Values::foldRun(elements, length);
        Index first = 0;
        for (; first + group < length; first += group) {
            std::conditional_t<sizeof(T) == 8, Index, int> found = 0;
            for (Index i = 0; i < group; ++i)
                found |= matches(elements[first + i], best) ? 1 : 0;
            if (found != 0)
                break;
        }
        while (!matches(elements[first], best))
            ++first;
        return {elements[first], position + first};
    }

    static void ofColumns(State* states, Index count, const T* elements, Index length, Index position) {
        constexpr Index group = 256;
        std::array<T, group> best;
        for (Index first = 0; first < count; first += group, states += group, elements += group) {
            const Index width = std::min(group, count - first);
            best.fill(worst<T, Largest>());
            Values::foldLanes(best.data(), width, elements, length, count);
            for (Index column = 0; column < width; ++column) {
                if (isLess(Largest ? best[column] : states[column].value,
                           Largest ? states[column].value : best[column]))
                    continue;
                Index row = 0;
                while (!matches(elements[row * count + column], best[column]))
                    ++row;
                states[column] = combine(states[column], {elements[row * count + column], position + row});
            }
        }
    }
};

template <std::floating_point T>
Reducer floatReducerFor(Reduction reduction) {
    switch (reduction) {
    case Reduction::SumOfSquares:
        return ReducerLoops<SumOfSquares<T>, T>::reducer("sum of squares", Meaning::SumOfSquares);
    case Reduction::NanSum: return ReducerLoops<NanSum<T>, T>::reducer("nansum", Meaning::Other);
    case Reduction::NanCount: return ReducerLoops<NanCount<T>, T>::reducer("count", Meaning::Other);
    case Reduction::NanMax:
        return ReducerLoops<NanExtreme<T, true>, T>::reducer("nanmax", Meaning::LargestNumber);
    default: return ReducerLoops<NanExtreme<T, false>, T>::reducer("nanmin", Meaning::SmallestNumber);
    }
}

} // namespace

Reducer reducerFor(Reduction reduction, DType dtype) {
    if (dtype == DType::Bool) { // as bytes, which vectorise
        Reducer reducer = reduction == Reduction::Max
                              ? ReducerLoops<Truth<true>, std::int8_t>::reducer("max", Meaning::Largest)
                          : reduction == Reduction::Min
                              ? ReducerLoops<Truth<false>, std::int8_t>::reducer("min", Meaning::Smallest)
                              : reducerFor(reduction, DType::Int8);
        reducer.result = reducer.result == DType::Int8 ? DType::Bool : reducer.result;
        return reducer;
    }
    return visitDType(dtype, [&]<class Stored>(Stored) {
        using T = std::conditional_t<HalfFloat<Stored> || std::same_as<Stored, bool>, float, Stored>;
        switch (reduction) {
        case Reduction::Sum: return ReducerLoops<Sum<T>, T>::reducer("sum", Meaning::Sum);
        case Reduction::Product: return ReducerLoops<Product<T>, T>::reducer("prod", Meaning::Product);
        case Reduction::Mean: return ReducerLoops<Mean<T>, T>::reducer("mean", Meaning::Mean);
        case Reduction::Max: return ReducerLoops<Extreme<T, true>, T>::reducer("max", Meaning::Largest);
        case Reduction::Min: return ReducerLoops<Extreme<T, false>, T>::reducer("min", Meaning::Smallest);
        case Reduction::ArgMax:
            return ReducerLoops<PlaceOfExtreme<T, true>, T>::reducer("argmax", Meaning::PlaceOfLargest);
        case Reduction::ArgMin:
            return ReducerLoops<PlaceOfExtreme<T, false>, T>::reducer("argmin", Meaning::PlaceOfSmallest);
        default: return floatReducerFor<std::conditional_t<std::same_as<T, float>, float, double>>(reduction);
        }
    });
}

} // namespace tensorscope
