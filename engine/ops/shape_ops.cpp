#include "engine/eval/elementwise.h"
#include "engine/ops/registry.h"
#include "engine/ops/shapes.h"
#include "engine/sparse/convert.h"
#include "engine/values/conversion.h"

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

Tensor inReadingOrder(const Call& call) {
    return call.choice("order", {"C", "F"}) == 0 ? call.tensor() : flipped(call.tensor());
}

Value ravel(const Call& call, bool alwaysCopies) {
    const Tensor tensor = inReadingOrder(call);
    if (alwaysCopies || !tensor.layout().isRowMajor())
        return call.made(reshaped(rowMajorCopy(tensor.view()), {tensor.size()}));
    return reshapedTensor(tensor, {tensor.size()});
}

Value flattenAxes(const Call& call) {
    const Tensor tensor = call.tensor();
    Shape shape = tensor.rank() == 0 ? Shape{1} : tensor.shape();
    // MindSpore leaves a vector as it is, although its default would start beyond it.
    const Index first = shape.size() == 1 ? 0 : call.axis(std::ssize(shape), "start_dim");
    const Index last = call.axis(std::ssize(shape), "end_dim");
    if (first > last)
        throw Error("start_dim {} comes after end_dim {}", first, last);
    shape[first] = elementCount({shape.begin() + first, shape.begin() + last + 1});
    shape.erase(shape.begin() + first + 1, shape.begin() + last + 1);
    // MindSpore has a kernel for just this case, and that kernel copies.
    if (call.integer("start_dim") == 1 && call.integer("end_dim") == -1 && tensor.rank() > 1)
        return call.made(reshaped(rowMajorCopy(tensor.view()), shape));
    return reshapedTensor(tensor, shape);
}

Value copy(const Call& call) {
    const View view = call.view();
    const Index order = call.choice("order", {"C", "F", "K"});
    Axes axes = order == 2 ? view.layout.memoryOrder() : identityAxes(view.rank());
    if (order == 1)
        std::ranges::reverse(axes);
    return call.made(copyOf(view, view.dtype(), axes));
}

Value rearrange(const Call& call) {
    std::vector<std::pair<std::string, Index>> sizes;
    for (const Argument& size : call.extras())
        sizes.emplace_back(size.keyword, toIndex(size.value, call.context()));
    const Rearrangement plan(call.tensor().shape(), call.text("pattern"), sizes);
    const Tensor split = reshapedTensor(call.tensor(), plan.split);
    return reshapedTensor(split.viewedAs(split.layout().permuted(plan.order)), plan.merged);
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
    for (Index back = 1;
         call.rules().shapes.broadcastTakesMinusOne && back <= std::min(tensor.rank(), std::ssize(shape));
         ++back)
        if (shape.end()[-back] == -1)
            shape.end()[-back] = tensor.shape().end()[-back];
    return tensor.viewedAs(tensor.layout().broadcastTo(shape)).readOnly();
}

} // namespace

Tensor reshapedTensor(const Tensor& tensor, const Shape& shape) {
    if (std::optional<Layout> layout = tensor.layout().reshaped(shape))
        return tensor.viewedAs(std::move(*layout));
    return Tensor(rowMajorCopy(tensor.view()), tensor.family()).viewedAs(Layout::rowMajor(shape));
}

void addShapeOps(Registry& registry) {
    registry.beginGroup("Shape", {Trait::MovesElements});
    registry.add(
        {"reshape",
         "a: tensor, shape: integers, order: text = 'C'",
         "The same elements in another shape; one extent may be -1. It is a view unless no strides "
         "can describe it.",
         "ops.arange(12).reshape(3, 4)",
         {"<ndarray>.reshape(a, *shape, order)", "<Tensor>.reshape(a, *shape)", "<Tensor>.view(a, *shape)",
          "np.reshape(*)", "ops.reshape(input>a, shape)", "ops.Reshape()(a, shape)"},
         reshape,
         {Trait::ViewEverywhere, Trait::AnyDType}},
        Teaching{.axes = AxisRule::Reshaped});
    registry.add(
        {"transpose",
         "a: tensor, axes: integers = None",
         "Reorders the axes, by default in reverse. No data moves: only the strides change.",
         "ops.arange(6).reshape(2, 3).T",
         {"<dense>.T", "<sparse>.T", "<ndarray>.transpose(a, *axes)", "ops.transpose(input>a, dims>axes!)",
          "np.transpose(*)", "<Tensor>.permute(a, *axes)", "ops.permute(input>a, axis>axes!)",
          "np.permute_dims(*)", "<sparse>.transpose(a)", "ops.Transpose()(a, axes!)"},
         transpose,
         {Trait::ViewEverywhere, Trait::AnyDType}},
        Teaching{.axes = AxisRule::Reordered, .onDense = transpose});
    registry.add(
        {"swapaxes",
         "a: tensor, axis1: integer, axis2: integer",
         "Exchanges two axes, as a view.",
         "ops.arange(6).reshape(2, 3).swapaxes(0, 1)",
         {"<ndarray>.swapaxes(*)", "<Tensor>.swapaxes(a, axis0>axis1, axis1>axis2)", "np.swapaxes(*)",
          "ops.swapaxes(input>a, axis0>axis1, axis1>axis2)", "<Tensor>.transpose(a, dim0>axis1, dim1>axis2)"},
         swapAxes,
         {Trait::ViewEverywhere, Trait::AnyDType}});
    // Tried after the form above, as MindSpore does.
    registry.addSpelling("transpose", "<Tensor>.transpose(a, *axes)");
    registry.add(
        {"broadcast_to",
         "a: tensor, shape: integers",
         "Stretches axes of length 1, and adds axes in front, by giving them stride 0. The view is "
         "read-only.",
         "ops.broadcast_to(ops.arange(3), (2, 3))",
         {"ops.broadcast_to(input>a, shape)", "np.broadcast_to(array>a, shape)", "<Tensor>.broadcast_to(*)"},
         broadcastTo,
         {Trait::AnyDType}},
        Teaching{.axes = AxisRule::Broadcast});
    registry.add({"copy",
                  "a: tensor, order: text = 'C'",
                  "The same values in a new storage: row-major (C), column-major (F) or as they lie (K).",
                  "ops.arange(6).reshape(2, 3).T.copy()",
                  {"<ndarray>.copy(*)", "<Tensor>.copy(a)", "<Tensor>.clone(a)", "np.copy(a, order='K')"},
                  copy,
                  {Trait::AlwaysCopies, Trait::AnyDType}});
    registry.add({"ravel",
                  "a: tensor, order: text = 'C'",
                  "All elements as a vector: a view if they are contiguous in that order, else a copy.",
                  "np.ones((2, 3)).ravel()",
                  {"<ndarray>.ravel(*)", "<Tensor>.ravel(a)", "np.ravel(*)", "ops.ravel(input>a)"},
                  [](const Call& call) { return ravel(call, false); }},
                 Teaching{.axes = AxisRule::Reshaped});
    registry.add({"flatten",
                  "a: tensor, order: text = 'C'",
                  "NumPy's flatten: all elements as a vector, always copied.",
                  "np.ones((2, 3)).flatten()",
                  {"<ndarray>.flatten(*)"},
                  [](const Call& call) { return ravel(call, true); }},
                 Teaching{.axes = AxisRule::Reshaped});
    registry.add({"flatten_axes",
                  "a: tensor, start_dim: integer = 0, end_dim: integer = -1",
                  "MindSpore's flatten: merges a range of axes. The method starts at axis 0, but ops.flatten "
                  "at axis 1.",
                  "ops.ones((2, 3, 4)).flatten(start_dim=1)",
                  {"<Tensor>.flatten(*)", "ops.flatten(input>a, order=='C', start_dim=1, end_dim)"},
                  flattenAxes},
                 Teaching{.axes = AxisRule::Reshaped});
    registry.add({"rearrange",
                  "a: tensor, pattern: text",
                  "Splits, reorders and merges axes by name, as einops does. Give lengths that the pattern "
                  "leaves open by name, as in h=2.",
                  "rearrange(np.ones((2, 3, 4)), 'b n (h d) -> b h n d', h=2)",
                  {"rearrange(a, pattern, ...)"},
                  rearrange},
                 Teaching{.axes = AxisRule::Reordered});
}

} // namespace tensorscope
