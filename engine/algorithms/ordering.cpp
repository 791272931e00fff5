#include "engine/algorithms/ordering.h"

#include "engine/eval/buffer.h"
#include "engine/eval/elementwise.h"
#include "engine/eval/index_math.h"
#include "engine/eval/rows.h"
#include "engine/kernels/arithmetic.h"

#include <hwy/contrib/sort/vqsort.h>

#include <algorithm>
#include <numeric>

namespace tensorscope {
namespace {

template <class T>
using SortKey = std::conditional_t<sizeof(T) == 4, std::uint32_t, std::uint64_t>;

template <class T>
constexpr SortKey<T> signBit = SortKey<T>{1} << (8 * sizeof(T) - 1);

/// An unsigned number in the same order, which Highway can sort. NaN is the largest.
template <class T>
SortKey<T> keyOf(T value) {
    const auto bits = std::bit_cast<SortKey<T>>(value);
    if constexpr (std::floating_point<T>)
        return std::isnan(value) ? ~SortKey<T>{0} : (bits & signBit<T>) != 0 ? ~bits : bits | signBit<T>;
    else
        return std::is_signed_v<T> ? bits ^ signBit<T> : bits;
}

template <class T>
T valueOf(SortKey<T> key) {
    if constexpr (std::floating_point<T>)
        return std::bit_cast<T>((key & signBit<T>) != 0 ? key ^ signBit<T> : ~key);
    else
        return std::bit_cast<T>(std::is_signed_v<T> ? key ^ signBit<T> : key);
}

template <class Key>
void sortKeys(Key* keys, Index count) {
    thread_local const hwy::Sorter sorter;
    if (count < 40) // Highway takes longer to start
        std::sort(keys, keys + count);
    else
        sorter(keys, count, hwy::SortAscending());
}

template <class T>
void sortRow(const std::byte* row, Index length, std::byte* out, Context&) {
    const auto* values = reinterpret_cast<const T*>(row);
    auto* keys = reinterpret_cast<SortKey<T>*>(out);
    std::transform(values, values + length, keys, [](T value) { return keyOf(value); });
    sortKeys(keys, length);
    std::transform(keys, keys + length, keys,
                   [](SortKey<T> key) { return std::bit_cast<SortKey<T>>(valueOf<T>(key)); });
}

/// Each key has its position below it, which makes the order stable.
template <class T>
void orderRow(const T* values, Index length, Index* positions, bool descending) {
    const auto keyAt = [&](Index i) -> SortKey<T> {
        const SortKey<T> key = keyOf(static_cast<T>(values[i] + T{0})); // -0 equals 0
        return descending ? ~key : key;
    };
    if (sizeof(T) == 4 && length <= Index{1} << 32) {
        auto* pairs = reinterpret_cast<std::uint64_t*>(positions);
        for (Index i = 0; i < length; ++i)
            pairs[i] = std::uint64_t{keyAt(i)} << 32U | i;
        sortKeys(pairs, length);
        for (Index i = 0; i < length; ++i)
            pairs[i] &= 0xFFFF'FFFFU;
        return;
    }
    Buffer scratch(length * Index{sizeof(hwy::uint128_t)});
    const std::span pairs = scratch.as<hwy::uint128_t>();
    for (Index i = 0; i < length; ++i)
        pairs[i] = {static_cast<std::uint64_t>(i), keyAt(i)};
    sortKeys(pairs.data(), length);
    std::ranges::transform(pairs, positions, &hwy::uint128_t::lo);
}

/// By real part, then imaginary; numbers with a NaN come after all others.
void orderRow(const std::complex<double>* values, Index length, Index* positions, bool descending) {
    const auto keyAt = [&](Index i) {
        return std::tuple(isNan(values[i].real()), isNan(values[i].imag()), keyOf(values[i].real() + 0.0),
                          keyOf(values[i].imag() + 0.0));
    };
    std::iota(positions, positions + length, 0);
    std::stable_sort(positions, positions + length, [&](Index a, Index b) {
        return descending ? keyAt(b) < keyAt(a) : keyAt(a) < keyAt(b);
    });
}

/// Calls `visitor` with the view in a type of 32 or 64 bits that holds it exactly.
template <class Visitor>
View withRealKeys(const View& view, const Visitor& visitor) {
    switch (view.dtype()) {
    case DType::UInt32: return visitor(view, std::uint32_t{});
    case DType::Int64: return visitor(view, std::int64_t{});
    case DType::UInt64: return visitor(view, std::uint64_t{});
    case DType::Float64: return visitor(view, double{});
    default:
        return isInexact(view.dtype()) ? visitor(castTo(view, DType::Float32), float{})
                                       : visitor(castTo(view, DType::Int32), std::int32_t{});
    }
}

} // namespace

View sortedRows(const View& view) {
    if (kindOf(view.dtype()) == Kind::Complex)
        return takenAlong(view, sortingOrder(view), view.rank() - 1);
    return castTo(withRealKeys(view,
                               []<class T>(const View& rows, T) {
                                   return mapRows(rows, rows.dtype(), rows.shape().back(),
                                                  Key::digest("sort"), sortRow<T>, {"sort", Meaning::Sorted});
                               }),
                  view.dtype());
}

View sortingOrder(const View& view, bool descending) {
    const auto ordered = [descending]<class T>(const View& rows, T) {
        return mapRows(
            rows, DType::Int64, rows.shape().back(), Key::digest("argsort", descending),
            [descending](const std::byte* row, Index length, std::byte* out, Context&) {
                orderRow(reinterpret_cast<const T*>(row), length, reinterpret_cast<Index*>(out), descending);
            },
            descending ? RowFold{"argsort_descending", Meaning::DescendingOrder}
                       : RowFold{"argsort", Meaning::AscendingOrder});
    };
    return kindOf(view.dtype()) == Kind::Complex
               ? ordered(castTo(view, DType::Complex128), std::complex<double>{})
               : withRealKeys(view, ordered);
}

View accumulatedRows(const View& view, bool product) {
    const View rows = castTo(view, computeType(view.dtype()));
    const RowKernel kernel = visitDType(rows.dtype(), [product]<class Stored>(Stored) -> RowKernel {
        using T = std::conditional_t<HalfFloat<Stored>, float, Stored>;
        using Total =
            std::conditional_t<Complex<T>, std::complex<double>, std::conditional_t<Inexact<T>, double, T>>;
        return [product](const std::byte* row, Index length, std::byte* out, Context&) {
            Total total{};
            for (Index i = 0; i < length; ++i) {
                const auto next = static_cast<Total>(reinterpret_cast<const T*>(row)[i]);
                total = i == 0 ? next : product ? multiply(total, next) : static_cast<Total>(total + next);
                reinterpret_cast<T*>(out)[i] = static_cast<T>(total);
            }
        };
    });
    return castTo(
        mapRows(rows, rows.dtype(), rows.shape().back(), Key::digest("accumulate", product), kernel,
                product ? RowFold{"prod", Meaning::Product, true} : RowFold{"sum", Meaning::Sum, true}),
        view.dtype());
}

} // namespace tensorscope
