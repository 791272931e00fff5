#pragma once

#include "engine/inspect/histogram.h"
#include "engine/values/value.h"

namespace tensorscope {

/// Of all elements of a tensor. Complex numbers count by their magnitudes.
struct Statistics {
    struct Occurrences {
        Index count = 0;
        /// In row-major order.
        std::optional<Shape> first = {};
    };

    /// How many have been looked at.
    Index count = 0;
    Index zeros = 0;
    Occurrences nan = {}, positiveInfinity = {}, negativeInfinity = {};

    // The rest are of the finite elements.
    /// Nothing if there are none.
    std::optional<Scalar> lowest = {}, highest = {};
    double mean = 0;
    /// Only of 64-bit integers, which a double cannot hold.
    std::optional<BigInt> exactSum = {};
    double sumOfSquares = 0;
    Histogram histogram = {};

    Index finite() const { return count - nan.count - infinities(); }
    Index infinities() const { return positiveInfinity.count + negativeInfinity.count; }
    /// The mean to show: a float64, or an integer where that has more digits.
    Scalar average() const;
    /// As NumPy's std: it divides by the count.
    double deviation() const;
    /// Adds those of elements that have not been looked at.
    void add(const Statistics& more);
};

/// Streams through a dense or sparse tensor once. `onProgress` gets the statistics so far.
Statistics statisticsOf(const Value& tensor, bool withHistogram, Context& context,
                        const std::function<void(const Statistics&)>& onProgress = {});

} // namespace tensorscope
