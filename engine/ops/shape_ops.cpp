#include "engine/eval/elementwise.h"
#include "engine/ops/registry.h"
#include "engine/sparse/convert.h"

#include <algorithm>

namespace tensorscope {
namespace {

Shape resolvedShape(const Tensor& tensor, const Shape& wanted) {
    Shape shape = wanted;
    const auto open = std::ranges::find(shape, -1);
    if (std::ranges::count(shape, -1) > 1)
        throw Error("only one extent of {} may be -1", wanted);
    if (open != shape.end()) {
        *open = 1;
        const Index others = elementCount(shape);
        if (others == 0 || tensor.size() % others != 0)
            throw Error("cannot reshape {} to {}: {} elements do not divide by {}, so axis {} has no length",
                        tensor.shape(), wanted, tensor.size(), others, open - shape.begin());
        *open = tensor.size() / others;
    }
    if (elementCount(shape) != tensor.size())
        throw Error("cannot reshape {} to {}: {} elements ≠ {}", tensor.shape(), wanted, tensor.size(),
                    elementCount(shape));
    return shape;
}

Tensor reshapedTensor(const Tensor& tensor, const Shape& shape) {
    if (std::optional<Layout> layout = tensor.layout().reshaped(shape))
        return tensor.viewedAs(std::move(*layout));
    return {reshaped(tensor.view(), shape), tensor.family()};
}

Tensor flipped(const Tensor& tensor) {
    return tensor.viewedAs(tensor.layout().transposed());
}

Value reshape(const Call& call) {
    const Tensor tensor = call.tensor();
    const Shape shape = resolvedShape(tensor, call.integers("shape"));
    if (call.choice("order", {"C", "F"}) == 0)
        return reshapedTensor(tensor, shape);
    return flipped(reshapedTensor(flipped(tensor), {shape.rbegin(), shape.rend()}));
}

Value transpose(const Call& call) {
    if (const Sparse* sparse = call["a"].sparse())
        return transposed(*sparse);
    const Tensor tensor = call.tensor();
    if (!call.has("axes"))
        return flipped(tensor);
    const Axes axes = call.axes(tensor.rank(), "axes");
    if (std::ssize(axes) != tensor.rank())
        throw Error("axes {} must list each of the {} axes of shape {}", axes, tensor.rank(), tensor.shape());
    return tensor.viewedAs(tensor.layout().permuted(axes));
}

Value swapAxes(const Call& call) {
    const Tensor tensor = call.tensor();
    Axes axes = identityAxes(tensor.rank());
    std::swap(axes[call.axis(tensor.rank(), "axis1")], axes[call.axis(tensor.rank(), "axis2")]);
    return tensor.viewedAs(tensor.layout().permuted(axes));
}

Value broadcastTo(const Call& call) {
    const Tensor tensor = call.tensor();
    Shape shape = call.integers("shape");
    for (Index back = 1; !call.isNumPy() && back <= std::min(tensor.rank(), std::ssize(shape)); ++back)
        if (shape.end()[-back] == -1)
            shape.end()[-back] = tensor.shape().end()[-back];
    return tensor.viewedAs(tensor.layout().broadcastTo(shape)).readOnly();
}

} // namespace

void addShapeOps(Registry& registry) {
    registry.beginGroup("Shape");
    registry.add({"reshape",
                  "a: tensor, shape: integers, order: text = 'C'",
                  "The same elements in another shape; one extent may be -1. It is a view unless no strides "
                  "can describe it.",
                  "ops.arange(12).reshape(3, 4)",
                  {"<ndarray>.reshape(a, *shape, order)", "<Tensor>.reshape(a, *shape)", "np.reshape(*)",
                   "ops.reshape(input>a, shape)", "ops.Reshape()(a, shape)"},
                  reshape});
    registry.add(
        {"transpose",
         "a: tensor, axes: integers = None",
         "Reorders the axes, by default in reverse. No data moves: only the strides change.",
         "ops.arange(6).reshape(2, 3).T",
         {"<dense>.T", "<sparse>.T", "<ndarray>.transpose(a, *axes)",
          "ops.transpose(input>a, input_perm>axes!)", "np.transpose(*)", "<Tensor>.permute(a, *axes)",
          "ops.permute(input>a, axis>axes!)", "np.permute_dims(*)", "<sparse>.transpose(a)"},
         transpose});
    registry.add({"swapaxes",
                  "a: tensor, axis1: integer, axis2: integer",
                  "Exchanges two axes, as a view.",
                  "ops.arange(6).reshape(2, 3).swapaxes(0, 1)",
                  {"<dense>.swapaxes(*)", "np.swapaxes(*)", "ops.swapaxes(input>a, axis0>axis1, axis1>axis2)",
                   "<Tensor>.transpose(a, dim0>axis1, dim1>axis2)"},
                  swapAxes});
    // Tried after the form above, as MindSpore does.
    registry.addSpelling("transpose", "<Tensor>.transpose(a, *axes)");
    registry.add(
        {"broadcast_to",
         "a: tensor, shape: integers",
         "Stretches axes of length 1, and adds axes in front, by giving them stride 0. The view is "
         "read-only.",
         "ops.broadcast_to(ops.arange(3), (2, 3))",
         {"ops.broadcast_to(input>a, shape)", "np.broadcast_to(array>a, shape)", "<Tensor>.broadcast_to(*)"},
         broadcastTo});
    registry.add({"copy",
                  "a: tensor",
                  "The same values in a new, row-major storage.",
                  "ops.arange(6).reshape(2, 3).T.copy()",
                  {"<dense>.copy(*)", "<Tensor>.clone(*)"},
                  [](const Call& call) { return call.made(rowMajorCopy(call.view())); }});
}

} // namespace tensorscope
