#pragma once

#include "engine/eval/node.h"
#include "engine/explain/axis_label.h"

#include <QColor>
#include <QString>

namespace tensorscope {

/// The two-dimensional slice of a tensor that is on screen.
struct Plane {
    struct Place {
        Index row = 0;
        Index column = 0;
    };

    QString name;
    View whole;
    AxisLabels axes;
    /// Where the slice lies along the other axes.
    Shape position;
    /// Negative where the tensor has too few axes.
    Index rowAxis = -1;
    Index columnAxis = -1;

    /// The last two axes; a long vector stands upright.
    static Plane of(const QString& name, const View& view, const AxisLabels& axes);

    /// Always of rank 2.
    View view() const;
    Shape coordinates(Index row, Index column) const;
    Place placeOf(const Shape& coordinates) const;
    QColor colorOf(Index axis) const;
    /// "x[0, :, :]"; just the name if that is all of it.
    QString title() const;
    /// Rich text with the names of the axes shown, if they have any: "time ↓  feature →".
    QString legend() const;
    /// "x[0, 2, 1]"
    QString elementName(Index row, Index column) const;
};

} // namespace tensorscope
