#include "engine/inspect/scan.h"

namespace tensorscope {

ScannedBlock::ScannedBlock(const View& view, const BlockGrid::Block& block, Context& context)
    : dtype_(view.dtype()), size_(elementCount(block.extent)), scratch_(size_ * itemSize(dtype_)),
      data_(fetch(view.with(view.layout.window(block.origin, block.extent)), scratch_.data(), context)) {}

Shape coordinatesIn(const BlockGrid::Block& block, Index number) {
    Shape coordinates = unravel(number, block.extent);
    std::ranges::transform(coordinates, block.origin, coordinates.begin(), std::plus{});
    return coordinates;
}

} // namespace tensorscope
