#include "engine/eval/block_grid.h"
#include "engine/eval/elementwise.h"
#include "engine/eval/product.h"
#include "engine/eval/rows.h"
#include "engine/ops/axis_order.h"
#include "engine/ops/building_blocks.h"
#include "engine/ops/products.h"
#include "engine/ops/reductions.h"
#include "engine/ops/registry.h"
#include "engine/values/promotion.h"

namespace tensorscope {
namespace {

View inBatch(const View& view, Shape batch) {
    batch.insert(batch.end(), view.shape().end() - 2, view.shape().end());
    return castTo(view.with(view.layout.broadcastTo(batch)), computeType(view.dtype()));
}

/// A large product with a vector uses each element once, so blocking gains nothing. Unless Eigen can
/// run along the rows of floats, it is quicker as a sum, which all cores share.
View productOf(const View& a, const View& b) {
    const Index rowAxis = a.rank() - 2;
    const Index last = a.rank() - 1;
    const bool isRow = a.shape()[rowAxis] == 1;
    const bool isColumn = b.shape()[last] == 1;
    const View& matrix = isColumn ? a : b;
    const bool suitsEigen = isRow != isColumn && isInexact(a.dtype()) && matrix.layout.strides[last] == 1;
    if ((!isRow && !isColumn) || suitsEigen || matrix.size() < blockElements)
        return matrixProduct(a, b);
    const View& vector = isColumn ? b : a;
    const View terms = applyOp("multiply", matrix, axisLast(vector, rowAxis));
    return castTo(sumOver(terms, {isColumn ? last : rowAxis}), a.dtype());
}

Value buildMatmul(const Call& call) {
    const View a = call.view("a");
    const View b = call.view("b");
    if (!call.rules().promotion.mixesInJoinsAndProducts && a.dtype() != b.dtype())
        throw Error("{} does not multiply {} by {}; convert one of them with astype", call.family(),
                    a.dtype(), b.dtype());
    const DType dtype = promote(a.dtype(), b.dtype(), call.family());
    const View product = matmul(castTo(a, dtype), castTo(b, dtype));
    const Shape batch(product.shape().begin(),
                      product.shape().begin() + std::max<Index>(std::max(a.rank(), b.rank()) - 2, 0));
    const auto spread = [&](const View& view) {
        return (view.rank() > 2 ? batchOf(view.layout) : Layout{}).broadcastTo(batch);
    };
    return call.result(inAxisOrder(call, product, batchOrder({spread(a), spread(b)}, product.rank())));
}

} // namespace

View matmul(View a, View b) {
    const Shape left = a.shape();
    const Shape right = b.shape();
    if (left.empty() || right.empty())
        throw Error("cannot multiply {} by {}: both need at least one axis; use * to scale", left, right);
    const Index inner = std::max<Index>(b.rank() - 2, 0);
    if (left.back() != right[inner])
        throw Error(
            "cannot multiply {} by {}: axis {} of the first has length {}, but axis {} of the second has {}",
            left, right, a.rank() - 1, left.back(), inner, right[inner]);
    if (left.size() == 1)
        a.layout = a.layout.withNewAxis(0);
    if (right.size() == 1)
        b.layout = b.layout.withNewAxis(1);
    Shape shape;
    try {
        shape = broadcastShapes(batchOf(a.layout).shape, batchOf(b.layout).shape);
    } catch (const Error& error) {
        throw Error("cannot multiply {} by {}, because of their batch axes: {}", left, right,
                    error.message());
    }
    const View product = productOf(inBatch(a, shape), inBatch(b, shape));
    if (left.size() > 1)
        shape.push_back(left.end()[-2]);
    if (right.size() > 1)
        shape.push_back(right.back());
    return castTo(product.with(Layout::rowMajor(shape)), a.dtype());
}

void addProductOps(Registry& registry) {
    registry.beginGroup("Linear algebra", {Trait::LinearAlgebra});
    registry.add(
        {"matmul",
         "a: tensor, b: tensor",
         "The matrix product over the last two axes; axes before them are batches and broadcast.",
         "ops.ones((2, 3)) @ ops.ones((3, 4))",
         {"operator@(*)", "np.matmul(*)", "ops.matmul(input>a, other>b)", "<Tensor>.matmul(a, tensor2>b)",
          "ops.MatMul()(a, b)", "ops.bmm(input_x>a, mat2>b)", "ops.mm(input>a, mat2>b)"},
         buildMatmul},
        Teaching{.axes = AxisRule::MatrixProduct});
}

} // namespace tensorscope
