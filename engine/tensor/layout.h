#pragma once

#include <cstdint>
#include <optional>
#include <vector>

namespace tensorscope {

using Index = std::int64_t;
using Shape = std::vector<Index>;
/// Positions of axes, each from 0 to rank - 1.
using Axes = std::vector<Index>;

inline constexpr Index maxRank = 32;

/// Throws if an extent is negative, the rank is over the limit or the bytes could not be counted.
Index elementCount(const Shape& shape);
Shape rowMajorStrides(const Shape& shape);
/// The coordinates of the `position`-th element in row-major order.
Shape unravel(Index position, const Shape& shape);
/// NumPy's broadcasting. The error names both shapes and the axis.
Shape broadcastShapes(const Shape& a, const Shape& b);
/// Resolves a negative axis; throws if it is out of range.
Index normalizeAxis(Index axis, Index rank);
Axes identityAxes(Index rank);
Axes inverse(const Axes& permutation);
/// `values[axes[0]], values[axes[1]], …`
Shape picked(const Shape& values, const Axes& axes);

inline Index ceilDivide(Index a, Index b) {
    return (a + b - 1) / b;
}

/// Where a tensor's elements lie in a flat storage. Offset and strides count elements.
struct Layout {
    Index offset = 0;
    Shape shape;
    Shape strides;

    static Layout rowMajor(const Shape& shape);
    /// Gapless, with `order` listing the axes from slowest to fastest.
    static Layout ordered(const Shape& shape, const Axes& order);

    Index rank() const { return std::ssize(shape); }
    Index size() const;
    bool isRowMajor() const;
    bool isColumnMajor() const { return transposed().isRowMajor(); }
    /// The axes from largest stride to smallest.
    Axes memoryOrder() const;

    Index offsetAt(const Shape& coordinates) const;
    /// The offset of the `position`-th element in row-major order.
    Index offsetOf(Index position) const;

    Layout permuted(const Axes& axes) const { return {offset, picked(shape, axes), picked(strides, axes)}; }
    Layout transposed() const;
    Layout sliced(Index axis, Index start, Index count, Index step = 1) const;
    /// Fixes one axis at `position` and drops it.
    Layout selected(Index axis, Index position) const;
    Layout withNewAxis(Index axis) const;
    Layout window(const Shape& origin, const Shape& extent) const {
        return {offsetAt(origin), extent, strides};
    }
    /// Throws if the shape cannot be stretched to `target`.
    Layout broadcastTo(const Shape& target) const;
    /// The same elements in the same row-major order, if strides can express that.
    std::optional<Layout> reshaped(const Shape& target) const;

    bool operator==(const Layout&) const = default;
};

/// The memory order that NumPy gives an elementwise result of operands with one shape.
Axes commonMemoryOrder(const std::vector<Layout>& operands);

} // namespace tensorscope
