#include "widgets/pages/plane.h"

#include "engine/eval/index_math.h"
#include "engine/explain/explanation.h"
#include "engine/tensor/number_text.h"
#include "engine/values/table.h"
#include "engine/workbook/code_text.h"
#include "widgets/common/labels.h"
#include "widgets/common/theme.h"

#include <algorithm>

namespace tensorscope {
namespace {

View cellNumbersOf(const Table& table) {
    const View& positions = table.positions();
    const Index fields = std::ssize(table.columns());
    return table.holdsRecords()
               ? plusScaled(ramp(fields), positions.with(positions.layout.withNewAxis(positions.rank())),
                            fields)
               : positions;
}

bool isFieldAxis(const Plane& plane, Index axis) {
    return plane.table && plane.table->holdsRecords() && axis == plane.whole.rank() - 1;
}

bool couldBeChannels(Index extent) {
    return extent == 3 || extent == 4;
}

} // namespace

QString PlaneCells::text(Index number) const {
    return qt(texts.empty() ? toText(numbers[number]) : texts[number]);
}

Plane Plane::forValue(const QString& name, const Value& value, AxisLabels axes) {
    constexpr Index longestRow = 16;
    const TablePtr table = value.is<TablePtr>() ? *value.as<TablePtr>() : nullptr;
    const View view = table ? cellNumbersOf(*table) : cellsOf(value);
    const Shape& shape = view.shape();
    const Index rank = view.rank();
    if (std::ssize(axes) < rank)
        axes.push_back({rank - 1});
    const bool isImage = !table && rank >= 3 && couldBeChannels(shape.back()) &&
                         std::min(shape[rank - 2], shape[rank - 3]) > longestRow;
    Plane plane{name,
                view,
                std::move(axes),
                table,
                Shape(rank, 0),
                rank - (isImage ? 3 : 2),
                rank - (isImage ? 2 : 1)};
    if (rank == 1 && (view.size() > longestRow || table))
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

PlaneCells Plane::read(const Shape& origin, const Shape& extent, Context& context) const {
    const View all = view();
    const Elements elements = compute(all.with(all.layout.window(origin, extent)), context);
    if (!table)
        return {extent, elements};
    const Index fields = std::ssize(table->columns());
    Shape positions;
    for (const Index cell : elements.as<Index>())
        if (positions.empty() || positions.back() != cell / fields)
            positions.push_back(cell / fields);
    const std::vector<std::string> texts =
        table->at(indexVector(positions))->cells({0}, {std::ssize(positions)}, context);
    PlaneCells cells{extent};
    for (Index record = 0; const Index cell : elements.as<Index>()) {
        record += positions[record] == cell / fields ? 0 : 1;
        cells.texts.push_back(texts[record * fields + cell % fields]);
    }
    return cells;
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

Index Plane::channelAxis() const {
    Index axis = whole.rank() - 1;
    while (axis >= 0 && (axis == rowAxis || axis == columnAxis || !couldBeChannels(whole.shape()[axis])))
        --axis;
    return axis;
}

QColor Plane::colorOf(Index axis) const {
    return theme().axis(axes[axis].color);
}

QString Plane::heading(Index axis, Index place) const {
    return isFieldAxis(*this, axis) ? qt(table->columns()[place].name) : QString::number(place);
}

QString Plane::sliceName(const std::map<Index, QString>& along) const {
    QStringList indices;
    QString field;
    for (Index axis = 0; axis < whole.rank(); ++axis) {
        const QString index = along.contains(axis) ? along.at(axis) : QString::number(position[axis]);
        if (!isFieldAxis(*this, axis))
            indices << index;
        else if (!index.contains(':'))
            field = "[" + qt(pythonLiteral(table->columns()[index.toLongLong()].name)) + "]";
    }
    return (indices.isEmpty() ? name : qt(asOperand(name.toStdString())) + "[" + indices.join(", ") + "]") +
           field;
}

QString Plane::title() const {
    return whole.rank() <= 2 ? name : sliceName({{rowAxis, ":"}, {columnAxis, ":"}});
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
    return sliceName({{rowAxis, QString::number(row)}, {columnAxis, QString::number(column)}});
}

} // namespace tensorscope
