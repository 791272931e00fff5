#include "widgets/pages/view_page.h"

#include "widgets/drawing/excerpt.h"

#include <QRegularExpression>

namespace tensorscope {

Selection parseCell(const QString& text) {
    Shape cell;
    for (const QString& part : text.split(QRegularExpression("[][(),;，\\s]+"), Qt::SkipEmptyParts)) {
        bool isInteger = false;
        cell.push_back(part.toLongLong(&isInteger));
        if (!isInteger)
            return std::nullopt;
    }
    return text.trimmed().isEmpty() ? std::nullopt : Selection(cell);
}

Selection resolvedCell(Selection cell, const Shape& shape) {
    if (!cell || cell->size() != shape.size())
        return std::nullopt;
    for (std::size_t axis = 0; axis < shape.size(); ++axis)
        (*cell)[axis] += (*cell)[axis] < 0 ? shape[axis] : 0;
    return Window::whole(shape).holds(*cell) ? cell : std::nullopt;
}

AxisLabels Subject::axesOf(const Value& tensor, std::size_t atStep) const {
    return workspace ? workspace->axes.labelsOf(tensor, atStep) : plainLabels(tensor.shape().size());
}

std::optional<Producer> Subject::producer() const {
    return workspace ? history().producerOf(value, step) : std::nullopt;
}

} // namespace tensorscope
