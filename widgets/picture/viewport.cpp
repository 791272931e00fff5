#include "widgets/picture/viewport.h"

#include <algorithm>
#include <cmath>

namespace tensorscope {
namespace {

constexpr double largestCell = 72;

} // namespace

void Viewport::arrange(const Shape& shape, const QRectF& room, bool stretches) {
    constexpr double thinnest = 48;
    shape_ = {std::max<Index>(shape[0], 1), std::max<Index>(shape[1], 1)};
    room_ = {room.topLeft(), room.size().expandedTo({1, 1})};
    const auto count = [&](std::size_t axis) { return static_cast<double>(shape_[axis]); };
    const double square = std::min({roomAlong(0) / count(0), roomAlong(1) / count(1), largestCell});
    // Cells are square, unless that would leave a sliver.
    for (const std::size_t axis : {0, 1})
        fitted_[axis] =
            std::min(stretches ? HUGE_VAL
                               : std::max(square * count(axis),
                                          std::min(thinnest * std::sqrt(count(axis)), 3 * thinnest)),
                     roomAlong(axis)) /
            count(axis);
    keepInside();
}

void Viewport::reset() {
    zoom_ = 1;
    origin_ = {};
}

double Viewport::cell(std::size_t axis) const {
    // A stretched side waits for the other to catch up.
    return std::max(std::min(std::ranges::min(fitted_) * zoom_, largestCell), fitted_[axis]);
}

void Viewport::zoom(double factor, QPointF anchor) {
    const std::array offsets{anchor.y() - room_.top(), anchor.x() - room_.left()};
    const std::array before{cell(0), cell(1)};
    zoom_ = std::clamp(zoom_ * factor, 1.0, std::max(largestCell / std::ranges::min(fitted_), 1.0));
    for (const std::size_t axis : {0, 1})
        origin_[axis] += offsets[axis] / before[axis] - offsets[axis] / cell(axis);
    keepInside();
}

void Viewport::pan(QPointF pixels) {
    origin_ = {origin_[0] - pixels.y() / cell(0), origin_[1] - pixels.x() / cell(1)};
    keepInside();
}

void Viewport::reveal(const Shape& place) {
    for (const std::size_t axis : {0, 1}) {
        const auto at = static_cast<double>(place[axis]);
        origin_[axis] = std::min(std::max(origin_[axis], at + 1 - roomAlong(axis) / cell(axis)), at);
    }
    keepInside();
}

void Viewport::keepInside() {
    for (const std::size_t axis : {0, 1})
        origin_[axis] = std::max(
            std::min(origin_[axis], static_cast<double>(shape_[axis]) - roomAlong(axis) / cell(axis)), 0.0);
}

QRectF Viewport::area() const {
    return QRectF(room_.topLeft(), pointOf(static_cast<double>(shape_[0]), static_cast<double>(shape_[1]))) &
           room_;
}

Window Viewport::window() const {
    Window visible = Window::whole(shape_);
    for (const std::size_t axis : {0, 1}) {
        visible.origin[axis] = std::min(static_cast<Index>(origin_[axis]), shape_[axis] - 1);
        const double end = std::ceil(origin_[axis] + roomAlong(axis) / cell(axis) - 1e-6);
        visible.extent[axis] =
            std::clamp(static_cast<Index>(std::min(end, 9e18)), visible.origin[axis] + 1, shape_[axis]) -
            visible.origin[axis];
    }
    return isZoomed() ? visible : Window::whole(shape_);
}

QPointF Viewport::pointOf(double row, double column) const {
    return room_.topLeft() + QPointF((column - origin_[1]) * cell(1), (row - origin_[0]) * cell(0));
}

Shape Viewport::cellAt(QPointF point) const {
    point -= room_.topLeft();
    return {std::clamp<Index>(static_cast<Index>(origin_[0] + point.y() / cell(0)), 0, shape_[0] - 1),
            std::clamp<Index>(static_cast<Index>(origin_[1] + point.x() / cell(1)), 0, shape_[1] - 1)};
}

} // namespace tensorscope
