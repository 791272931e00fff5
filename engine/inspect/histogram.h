#pragma once

#include "engine/tensor/layout.h"
#include "engine/tensor/scalar.h"

namespace tensorscope {

/// Bins whose width is a power of two, and whose edges are multiples of it. Any two such histograms
/// merge exactly, so one pass is enough although the range is not known beforehand.
struct Histogram {
    static constexpr Index mostBins = 64;

    int exponent = 0;
    /// The lower edge of the first bin, in widths.
    BigInt first = 0;
    std::vector<Index> counts = {};

    /// Empty bins that cover the range. Those for whole numbers are at least 1 wide.
    static Histogram covering(const Scalar& lowest, const Scalar& highest, bool areWhole);
    void add(const Histogram& other);
    /// Bin `number` holds the values from this edge up to, but not including, the next.
    double edge(Index number) const;
};

} // namespace tensorscope
