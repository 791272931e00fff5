#include "engine/inspect/histogram.h"

#include <algorithm>
#include <cmath>

namespace tensorscope {
namespace {

BigInt coarsened(BigInt bin, int steps) {
    return bin >> std::min(steps, 100);
}

} // namespace

Histogram Histogram::covering(const Scalar& lowest, const Scalar& highest, bool areWhole) {
    constexpr int finest = -1000;
    constexpr int mantissaBits = 52; // finer bins could not be numbered exactly
    const double largest = std::max(std::abs(lowest.real()), std::abs(highest.real()));
    const bool isFloat = isInexact(lowest.dtype());
    int exponent = areWhole       ? 0
                   : largest == 0 ? finest
                                  : std::max(std::ilogb(largest) - mantissaBits, finest);
    const auto binOf = [&](const Scalar& value) {
        // A tiny negative number must not round up to 0 as it is scaled.
        return isFloat ? std::min(static_cast<BigInt>(std::floor(std::ldexp(value.real(), -exponent))),
                                  value.real() < 0 ? BigInt{-1} : BigInt{1} << 100)
                       : value.integer() >> exponent;
    };
    while (binOf(highest) - binOf(lowest) >= mostBins)
        ++exponent;
    return {exponent, binOf(lowest), std::vector<Index>(binOf(highest) - binOf(lowest) + 1)};
}

void Histogram::add(const Histogram& other) {
    if (counts.empty() || other.counts.empty()) {
        *this = counts.empty() ? other : *this;
        return;
    }
    Histogram sum{std::max(exponent, other.exponent)};
    const auto binOf = [&](const Histogram& part, std::size_t number) {
        return coarsened(part.first + number, sum.exponent - part.exponent);
    };
    const auto lowest = [&] { return std::min(binOf(*this, 0), binOf(other, 0)); };
    const auto highest = [&] {
        return std::max(binOf(*this, counts.size() - 1), binOf(other, other.counts.size() - 1));
    };
    while (highest() - lowest() >= mostBins)
        ++sum.exponent;
    sum.first = lowest();
    sum.counts.resize(highest() - lowest() + 1);
    for (const Histogram* part : {static_cast<const Histogram*>(this), &other})
        for (std::size_t i = 0; i < part->counts.size(); ++i)
            sum.counts[binOf(*part, i) - sum.first] += part->counts[i];
    *this = std::move(sum);
}

double Histogram::edge(Index number) const {
    return std::ldexp(static_cast<double>(first + number), exponent);
}

} // namespace tensorscope
