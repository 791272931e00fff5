#include "engine/eval/product.h"

#include "engine/eval/derivation.h"
#include "engine/eval/evaluate.h"
#include "engine/eval/tiled_node.h"
#include "engine/kernels/products.h"

#include <algorithm>
#include <cstring>
#include <utility>

namespace tensorscope {
namespace {

constexpr Index side = 512;

Shape resultShape(const View& a, const View& b) {
    Shape shape = a.shape();
    shape.back() = b.shape().back();
    return shape;
}

Shape tileShapeFor(const View& a, const View& b) {
    const Shape shape = resultShape(a, b);
    // Equal tiles rather than full ones and a sliver.
    const auto evenPart = [](Index extent) {
        return extent == 0 ? 1 : ceilDivide(extent, ceilDivide(extent, side));
    };
    // A tile of thin operands is long, or it would hold too little work.
    const Index depth = evenPart(a.shape().back());
    const auto longest = [&](Index across) {
        return std::max(side, side * side / 4 / (evenPart(across) + depth));
    };
    // An even number of tiles shares out well, and Eigen is quickest on multiples of its 4 × 48 registers.
    const auto cut = [](Index extent, Index most, Index multipleOfParts, Index unit) {
        const Index parts = ceilDivide(ceilDivide(extent, most), multipleOfParts) * multipleOfParts;
        return extent <= most ? std::max<Index>(extent, 1) : ceilDivide(extent, parts * unit) * unit;
    };
    const Index rows = cut(shape.end()[-2], longest(shape.back()), 2, 4);
    const Index columns = cut(shape.back(), longest(rows), 1, 48);
    const Index perMatrix = rows * columns + (rows + columns) * depth;
    const Shape batch(shape.begin(), shape.end() - 2);
    Shape tile = blockShapeFor(batch, Shape(batch.size(), 1), std::max<Index>(side * side / perMatrix, 1));
    tile.insert(tile.end(), {rows, columns});
    return tile;
}

class ProductNode final : public TiledNode {
public:
    ProductNode(const View& a, const View& b)
        : TiledNode(a.dtype(), resultShape(a, b), tileShapeFor(a, b), Key::digest("matmul"), {a, b}) {}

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
        const Index slab = std::min(depth, std::max(side, 2 * side * side / (batch * (rows + columns))));

        const auto result = allocateTile(tile);
        std::memset(result->data(), 0, result->size());
        std::unique_ptr<Buffer> left, right;
        context.sequentialFor(depth == 0 ? 0 : ceilDivide(depth, slab), [&](Index number) {
            const Index length = std::min(slab, depth - number * slab);
            const auto operand = [&](const View& view, Index depthAxis, std::unique_ptr<Buffer>& scratch) {
                Tile part = tile;
                part.origin[depthAxis] = number * slab;
                part.extent[depthAxis] = length;
                return matricesOf(view.with(view.layout.window(part.origin, part.extent)), scratch, context);
            };
            multiplyMatrices({dtype(), batch, rows, length, columns, operand(inputs()[0], columnAxis, left),
                              operand(inputs()[1], rowAxis, right), result->data()});
        });
        return result;
    }

    /// Where they lie, if that will do; else in `scratch`, which the first call makes.
    static MatrixProduct::Operand matricesOf(const View& view, std::unique_ptr<Buffer>& scratch,
                                             Context& context) {
        const Index rows = view.shape().end()[-2];
        const Index columns = view.shape().back();
        const std::optional<Layout> flat =
            view.layout.reshaped({view.size() / (rows * columns), rows, columns});
        if (view.node->resident() != nullptr && flat && flat->strides[2] == 1 && flat->strides[1] >= columns)
            return {view.node->resident() + flat->offset * itemSize(view.dtype()), flat->strides[0],
                    flat->strides[1]};
        if (!scratch)
            scratch = std::make_unique<Buffer>(view.byteCount());
        return {fetch(view, scratch->data(), context), rows * columns, columns};
    }
};

} // namespace

View matrixProduct(const View& a, const View& b) {
    Layout layout = Layout::rowMajor(resultShape(a, b));
    return {std::make_shared<ProductNode>(a, b), std::move(layout)};
}

bool isMatrixProduct(const Node& node) {
    return dynamic_cast<const ProductNode*>(&node) != nullptr;
}

} // namespace tensorscope
