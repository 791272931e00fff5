#include "engine/eval/product.h"

#include "engine/eval/derivation.h"
#include "engine/eval/evaluate.h"
#include "engine/eval/tiled_node.h"

#include <algorithm>
#include <cstring>
#include <utility>

namespace tensorscope {
namespace {

Shape resultShape(const View& a, const View& b) {
    Shape shape = a.shape();
    shape.back() = b.shape().back();
    return shape;
}

Shape tileShapeFor(const View& a, const View& b, Index side) {
    const Shape shape = resultShape(a, b);
    // Equal tiles rather than full ones and a sliver.
    const auto evenPart = [&](Index extent) {
        return extent == 0 ? 1 : ceilDivide(extent, ceilDivide(extent, side));
    };
    const Index rows = evenPart(shape.end()[-2]);
    const Index columns = evenPart(shape.back());
    const Index perMatrix = rows * columns + (rows + columns) * evenPart(a.shape().back());
    const Shape batch(shape.begin(), shape.end() - 2);
    Shape tile = blockShapeFor(batch, Shape(batch.size(), 1), std::max<Index>(side * side / perMatrix, 1));
    tile.insert(tile.end(), {rows, columns});
    return tile;
}

class ProductNode final : public TiledNode {
public:
    ProductNode(const View& a, const View& b, const DevicePtr& device)
        : TiledNode(a.dtype(), resultShape(a, b), tileShapeFor(a, b, device->productTileSide()),
                    Key::of("matmul", device->name()), {a, b}),
          device_(device) {}

    std::string device() const override { return device_->name(); }

    Derivation derive(const Box& box, Context&) const override {
        const auto line = [&](View operand, Index along) {
            const Index stride = std::exchange(operand.layout.strides[along], 0);
            return withinAlong(box, operand, {operand.shape()[along]}, {stride});
        };
        const Index last = std::ssize(shape()) - 1;
        return {Derivation::Form::Dot, {}, {line(inputs()[0], last), line(inputs()[1], last - 1)}};
    }

private:
    BufferPtr computeTile(const Tile& tile, Context& context) const override {
        const Index rowAxis = std::ssize(shape()) - 2;
        const Index columnAxis = rowAxis + 1;
        const Index rows = tile.extent[rowAxis];
        const Index columns = tile.extent[columnAxis];
        const Index batch = elementCount(tile.extent) / (rows * columns);
        const Index depth = inputs()[0].shape().back();
        const Index side = device_->productTileSide();
        const Index slab = std::min(depth, std::max(side, 2 * side * side / (batch * (rows + columns))));

        const auto result = allocateTile(tile);
        std::memset(result->data(), 0, result->size());
        Buffer left(batch * rows * slab * itemSize(dtype()));
        Buffer right(batch * slab * columns * itemSize(dtype()));
        context.sequentialFor(depth == 0 ? 0 : ceilDivide(depth, slab), [&](Index number) {
            const Index length = std::min(slab, depth - number * slab);
            const auto operand = [&](const View& view, Index depthAxis, Buffer& scratch) {
                Tile part = tile;
                part.origin[depthAxis] = number * slab;
                part.extent[depthAxis] = length;
                return fetch(view.with(view.layout.window(part.origin, part.extent)), scratch.data(),
                             context);
            };
            device_->multiply({dtype(), batch, rows, length, columns, operand(inputs()[0], columnAxis, left),
                               operand(inputs()[1], rowAxis, right), result->data()});
        });
        return result;
    }

    DevicePtr device_;
};

} // namespace

View matrixProduct(const View& a, const View& b, const DevicePtr& device) {
    Layout layout = Layout::rowMajor(resultShape(a, b));
    return {std::make_shared<ProductNode>(a, b, device), std::move(layout)};
}

} // namespace tensorscope
