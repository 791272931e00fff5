#include "engine/kernels/summaries.h"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <limits>

namespace tensorscope {
namespace {

constexpr Index lanes = 32;

template <class T>
bool isFinite(T value) {
    if constexpr (std::floating_point<T>)
        return std::abs(value) <= std::numeric_limits<T>::max();
    return true;
}

/// Calls `step(lane, value)`, with independent lanes so that it vectorises.
template <class T, class Step>
void inLanes(std::span<const T> values, const Step& step) {
    constexpr Index rowsAtOnce = 4; // for each visit to a lane's state
    Index i = 0;
    for (; i + rowsAtOnce * lanes <= std::ssize(values); i += rowsAtOnce * lanes)
#pragma GCC unroll 1
        for (Index lane = 0; lane < lanes; ++lane)
            for (Index row = 0; row < rowsAtOnce; ++row)
                step(lane, values[i + row * lanes + lane]);
    for (; i < std::ssize(values); ++i)
        step(i % lanes, values[i]);
}

template <class T, class Term>
double sumOf(std::span<const T> values, bool areFinite, const Term& term) {
    std::array<double, lanes> sums{};
    if (areFinite)
        inLanes(values, [&](Index lane, T value) { sums[lane] += term(static_cast<double>(value)); });
    else
        inLanes(values, [&](Index lane, T value) {
            sums[lane] += isFinite(value) ? term(static_cast<double>(value)) : 0;
        });
    for (Index width = lanes / 2; width > 0; width /= 2)
        for (Index lane = 0; lane < width; ++lane)
            sums[lane] += sums[lane + width];
    return sums[0];
}

template <class T>
BlockSummary summaryOf(std::span<const T> values, bool withSpread) {
    using Counter = std::conditional_t<sizeof(T) == 4, std::int32_t, std::int64_t>;
    constexpr T most = std::numeric_limits<T>::max();
    constexpr T least = std::numeric_limits<T>::lowest();
    std::array<T, lanes> lowest, highest;
    std::array<Counter, lanes> finite{}, zeros{};
    lowest.fill(most);
    highest.fill(least);
    inLanes(values, [&](Index lane, T value) {
        const bool counts = isFinite(value);
        const T low = counts ? value : most;
        const T high = counts ? value : least;
        finite[lane] += counts ? 1 : 0;
        zeros[lane] += value == 0 ? 1 : 0;
        lowest[lane] = low < lowest[lane] ? low : lowest[lane];
        highest[lane] = high > highest[lane] ? high : highest[lane];
    });
    BlockSummary summary;
    for (Index lane = 0; lane < lanes; ++lane) {
        summary.finite += finite[lane];
        summary.zeros += zeros[lane];
    }
    const T low = std::ranges::min(lowest);
    const T high = std::ranges::max(highest);
    std::memcpy(summary.lowest.data(), &low, sizeof low);
    std::memcpy(summary.highest.data(), &high, sizeof high);
    if (withSpread && summary.finite > 0) {
        const bool areFinite = summary.finite == std::ssize(values);
        const double mean = low == high ? static_cast<double>(low) : sumOf(values, areFinite, [](double x) {
                                                                         return x;
                                                                     }) / static_cast<double>(summary.finite);
        const auto count = static_cast<double>(summary.finite);
        // The sum of numbers near the largest overflows, though their mean does not.
        summary.mean =
            std::isfinite(mean) ? mean : sumOf(values, areFinite, [count](double x) { return x / count; });
        summary.sumOfSquares = sumOf(
            values, areFinite, [centre = summary.mean](double x) { return (x - centre) * (x - centre); });
    }
    return summary;
}

template <class T>
void countIn(std::span<const T> values, int exponent, Index first, std::span<Index> counts) {
    constexpr std::size_t strip = 1024;
    constexpr std::size_t copies = 4; // so that a run of equal values does not wait on one counter
    const double scale = std::ldexp(1.0, -exponent);
    const auto spare = static_cast<std::int32_t>(counts.size());
    std::vector<Index> partial(copies * (counts.size() + 1));
    std::array<std::int32_t, strip> bins{};
    for (; !values.empty(); values = values.subspan(std::min(strip, values.size()))) {
        const std::size_t length = std::min(strip, values.size());
        for (std::size_t i = 0; i < length; ++i) {
            if constexpr (std::floating_point<T>) {
                const double below = std::floor(values[i] * scale);
                // A tiny negative number may have been scaled to 0.
                const double bin = (values[i] < 0 && below == 0 ? -1 : below) - static_cast<double>(first);
                bins[i] = static_cast<std::int32_t>(isFinite(values[i]) ? bin : spare);
            } else {
                bins[i] = static_cast<std::int32_t>(static_cast<Index>(values[i] >> exponent) - first);
            }
        }
        for (std::size_t i = 0; i < length; ++i)
            ++partial[bins[i] * copies + i % copies];
    }
    for (std::size_t i = 0; i < copies * counts.size(); ++i)
        counts[i / copies] += partial[i];
}

template <class Visit>
auto visitElements(DType dtype, const std::byte* elements, Index count, const Visit& visit) {
    const auto as = [&]<class T>(T) { return visit(std::span(reinterpret_cast<const T*>(elements), count)); };
    return dtype == DType::Float32   ? as(float{})
           : dtype == DType::Float64 ? as(double{})
           : dtype == DType::Int64   ? as(std::int64_t{})
                                     : as(std::uint64_t{});
}

} // namespace

BlockSummary summarize(DType dtype, const std::byte* elements, Index count, bool withSpread) {
    return visitElements(dtype, elements, count, [&](auto values) { return summaryOf(values, withSpread); });
}

void countInBins(DType dtype, const std::byte* elements, Index count, int exponent, Index first,
                 std::span<Index> counts) {
    visitElements(dtype, elements, count, [&](auto values) { countIn(values, exponent, first, counts); });
}

void addOnto(DType dtype, const std::byte* elements, std::span<double> sums) {
    visitElements(dtype, elements, std::ssize(sums), [&](auto values) {
        for (std::size_t i = 0; i < sums.size(); ++i)
            sums[i] += static_cast<double>(values[i]);
    });
}

} // namespace tensorscope
