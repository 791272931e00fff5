#include "widgets/views/plane.h"

#include <QStringList>

#include "engine/explain/formula.h"
#include "widgets/common/labels.h"
#include "widgets/common/theme.h"

namespace tensorscope {

Plane Plane::of(const QString& name, const View& view, const AxisLabels& axes) {
    constexpr Index longestRow = 16;
    Plane plane{name, view, axes, Shape(view.rank(), 0), view.rank() - 2, view.rank() - 1};
    if (view.rank() == 1 && view.size() > longestRow)
        std::swap(plane.rowAxis, plane.columnAxis);
    return plane;
}

View Plane::view() const {
    Layout layout{whole.layout.offsetAt(coordinates(0, 0)), {}, {}};
    for (const Index axis : {rowAxis, columnAxis}) {
        layout.shape.push_back(whole.size() == 0 ? 0 : axis < 0 ? 1 : whole.shape()[axis]);
        layout.strides.push_back(axis < 0 ? 0 : whole.layout.strides[axis]);
    }
    return whole.with(layout);
}

Shape Plane::coordinates(Index row, Index column) const {
    Shape result = position;
    if (rowAxis >= 0)
        result[rowAxis] = row;
    if (columnAxis >= 0)
        result[columnAxis] = column;
    return result;
}

Plane::Place Plane::placeOf(const Shape& coordinates) const {
    return {rowAxis < 0 ? 0 : coordinates[rowAxis], columnAxis < 0 ? 0 : coordinates[columnAxis]};
}

QColor Plane::colorOf(Index axis) const {
    return theme().axis(axes[axis].color);
}

QString Plane::title() const {
    QStringList indices;
    for (Index axis = 0; axis < whole.rank(); ++axis)
        indices << (axis == rowAxis || axis == columnAxis ? ":" : QString::number(position[axis]));
    return whole.rank() <= 2 ? name : name + "[" + indices.join(", ") + "]";
}

QString Plane::legend() const {
    QStringList parts;
    for (const Index axis : {rowAxis, columnAxis})
        if (axis >= 0 && !axes[axis].name.empty())
            parts << QString("<span style='color:%1'>%2 %3</span>")
                         .arg(colorOf(axis).name(), qt(axes[axis].name).toHtmlEscaped(),
                              axis == rowAxis ? "↓" : "→");
    return parts.join("&emsp;");
}

QString Plane::elementName(Index row, Index column) const {
    return qt(tensorscope::elementName(name.toStdString(), coordinates(row, column)));
}

} // namespace tensorscope
