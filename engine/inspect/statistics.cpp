#include "engine/inspect/statistics.h"

#include "engine/eval/sources.h"
#include "engine/explain/choice.h"
#include "engine/inspect/scan.h"
#include "engine/kernels/summaries.h"
#include "engine/ops/building_blocks.h"
#include "engine/sparse/algebra.h"
#include "engine/sparse/convert.h"
#include "engine/sparse/entries.h"

#include <cmath>

namespace tensorscope {
namespace {

/// In a dtype that holds each value exactly, and that the kernels take.
View summable(const View& view) {
    const DType dtype = view.dtype();
    if (kindOf(dtype) == Kind::Complex) {
        const View wide = castTo(view, DType::Complex128);
        return selected(applyOp("isnan", wide), inMemory(Scalar(DType::Float64, ComplexNumber{NAN})),
                        applyOp("abs", wide));
    }
    return itemSize(dtype) == 8
               ? view
               : castTo(view, itemSize(dtype) == 4 && isInteger(dtype) ? DType::Float64 : DType::Float32);
}

/// The whole part of the mean of 64-bit integers, and the fraction.
std::pair<BigInt, double> partsOfMean(BigInt sum, Index count) {
    return {sum / count, static_cast<double>(sum % count) / static_cast<double>(count)};
}

template <class Integer>
void sumExactly(std::span<const Integer> values, BigInt largest, Statistics& statistics) {
    constexpr BigInt exactInDoubles = BigInt{1} << 50;
    const Index count = std::ssize(values);
    if (largest * count < exactInDoubles) {
        statistics.exactSum = std::llround(statistics.mean * static_cast<double>(count));
        return;
    }
    const BigInt sum = std::ranges::fold_left(values, BigInt{0}, std::plus{});
    const auto [whole, fraction] = partsOfMean(sum, count);
    const auto centre = static_cast<Integer>(whole);
    statistics.exactSum = sum;
    statistics.sumOfSquares = 0;
    for (const Integer value : values) {
        const auto gap = static_cast<double>(static_cast<std::uint64_t>(std::max(value, centre)) -
                                             static_cast<std::uint64_t>(std::min(value, centre)));
        const double distance = (value < centre ? -gap : gap) - fraction;
        statistics.sumOfSquares += distance * distance;
    }
}

double distanceOfMeans(const Statistics& from, const Statistics& to) {
    if (!from.exactSum || !to.exactSum)
        return to.mean - from.mean;
    const auto [fromWhole, fromFraction] = partsOfMean(*from.exactSum, from.count);
    const auto [toWhole, toFraction] = partsOfMean(*to.exactSum, to.count);
    return static_cast<double>(toWhole - fromWhole) + (toFraction - fromFraction);
}

Statistics ofBlock(const View& view, const BlockGrid::Block& block, DType original, bool withHistogram,
                   Context& context) {
    const ScannedBlock values(view, block, context);
    const BlockSummary summary = summarize(view.dtype(), values.data(), values.size(), true);
    Statistics statistics{.count = values.size(),
                          .zeros = summary.zeros,
                          .mean = summary.mean,
                          .sumOfSquares = summary.sumOfSquares};
    for (Index i = 0; statistics.finite() > summary.finite; ++i) {
        const double value = view.dtype() == DType::Float32 ? values.as<float>()[i] : values.as<double>()[i];
        if (std::isfinite(value))
            continue;
        Statistics::Occurrences& kind = std::isnan(value) ? statistics.nan
                                        : value > 0       ? statistics.positiveInfinity
                                                          : statistics.negativeInfinity;
        if (kind.count++ == 0)
            kind.first = coordinatesIn(block, i);
    }
    if (summary.finite == 0)
        return statistics;
    const Scalar lowest(view.dtype(), summary.lowest.data());
    const Scalar highest(view.dtype(), summary.highest.data());
    if (view.dtype() == DType::Int64)
        sumExactly(values.as<std::int64_t>(), std::max(-lowest.integer(), highest.integer()), statistics);
    else if (view.dtype() == DType::UInt64)
        sumExactly(values.as<std::uint64_t>(), highest.integer(), statistics);
    const bool converts = original != view.dtype() && kindOf(original) != Kind::Complex;
    statistics.lowest = converts ? Scalar(original, lowest.complex()) : lowest;
    statistics.highest = converts ? Scalar(original, highest.complex()) : highest;
    if (Histogram& histogram = statistics.histogram; withHistogram) {
        histogram = Histogram::covering(lowest, highest, !isInexact(original));
        countInBins(view.dtype(), values.data(), values.size(), histogram.exponent,
                    static_cast<Index>(histogram.first), histogram.counts);
    }
    return statistics;
}

Statistics ofDense(const View& tensor, bool withHistogram, Context& context,
                   const std::function<void(const Statistics&)>& onProgress) {
    const View view = summable(tensor);
    Statistics total;
    scan(
        {view}, context,
        [&](const BlockGrid::Block& block) {
            return ofBlock(view, block, tensor.dtype(), withHistogram, context);
        },
        [&](const Statistics& part) { total.add(part); },
        [&] {
            if (onProgress)
                onProgress(total);
        });
    return total;
}

/// Those of the entries, and of one zero for all the other cells.
Statistics ofSparseMatrix(const Sparse& matrix, bool withHistogram, Context& context) {
    const Index cells = elementCount(matrix.shape);
    Sparse merged = matrix.isCompressed() ? matrix : converted(matrix, SparseFormat::Coo);
    if (SparseEntries(merged, context).survey(context).repeats > 0)
        merged = coalesced(merged, context);
    Statistics total = ofDense(merged.values, withHistogram, context, {});
    if (total.finite() < total.count) {
        const Sparse byRow = coalesced(converted(merged, SparseFormat::Csr), context);
        const auto [rows, columns] = coordinatesOf(byRow);
        total = ofDense(byRow.values, withHistogram, context, {});
        for (Statistics::Occurrences* kind : {&total.nan, &total.positiveInfinity, &total.negativeInfinity})
            if (const Index entry = kind->first ? kind->first->front() : -1; entry >= 0)
                kind->first = {static_cast<Index>(valueOf(elementAt(rows, entry), context).integer()),
                               static_cast<Index>(valueOf(elementAt(columns, entry), context).integer())};
    }
    if (const Index unstored = cells - total.count; unstored > 0) {
        Statistics zeros =
            ofDense(inMemory(Scalar(matrix.dtype(), ComplexNumber{})), withHistogram, context, {});
        zeros.count = zeros.zeros = unstored;
        std::ranges::fill(zeros.histogram.counts, unstored);
        total.add(zeros);
    }
    return total;
}

bool isBelow(const Scalar& a, const Scalar& b) {
    return isInexact(a.dtype()) ? a.real() < b.real() : a.integer() < b.integer();
}

} // namespace

Scalar Statistics::average() const {
    if (!exactSum)
        return {DType::Float64, ComplexNumber{mean}};
    const auto [whole, fraction] = partsOfMean(*exactSum, count);
    if (std::abs(static_cast<double>(whole)) < 0x1p53)
        return {DType::Float64, ComplexNumber{static_cast<double>(whole) + fraction}};
    return Scalar::ofInteger(whole < 0 ? DType::Int64 : DType::UInt64, whole + std::lround(fraction));
}

double Statistics::deviation() const {
    return std::sqrt(sumOfSquares / static_cast<double>(finite()));
}

void Statistics::add(const Statistics& more) {
    if (more.lowest) {
        // Chan, Golub and LeVeque's update, which loses no digits far from zero.
        const auto own = static_cast<double>(finite());
        const double share = static_cast<double>(more.finite()) / (own + static_cast<double>(more.finite()));
        const double shift = distanceOfMeans(*this, more);
        if (more.exactSum)
            exactSum = exactSum.value_or(0) + *more.exactSum;
        sumOfSquares += more.sumOfSquares + (own > 0 ? shift * shift * own * share : 0);
        mean = std::isinf(shift) ? std::lerp(mean, more.mean, share)
               : share > 0.5     ? more.mean - shift * (own / (own + static_cast<double>(more.finite())))
                                 : mean + shift * share;
        lowest = lowest && !isBelow(*more.lowest, *lowest) ? lowest : more.lowest;
        highest = highest && !isBelow(*highest, more.highest.value()) ? highest : more.highest;
    }
    count += more.count;
    zeros += more.zeros;
    for (const auto kind : {&Statistics::nan, &Statistics::positiveInfinity, &Statistics::negativeInfinity}) {
        Occurrences& own = this->*kind;
        const Occurrences& other = more.*kind;
        own = {own.count + other.count,
               own.first && (!other.first || own.first < other.first) ? own.first : other.first};
    }
    histogram.add(more.histogram);
}

Statistics statisticsOf(const Value& tensor, bool withHistogram, Context& context,
                        const std::function<void(const Statistics&)>& onProgress) {
    const Sparse* sparse = tensor.sparse();
    if (sparse != nullptr && sparse->shape.size() == 2)
        return ofSparseMatrix(*sparse, withHistogram, context);
    return ofDense(sparse != nullptr ? toDense(*sparse) : tensor.as<Tensor>()->view(), withHistogram, context,
                   onProgress);
}

} // namespace tensorscope
