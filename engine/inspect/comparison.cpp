#include "engine/inspect/comparison.h"

#include "engine/eval/elementwise.h"
#include "engine/eval/sources.h"
#include "engine/explain/choice.h"
#include "engine/explain/explanation.h"
#include "engine/inspect/scan.h"
#include "engine/sparse/algebra.h"
#include "engine/sparse/convert.h"
#include "engine/tensor/number_text.h"
#include "engine/values/table.h"

#include <cmath>
#include <complex>
#include <cstring>

namespace tensorscope {
namespace {

void merge(Comparison& total, const Comparison& part) {
    const Index differing = total.differing + part.differing;
    const double finite = std::max(total.largestFiniteError, part.largestFiniteError);
    if (part.differing > 0 && (total.differing == 0 || part.largestError > total.largestError ||
                               (part.largestError == total.largestError && part.place < total.place)))
        total = part;
    total.differing = differing;
    total.largestFiniteError = finite;
}

/// Nothing if they agree.
template <class Number>
std::optional<double> errorBetween(Number a, Number b, Tolerance tolerance) {
    if (a == b || (a != a && b != b)) // NOLINT(misc-redundant-expression): true for NaN
        return std::nullopt;
    const auto distance = static_cast<double>(std::abs(a - b));
    if (!std::isfinite(distance))
        return HUGE_VAL;
    return distance > tolerance.absolute + tolerance.relative * static_cast<double>(std::abs(b))
               ? std::optional(distance)
               : std::nullopt;
}

/// A long double holds any 64-bit integer.
long double exactly(const Scalar& value) {
    return isInexact(value.dtype()) ? static_cast<long double>(value.real())
                                    : static_cast<long double>(value.integer());
}

/// `pairAt(i)` gives two numbers of one type, in which they can be subtracted exactly enough.
template <class PairAt>
Comparison comparePairs(const BlockGrid::Block& block, Tolerance tolerance, const PairAt& pairAt) {
    Comparison result;
    Index worst = 0;
    for (Index i = 0, count = elementCount(block.extent); i < count; ++i) {
        const auto [a, b] = pairAt(i);
        const double error = errorBetween(a, b, tolerance).value_or(0);
        if (error == 0)
            continue;
        result.largestFiniteError = std::max(result.largestFiniteError, std::isfinite(error) ? error : 0);
        if (result.differing++ == 0 || error > result.largestError) {
            result.largestError = error;
            worst = i;
        }
    }
    result.place = coordinatesIn(block, worst);
    return result;
}

Comparison compareDense(const View& first, const View& second, Tolerance tolerance, Context& context) {
    const bool isComplex = kindOf(first.dtype()) == Kind::Complex || kindOf(second.dtype()) == Kind::Complex;
    const bool areFloats = first.dtype() == DType::Float32 && second.dtype() == DType::Float32;
    const auto widened = [&](const View& view) {
        const bool keeps =
            areFloats || (isInteger(view.dtype()) && itemSize(view.dtype()) == 8 && !isComplex);
        return keeps ? view : castTo(view, isComplex ? DType::Complex128 : DType::Float64);
    };
    const View a = widened(first);
    const View b = widened(second);
    const auto look = [&](const BlockGrid::Block& block) {
        const ScannedBlock left(a, block, context);
        const ScannedBlock right(b, block, context);
        if (a.dtype() == b.dtype() &&
            std::memcmp(left.data(), right.data(), left.size() * itemSize(a.dtype())) == 0)
            return Comparison{};
        const auto as = [&]<class Stored, class Wide>(Stored, Wide) {
            return comparePairs(block, tolerance, [x = left.as<Stored>(), y = right.as<Stored>()](Index i) {
                return std::pair<Wide, Wide>(x[i], y[i]);
            });
        };
        if (isInteger(a.dtype()) || isInteger(b.dtype()))
            return comparePairs(block, tolerance,
                                [&](Index i) { return std::pair(exactly(left[i]), exactly(right[i])); });
        return isComplex   ? as(std::complex<double>{}, std::complex<double>{})
               : areFloats ? as(float{}, double{})
                           : as(double{}, double{});
    };
    Comparison total;
    scan({a, b}, context, look, [&](const Comparison& part) { merge(total, part); });
    if (total.differing > 0) {
        const auto textOf = [&](const View& view) {
            const Scalar value = valueOf(view.with({view.layout.offsetAt(total.place), {}, {}}), context);
            // The shortest digits of a narrow float may be further from it than the other number is.
            const bool isCoarse = isHalf(view.dtype()) ||
                                  (first.dtype() != second.dtype() && kindOf(view.dtype()) == Kind::Float);
            return toText(isCoarse ? Scalar(DType::Float64, value.complex()) : value);
        };
        total.first = textOf(first);
        total.second = textOf(second);
    }
    return total;
}

/// Only the cells that either stores.
Comparison compareSparse(const Sparse& a, const Sparse& b, Tolerance tolerance, Context& context) {
    const auto onBothPatterns = [&](const Sparse& own, const Sparse& other) {
        Sparse zeros = converted(other, SparseFormat::Csr);
        zeros.values = filled(zeros.values.shape(), Scalar(own.dtype(), ComplexNumber{}));
        return added(converted(own, SparseFormat::Csr), zeros, context);
    };
    const Sparse left = onBothPatterns(a, b);
    Comparison result = compareDense(left.values, onBothPatterns(b, a).values, tolerance, context);
    if (result.differing > 0) {
        const auto [rows, columns] = coordinatesOf(left);
        const auto at = [&](const View& places) {
            return static_cast<Index>(valueOf(elementAt(places, result.place.front()), context).integer());
        };
        result.place = {at(rows), at(columns)};
    }
    return result;
}

using Leaf = Leaves::value_type;

bool leavesAgree(const Leaf& first, const Leaf& second, Tolerance tolerance) {
    const Scalar *a = std::get_if<Scalar>(&first), *b = std::get_if<Scalar>(&second);
    if (a == nullptr || b == nullptr)
        return a == b && std::get<std::string>(first) == std::get<std::string>(second);
    if (kindOf(a->dtype()) != Kind::Complex && kindOf(b->dtype()) != Kind::Complex)
        return !errorBetween(exactly(*a), exactly(*b), tolerance);
    return !errorBetween(std::complex(a->complex().real, a->complex().imag),
                         std::complex(b->complex().real, b->complex().imag), tolerance);
}

/// Of one element in each table. The text of a long list is cut short, so the items that differ may have to
/// stand for it.
std::pair<std::string, std::string> textsOf(const Table& a, const Table& b, const Shape& place,
                                            Tolerance tolerance, Context& context) {
    const Shape one(place.size(), 1);
    const auto whole = [&](const Table& table) {
        return elementText(table.cells(place, one, context), table.columns(), table.holdsRecords());
    };
    if (whole(a) != whole(b))
        return {whole(a), whole(b)};
    const Leaves left = a.leaves(place, one, context).front(), right = b.leaves(place, one, context).front();
    const auto [first, second] = std::ranges::mismatch(
        left, right, [&](const Leaf& x, const Leaf& y) { return leavesAgree(x, y, tolerance); });
    const auto item = [](const Leaves& all, Leaves::const_iterator leaf) {
        return leaf == all.end()
                   ? "…"
                   : "… " + std::visit([](const auto& each) { return toText(each); }, *leaf) + " …";
    };
    return {item(left, first), item(right, second)};
}

Comparison compareTables(const Table& a, const Table& b, Tolerance tolerance, Context& context) {
    const auto look = [&](const BlockGrid::Block& block) {
        const std::vector<Leaves> left = a.leaves(block.origin, block.extent, context);
        const std::vector<Leaves> right = b.leaves(block.origin, block.extent, context);
        const auto agree = [&](const Leaf& x, const Leaf& y) { return leavesAgree(x, y, tolerance); };
        Comparison result;
        for (Index i = 0; i < std::ssize(left); ++i)
            if (!std::ranges::equal(left[i], right[i], agree) && result.differing++ == 0)
                result = {1, HUGE_VAL, coordinatesIn(block, i)};
        return result;
    };
    Comparison total;
    scan({a.positions()}, context, look, [&](const Comparison& part) { merge(total, part); });
    if (total.differing > 0)
        std::tie(total.first, total.second) = textsOf(a, b, total.place, tolerance, context);
    return total;
}

} // namespace

Comparison compare(const Value& a, const Value& b, Tolerance tolerance, Context& context) {
    if (a.table() != nullptr && b.table() != nullptr)
        return compareTables(*a.table(), *b.table(), tolerance, context);
    if (!a.isTensor() || !b.isTensor())
        throw Error("{} cannot be compared with {}", a.typeName(), b.typeName());
    if (a.sparse() != nullptr && b.sparse() != nullptr && a.shape().size() == 2)
        return compareSparse(*a.sparse(), *b.sparse(), tolerance, context);
    return compareDense(cellsOf(a), cellsOf(b), tolerance, context);
}

} // namespace tensorscope
