#pragma once

#include "engine/explain/axis_label.h"
#include "engine/sparse/entries.h"
#include "widgets/drawing/excerpt.h"
#include "widgets/drawing/scene.h"

namespace tensorscope {

/// Where the entries of a large window lie, and how many each row has. It is divided into blocks to zoom
/// into.
class DensityPlot {
public:
    /// A block's spot has its row and column among the blocks as position.
    static constexpr int blockPart = 9;

    DensityPlot(const SparseEntries& entries, const Window& window, Context& context);

    const Window& window() const { return window_; }
    Window windowOf(const Spot& block) const;
    Scene draw(const QString& name, const AxisLabels& axes, const Spot& focus) const;
    QString caption(const Spot& focus) const;

private:
    Index binsPerBlock(std::size_t axis) const;
    void addRowCounts(Scene& scene, const QRectF& plot) const;

    Window window_;
    SparseEntries::Density density_;
    Index most_ = 0;
    /// Transparent where there is no entry.
    QImage image_;
};

} // namespace tensorscope
