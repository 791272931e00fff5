#pragma once

#include "widgets/drawing/excerpt.h"

#include <QRectF>

namespace tensorscope {

/// Which part of a plane is on screen, and how large. Axis 0 runs down and axis 1 across.
class Viewport {
public:
    /// Keeps its place, as far as that fits. With `stretches`, the plane fills the room whatever its shape.
    void arrange(const Shape& shape, const QRectF& room, bool stretches);
    void reset();
    bool isZoomed() const { return zoom_ > 1; }
    /// Keeps what is under `anchor` there. It stops where cells are large enough for their numbers.
    void zoom(double factor, QPointF anchor);
    void pan(QPointF pixels);
    void reveal(const Shape& cell);

    /// The part of the room that the plane covers.
    QRectF area() const;
    QSizeF cellSize() const { return {cell(1), cell(0)}; }
    /// Every cell of which some is on screen.
    Window window() const;
    QPointF pointOf(double row, double column) const;
    Shape cellAt(QPointF point) const;

private:
    double cell(std::size_t axis) const;
    double roomAlong(std::size_t axis) const { return axis == 0 ? room_.height() : room_.width(); }
    void keepInside();

    Shape shape_{1, 1};
    QRectF room_{0, 0, 1, 1};
    std::array<double, 2> fitted_{1, 1};
    std::array<double, 2> origin_{};
    double zoom_ = 1;
};

} // namespace tensorscope
