#include "widgets/views/plane.h"

#include <QStringList>

namespace tensorscope {

Plane Plane::of(const QString& name, const View& view) {
    constexpr Index longestRow = 16;
    Plane plane{name, view, Shape(view.rank(), 0), view.rank() - 2, view.rank() - 1};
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

QString Plane::elementName(Index row, Index column) const {
    QStringList indices;
    for (const Index index : coordinates(row, column))
        indices << QString::number(index);
    return indices.isEmpty() ? name : name + "[" + indices.join(", ") + "]";
}

} // namespace tensorscope
