#include "engine/eval/block_grid.h"

#include <algorithm>

namespace tensorscope {

Shape blockShapeFor(const Shape& shape, const Shape& grain, Index elements) {
    constexpr Index largestGrain = Index{1} << 22;
    Shape block(shape.size());
    for (std::size_t axis = 0; axis < shape.size(); ++axis)
        block[axis] = std::max<Index>(std::min(grain[axis], shape[axis]), 1);
    // Sources whose grains cross, such as rows and columns, would otherwise ask for everything at once.
    while (elementCount(block) > std::max(elements, largestGrain)) {
        Index& longest = *std::ranges::max_element(block);
        longest = ceilDivide(longest, 2);
    }
    for (Index axis = std::ssize(shape) - 1; axis >= 0; --axis) {
        const Index factor = std::max<Index>(elements / elementCount(block), 1);
        block[axis] = std::max<Index>(std::min(block[axis] * factor, shape[axis]), 1);
        if (block[axis] < shape[axis])
            break;
    }
    return block;
}

BlockGrid::BlockGrid(Shape shape, Shape blockShape)
    : shape_(std::move(shape)), blockShape_(std::move(blockShape)), counts_(shape_.size()) {
    for (std::size_t axis = 0; axis < shape_.size(); ++axis) {
        counts_[axis] = ceilDivide(shape_[axis], blockShape_[axis]);
        count_ *= counts_[axis];
    }
}

BlockGrid::Block BlockGrid::operator[](Index number) const {
    Block block{unravel(number, counts_), blockShape_};
    for (std::size_t axis = 0; axis < shape_.size(); ++axis) {
        block.origin[axis] *= blockShape_[axis];
        block.extent[axis] = std::min(blockShape_[axis], shape_[axis] - block.origin[axis]);
    }
    return block;
}

Index BlockGrid::numberAt(const Shape& coordinates) const {
    Index number = 0;
    for (std::size_t axis = 0; axis < shape_.size(); ++axis)
        number = number * counts_[axis] + coordinates[axis] / blockShape_[axis];
    return number;
}

} // namespace tensorscope
