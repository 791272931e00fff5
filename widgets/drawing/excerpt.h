#pragma once

#include "engine/eval/node.h"
#include "engine/tensor/scalar.h"

#include <QStringList>

namespace tensorscope {

/// The box of a tensor that a diagram has room for.
struct Window {
    Shape shape;
    Shape origin;
    Shape extent;

    static Window whole(const Shape& shape);
    /// The whole if it is small; else a corner.
    static Window fitting(const Shape& shape);

    bool isWhole() const { return extent == shape; }
    Index size() const { return elementCount(extent); }
    bool holds(const Shape& coordinates) const;
    /// Of its `number`-th cell, in the whole tensor.
    Shape coordinates(Index number) const;
    /// Moves only if it must, and then as little as brings the cell in, unless that is far.
    void reveal(const Shape& coordinates);
    /// "[40:48, 0:10]"; empty for the whole.
    QString slices() const;

    bool operator==(const Window&) const = default;
};

/// A window's values, ready to be drawn.
struct Excerpt {
    Window window;
    std::vector<Scalar> values = {};
    QStringList texts = {};

    static Excerpt read(const View& view, const Window& window, Context& context);
};

/// The row-major position of a cell.
Index positionOf(const Shape& coordinates, const Shape& shape);

} // namespace tensorscope
