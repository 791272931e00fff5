#pragma once

#include "engine/eval/node.h"

namespace tensorscope {

/// A real matrix boiled down to bins, about one for each pixel. No element goes unseen.
struct Raster {
    enum Mark : std::uint8_t { Nan = 1, PositiveInfinity = 2, NegativeInfinity = 4 };
    enum class Summary : std::uint8_t { Means, Extremes };

    Shape binShape = {};
    Shape bins = {};
    // For each bin, row by row. Of its finite elements; NaN if it has none.
    /// The means, or the lowest.
    std::vector<double> values = {};
    /// Only for Extremes.
    std::vector<double> peaks = {};
    /// What else it holds.
    std::vector<std::uint8_t> marks = {};
    /// Of all finite elements; the lowest is above the highest if there are none.
    double lowest;
    double highest;

    static Raster read(const View& matrix, const Shape& mostBins, Summary summary, Context& context);
};

} // namespace tensorscope
