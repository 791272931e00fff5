#include "engine/inspect/raster.h"

#include "engine/eval/elementwise.h"
#include "engine/inspect/scan.h"
#include "engine/kernels/summaries.h"

#include <cmath>
#include <numeric>
#include <utility>

namespace tensorscope {
namespace {

/// What one block adds to the bins that it touches.
struct Share {
    Shape firstBin;
    Shape bins;
    /// Sums, or the lowest.
    std::vector<double> values;
    std::vector<double> peaks;
    /// These two stay empty if all is finite.
    std::vector<Index> skipped;
    std::vector<std::uint8_t> marks;
    double lowest = HUGE_VAL;
    double highest = -HUGE_VAL;
};

class Binner {
public:
    Binner(const View& view, const BlockGrid::Block& block, const Shape& binShape, Raster::Summary summary,
           Context& context)
        : dtype_(view.dtype()), block_(block), binShape_(binShape), values_(view, block, context) {
        for (const std::size_t axis : {0, 1}) {
            share.firstBin.push_back(block.origin[axis] / binShape[axis]);
            share.bins.push_back((block.origin[axis] + block.extent[axis] - 1) / binShape[axis] -
                                 share.firstBin[axis] + 1);
        }
        const Index count = elementCount(share.bins);
        const BlockSummary whole = summarize(dtype_, values_.data(), values_.size(), false);
        if (whole.finite > 0) {
            share.lowest = Scalar(dtype_, whole.lowest.data()).real();
            share.highest = Scalar(dtype_, whole.highest.data()).real();
        }
        const bool wantsMeans = summary == Raster::Summary::Means;
        share.values.assign(count, wantsMeans ? 0 : HUGE_VAL);
        share.peaks.assign(wantsMeans ? 0 : count, -HUGE_VAL);
        if (whole.finite < values_.size()) {
            share.skipped.resize(count);
            share.marks.resize(count);
        }
        if (whole.finite == values_.size() && wantsMeans) {
            addRows();
        } else if (whole.finite == values_.size() && count == 1) {
            share.values[0] = share.lowest;
            share.peaks[0] = share.highest;
        } else {
            dtype_ == DType::Float32 ? addOneByOne(values_.as<float>()) : addOneByOne(values_.as<double>());
        }
    }

    Share share;

private:
    /// Where, within the block, its `bin`-th bin along an axis ends.
    Index endOf(std::size_t axis, Index bin) const {
        return std::min((share.firstBin[axis] + bin + 1) * binShape_[axis] - block_.origin[axis],
                        block_.extent[axis]);
    }

    void addRows() {
        std::vector<double> sums(block_.extent[1]);
        for (Index row = 0, bin = 0; bin < share.bins[0]; ++bin) {
            std::ranges::fill(sums, 0);
            for (; row < endOf(0, bin); ++row)
                addOnto(dtype_, values_.data() + row * block_.extent[1] * itemSize(dtype_), sums);
            for (Index column = 0, across = 0; across < share.bins[1]; ++across) {
                const Index end = endOf(1, across);
                share.values[bin * share.bins[1] + across] =
                    std::accumulate(sums.begin() + std::exchange(column, end), sums.begin() + end, 0.0);
            }
        }
    }

    template <class T>
    void addOneByOne(std::span<const T> values) {
        const T* next = values.data();
        for (Index row = 0, bin = 0; row < block_.extent[0]; bin += ++row == endOf(0, bin) ? 1 : 0)
            for (Index column = 0, across = 0; across < share.bins[1]; ++across)
                for (const Index end = endOf(1, across); column < end; ++column)
                    add(bin * share.bins[1] + across, *next++);
    }

    void add(Index bin, double value) {
        if (!std::isfinite(value)) {
            ++share.skipped[bin];
            share.marks[bin] |= std::isnan(value) ? Raster::Nan
                                : value > 0       ? Raster::PositiveInfinity
                                                  : Raster::NegativeInfinity;
        } else if (share.peaks.empty()) {
            share.values[bin] += value;
        } else {
            share.values[bin] = std::min(share.values[bin], value);
            share.peaks[bin] = std::max(share.peaks[bin], value);
        }
    }

    DType dtype_;
    const BlockGrid::Block& block_;
    const Shape& binShape_;
    ScannedBlock values_;
};

} // namespace

Raster Raster::read(const View& matrix, const Shape& mostBins, Summary summary, Context& context) {
    const View view =
        castTo(matrix, matrix.dtype() == DType::Float32 || itemSize(matrix.dtype()) <= 2 ? DType::Float32
                                                                                         : DType::Float64);
    Raster raster{.lowest = HUGE_VAL, .highest = -HUGE_VAL};
    for (const std::size_t axis : {0, 1}) {
        raster.binShape.push_back(
            std::max<Index>(ceilDivide(view.shape()[axis], std::max<Index>(mostBins[axis], 1)), 1));
        raster.bins.push_back(ceilDivide(view.shape()[axis], raster.binShape[axis]));
    }
    const Index count = elementCount(raster.bins);
    const bool wantsMeans = summary == Summary::Means;
    raster.values.assign(count, wantsMeans ? 0 : HUGE_VAL);
    raster.peaks.assign(wantsMeans ? 0 : count, -HUGE_VAL);
    raster.marks.resize(count);
    std::vector<Index> skipped;

    const auto merge = [&](const Share& share) {
        raster.lowest = std::min(raster.lowest, share.lowest);
        raster.highest = std::max(raster.highest, share.highest);
        skipped.resize(share.marks.empty() ? skipped.size() : count);
        for (Index row = 0, own = 0; row < share.bins[0]; ++row) {
            const Index start = (share.firstBin[0] + row) * raster.bins[1] + share.firstBin[1];
            for (Index bin = start; bin < start + share.bins[1]; ++bin, ++own) {
                raster.values[bin] = wantsMeans ? raster.values[bin] + share.values[own]
                                                : std::min(raster.values[bin], share.values[own]);
                if (!wantsMeans)
                    raster.peaks[bin] = std::max(raster.peaks[bin], share.peaks[own]);
                if (!share.marks.empty()) {
                    raster.marks[bin] |= share.marks[own];
                    skipped[bin] += share.skipped[own];
                }
            }
        }
    };
    scan(
        {view}, context,
        [&](const BlockGrid::Block& block) {
            return std::move(Binner(view, block, raster.binShape, summary, context).share);
        },
        merge);

    const auto lengthOf = [&](std::size_t axis, Index bin) {
        return std::min(raster.binShape[axis], view.shape()[axis] - bin * raster.binShape[axis]);
    };
    for (Index row = 0, bin = 0; row < raster.bins[0]; ++row) {
        for (Index column = 0, height = lengthOf(0, row); column < raster.bins[1]; ++column, ++bin) {
            const Index finite = height * lengthOf(1, column) - (skipped.empty() ? 0 : skipped[bin]);
            raster.values[bin] = finite == 0  ? NAN
                                 : wantsMeans ? raster.values[bin] / static_cast<double>(finite)
                                              : raster.values[bin];
        }
    }
    return raster;
}

} // namespace tensorscope
