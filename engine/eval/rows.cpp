#include "engine/eval/rows.h"

#include "engine/eval/derivation.h"
#include "engine/eval/evaluate.h"
#include "engine/eval/tiled_node.h"

#include <algorithm>
#include <cstring>
#include <utility>

namespace tensorscope {
namespace {

Shape withLast(Shape shape, Index extent) {
    shape.back() = extent;
    return shape;
}

Shape tileShapeFor(const View& input, Index resultLength) {
    const Shape rows = withLast(input.shape(), 1);
    const Index perTile = std::max<Index>(blockElements / std::max<Index>(input.shape().back(), 1), 1);
    // Neighbouring rows are read together where they are neighbours in memory.
    Shape grain(rows.size(), 1);
    grain[commonMemoryOrder({input.layout}).back()] = std::min<Index>(16, 16 * perTile);
    return withLast(blockShapeFor(rows, grain, perTile), std::max<Index>(resultLength, 1));
}

class RowsNode final : public TiledNode {
public:
    RowsNode(const View& input, DType dtype, Index resultLength, const Key& identity, RowKernel kernel,
             RowFold fold)
        : TiledNode(dtype, withLast(input.shape(), resultLength), tileShapeFor(input, resultLength), identity,
                    {input}),
          kernel_(std::move(kernel)), fold_(fold) {}

    Derivation derive(const Box& box, Context&) const override {
        View rows = inputs().front();
        const Index stride = std::exchange(rows.layout.strides.back(), 0);
        Index last = box.origin.back();
        for (const Box::Axis& axis : box.axes)
            last += axis.along == rows.rank() - 1 ? (axis.extent - 1) * axis.step : 0;
        return {fold_.name.empty() ? Derivation::Form::Opaque : Derivation::Form::Fold,
                fold_.name,
                {withinAlong(box, rows, {fold_.isRunning ? last + 1 : rows.shape().back()}, {stride})},
                {},
                last,
                fold_.meaning};
    }

private:
    BufferPtr computeTile(const Tile& tile, Context& context) const override {
        const View& input = inputs().front();
        const Index length = input.shape().back();
        const auto out = allocateTile(tile);
        std::memset(out->data(), 0, out->size());
        const Elements rows =
            compute(input.with(input.layout.window(tile.origin, withLast(tile.extent, length))), context);
        const Index rowBytes = length * itemSize(input.dtype());
        const Index resultBytes = shape().back() * itemSize(dtype());
        for (Index row = 0; row * resultBytes < out->size(); ++row)
            kernel_(rows.buffer->data() + row * rowBytes, length, out->data() + row * resultBytes, context);
        return out;
    }

    RowKernel kernel_;
    RowFold fold_;
};

Axes movingToEnd(Index rank, Index axis) {
    Axes order = identityAxes(rank);
    std::rotate(order.begin() + axis, order.begin() + axis + 1, order.end());
    return order;
}

} // namespace

View mapRows(const View& input, DType dtype, Index resultLength, const Key& identity, RowKernel kernel,
             RowFold fold) {
    Layout layout = Layout::rowMajor(withLast(input.shape(), resultLength));
    return {std::make_shared<RowsNode>(input, dtype, resultLength, identity, std::move(kernel), fold),
            std::move(layout)};
}

View axisLast(const View& view, Index axis) {
    return view.with(view.layout.permuted(movingToEnd(view.rank(), axis)));
}

View lastAxisTo(const View& view, Index axis) {
    return view.with(view.layout.permuted(inverse(movingToEnd(view.rank(), axis))));
}

} // namespace tensorscope
