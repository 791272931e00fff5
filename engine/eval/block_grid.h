#pragma once

#include "engine/tensor/layout.h"

namespace tensorscope {

/// Elements that one thread handles at a time: small enough for its cache.
inline constexpr Index blockElements = Index{1} << 16;

/// A block of about `elements`, made of whole grains and grown along the fastest axes first.
Shape blockShapeFor(const Shape& shape, const Shape& grain, Index elements);

/// Covers a shape with equal blocks, numbered in row-major order; those at the edges are cut short.
class BlockGrid {
public:
    struct Block {
        Shape origin;
        Shape extent;
    };

    BlockGrid(Shape shape, Shape blockShape);

    Index count() const { return count_; }
    const Shape& blockShape() const { return blockShape_; }
    Block operator[](Index number) const;
    Index numberAt(const Shape& coordinates) const;

private:
    Shape shape_;
    Shape blockShape_;
    Shape counts_;
    Index count_ = 1;
};

} // namespace tensorscope
