#pragma once

#include "engine/eval/evaluate.h"
#include "engine/explain/axis_label.h"
#include "engine/values/value.h"

#include <map>

#include <QColor>
#include <QStringList>

namespace tensorscope {

/// A box of a plane's cells, row by row.
struct PlaneCells {
    Shape shape = {0, 0};
    /// Empty for a table.
    Elements numbers = {};
    std::vector<std::string> texts = {};

    /// With all its digits.
    QString text(Index number) const;
};

/// The two-dimensional slice of a tensor or table that is on screen.
struct Plane {
    struct Place {
        Index row = 0;
        Index column = 0;
    };

    QString name;
    /// For a table, the numbers of its cells; the fields of records are then a last axis.
    View whole;
    AxisLabels axes;
    TablePtr table = {};
    /// Where the slice lies along the other axes.
    Shape position = {};
    /// Negative where the tensor has too few axes.
    Index rowAxis = -1;
    Index columnAxis = -1;

    /// The last two axes, or those before a last one of colour channels. A long vector stands upright.
    static Plane forValue(const QString& name, const Value& value, AxisLabels axes);
    /// Always of rank 2.
    View view() const;
    PlaneCells read(const Shape& origin, const Shape& extent, Context& context) const;

    Shape coordinates(Index row, Index column) const;
    Place placeOf(const Shape& coordinates) const;
    /// An axis of length 3 or 4 that is not shown, the last if there are several; else negative.
    Index channelAxis() const;
    QColor colorOf(Index axis) const;
    /// A position along an axis, or a field's name.
    QString heading(Index axis, Index place) const;

    /// "x[0, 2:5, :]": the slice's position, except along the axes given.
    QString sliceName(const std::map<Index, QString>& along) const;
    /// "x[0, :, :]"; just the name if that is all of it.
    QString title() const;
    /// Rich text with the names of the axes shown, if they have any: "time ↓  feature →".
    QString legend() const;
    /// "x[0, 2, 1]"
    QString elementName(Index row, Index column) const;
};

} // namespace tensorscope
