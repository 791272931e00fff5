#pragma once

#include "engine/tensor/layout.h"

#include <cstddef>
#include <functional>

namespace tensorscope {

/// Elements wanted from a flat storage, and where each is to be written. Because every axis
/// carries its own output stride, axes can be reordered, flipped and cut freely.
struct Region {
    struct Axis {
        Index extent;
        Index stride;    // in elements of the storage
        Index outStride; // in bytes
    };

    Index offset = 0;
    std::vector<Axis> axes;
    std::byte* out = nullptr;

    /// Writes the layout's elements to `out` with the given strides, in elements.
    static Region covering(const Layout& layout, std::byte* out, const Shape& outStrides, Index itemSize);
    /// Writes them in row-major order.
    static Region covering(const Layout& layout, std::byte* out, Index itemSize);

    Index size() const;
    /// The same request with the fewest axes: strides are not negative and decrease, and at
    /// least one axis remains.
    Region simplified() const;
    /// Sends the elements to `buffer` instead, in the order of the axes and without gaps.
    void packInto(std::byte* buffer, Index itemSize);
    /// What takes the elements from such a buffer to where this region wants them.
    Region fromPacked() const;
    /// Calls `visit(offset, out)` at the start of each run along the last axis.
    void forEachRun(const std::function<void(Index, std::byte*)>& visit) const;
    /// Calls `visit(offset, out)` for each element. Needs at least one axis.
    template <class Visit>
    void forEachElement(const Visit& visit) const {
        const Axis inner = axes.back();
        forEachRun([&](Index start, std::byte* target) {
            for (Index i = 0; i < inner.extent; ++i)
                visit(start + i * inner.stride, target + i * inner.outStride);
        });
    }
};

/// A region in the coordinates of a row-major storage: each axis steps along one storage axis
/// and never runs over its end.
struct Box {
    struct Axis {
        Index extent;
        Index along;
        Index step;
        Index outStride;
    };

    Shape origin;
    std::vector<Axis> axes;
    std::byte* out = nullptr;

    /// The same coordinates looked up in a tensor that has the storage's shape.
    Region over(const Layout& layout) const;
    /// Cuts the box where storage axis `along` passes from one cell to the next; `cellEnd` gives
    /// the end of the cell that holds a coordinate.
    void cut(Index along, const std::function<Index(Index)>& cellEnd,
             const std::function<void(const Box&)>& visit) const;
};

/// Nothing if it takes more than `mostBoxes`, as a diagonal does: gathering is then faster.
std::optional<std::vector<Box>> splitIntoBoxes(const Region& region, const Shape& storageShape,
                                               Index mostBoxes);

} // namespace tensorscope
