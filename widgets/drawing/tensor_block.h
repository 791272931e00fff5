#pragma once

#include "engine/explain/axis_label.h"
#include "widgets/drawing/excerpt.h"
#include "widgets/drawing/scene.h"

namespace tensorscope {

/// A tensor of any rank as a grid, or as grids inside labelled frames that alternate across and down.
struct TensorBlock {
    QList<Run> title;
    const Excerpt& excerpt;
    const AxisLabels& axes;
    /// Of its cells' spots; negative if they cannot be pointed at.
    int part;
    /// By a cell's number in the window.
    std::function<CellStyle(Index)> style;

    /// The outermost frames go on to a new line beyond `width`.
    Scene draw(double width) const;
};

/// "(3, 4)", each number in its axis's colour.
QList<Run> tupleRuns(const Shape& numbers, const AxisLabels& axes);
/// The name in bold, then the shape.
QList<Run> titleRuns(const QString& name, const Shape& shape, const AxisLabels& axes);

} // namespace tensorscope
