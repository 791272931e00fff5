#include "engine/cpu/ordering.h"

#include "engine/cpu/arithmetic.h"
#include "engine/eval/buffer.h"
#include "engine/eval/elementwise.h"
#include "engine/eval/rows.h"

#include <oneapi/tbb/parallel_sort.h>
#include <oneapi/tbb/task_group.h>

#include <algorithm>

namespace tensorscope {
namespace {

template <class T>
bool sortsBefore(T a, T b) {
    if constexpr (Complex<T>) {
        const auto rank = [](T z) { return 2 * int{isNan(z.real())} + int{isNan(z.imag())}; };
        if (rank(a) != rank(b))
            return rank(a) < rank(b);
        return a.real() < b.real() || (!(b.real() < a.real()) && a.imag() < b.imag());
    } else {
        return a < b || (isNan(b) && !isNan(a));
    }
}

/// Sorting is compiled for these few types only; the others convert to one of them exactly.
template <class Visitor>
View withSortable(const View& view, const Visitor& visitor) {
    switch (kindOf(view.dtype())) {
    case Kind::Bool:
    case Kind::Unsigned: return visitor(castTo(view, DType::UInt64), std::uint64_t{});
    case Kind::Signed: return visitor(castTo(view, DType::Int64), std::int64_t{});
    case Kind::Float: return visitor(castTo(view, DType::Float64), double{});
    case Kind::Complex: break;
    }
    return visitor(castTo(view, DType::Complex128), std::complex<double>{});
}

template <class Iterator, class Less>
void sortRange(Iterator begin, Iterator end, const Less& less) {
    constexpr Index worthThreads = 100'000;
    if (end - begin < worthThreads)
        std::sort(begin, end, less);
    else // a task of its own, so that no enclosing loop's failure can cut it short
        tbb::this_task_arena::isolate([&] {
            tbb::task_group_context isolated(tbb::task_group_context::isolated);
            tbb::task_group(isolated).run_and_wait([&] { tbb::parallel_sort(begin, end, less); });
        });
}

} // namespace

View sortedRows(const View& view) {
    return castTo(withSortable(view,
                               []<class T>(const View& rows, T) {
                                   return mapRows(
                                       rows, rows.dtype(), rows.shape().back(), Key::of("sort"),
                                       [](const std::byte* row, Index length, std::byte* out, Context&) {
                                           T* sorted = reinterpret_cast<T*>(out);
                                           std::copy_n(reinterpret_cast<const T*>(row), length, sorted);
                                           T* numbersEnd =
                                               std::partition(sorted, sorted + length, [](T value) {
                                                   return Complex<T> || !isNan(value);
                                               });
                                           sortRange(sorted, numbersEnd, [](T a, T b) {
                                               return Complex<T> ? sortsBefore(a, b) : isLess(a, b);
                                           });
                                       });
                               }),
                  view.dtype());
}

View sortingOrder(const View& view, bool descending) {
    return withSortable(view, [descending]<class T>(const View& rows, T) {
        return mapRows(rows, DType::Int64, rows.shape().back(), Key::of("argsort", descending),
                       [descending](const std::byte* row, Index length, std::byte* out, Context&) {
                           struct Item {
                               T value;
                               Index position;
                           };
                           Buffer scratch(length * Index{sizeof(Item)});
                           const std::span<Item> items = scratch.as<Item>();
                           for (Index i = 0; i < length; ++i)
                               items[i] = {reinterpret_cast<const T*>(row)[i], i};
                           sortRange(items.begin(), items.end(), [descending](const Item& a, const Item& b) {
                               const bool before = sortsBefore(a.value, b.value);
                               return before || sortsBefore(b.value, a.value) ? before != descending
                                                                              : a.position < b.position;
                           });
                           std::ranges::transform(items, reinterpret_cast<Index*>(out), &Item::position);
                       });
    });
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
    return castTo(mapRows(rows, rows.dtype(), rows.shape().back(), Key::of("accumulate", product), kernel),
                  view.dtype());
}

} // namespace tensorscope
