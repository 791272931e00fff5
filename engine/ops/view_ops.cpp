// Ops that only change the layout, beyond reshape and transpose.

#include "engine/ops/building_blocks.h"
#include "engine/values/conversion.h"

#include <algorithm>
#include <ranges>

namespace tensorscope {
namespace {

Value moveAxis(const Call& call) {
    const Tensor tensor = call.tensor();
    const Axes sources = call.axes(tensor.rank(), "source");
    const Axes destinations = call.axes(tensor.rank(), "destination");
    if (sources.size() != destinations.size())
        throw Error("source has {} axes, but destination has {}", sources.size(), destinations.size());
    Axes order(tensor.rank(), -1);
    for (const auto [source, destination] : std::views::zip(sources, destinations))
        order[destination] = source;
    for (Index axis = 0; axis < tensor.rank(); ++axis)
        if (!std::ranges::contains(sources, axis))
            *std::ranges::find(order, -1) = axis;
    return tensor.viewedAs(tensor.layout().permuted(order));
}

Value squeeze(const Call& call) {
    const Tensor tensor = call.tensor();
    Axes axes = call.axes(tensor.rank());
    std::ranges::sort(axes, std::greater{});
    Layout layout = tensor.layout();
    for (const Index axis : axes) {
        if (tensor.shape()[axis] == 1)
            layout = layout.selected(axis, 0);
        else if (call.has("axis") && !call.rules().shapes.squeezeSkipsLongAxes)
            throw Error("axis {} of shape {} has length {}, not 1", axis, tensor.shape(),
                        tensor.shape()[axis]);
    }
    return layout.rank() == tensor.rank() ? tensor : tensor.viewedAs(layout);
}

Value expandDims(const Call& call) {
    const Tensor tensor = call.tensor();
    Axes axes = call.axes(tensor.rank() + std::ssize(call.integers("axis")));
    std::ranges::sort(axes);
    Layout layout = tensor.layout();
    for (const Index axis : axes)
        layout = layout.withNewAxis(axis);
    return tensor.viewedAs(layout);
}

Value flip(const Call& call) {
    const Tensor tensor = call.tensor();
    Layout layout = tensor.layout();
    for (const Index axis : call.axes(tensor.rank()))
        layout = layout.sliced(axis, layout.shape[axis] - 1, layout.shape[axis], -1);
    return call.rules().memory.flipsAsView ? tensor.viewedAs(layout)
                                           : call.made(rowMajorCopy(tensor.view().with(layout)));
}

Value diagonal(const Call& call) {
    const Tensor tensor = call.tensor();
    return tensor
        .viewedAs(diagonalOf(tensor.layout(), call.axis(tensor.rank(), "axis1"),
                             call.axis(tensor.rank(), "axis2"), call.integer("offset")))
        .readOnly();
}

Value slidingWindows(const Call& call) {
    const Tensor tensor = call.tensor();
    const Shape sizes = call.integers("window");
    const Axes axes = call.has("axis") ? call.integers("axis") : identityAxes(tensor.rank());
    if (sizes.size() != axes.size())
        throw Error("window {} needs one size for each of the axes {}", sizes, axes);
    Layout layout = tensor.layout();
    for (const auto [axis, size] : std::views::zip(axes, sizes))
        layout = windowed(layout, normalizeAxis(axis, tensor.rank()), size, call.integer("step"));
    return tensor.viewedAs(layout).readOnly();
}

Value asStrided(const Call& call) {
    const Tensor tensor = call.tensor();
    const Index size = itemSize(tensor.dtype());
    Layout layout{tensor.layout().offset, call.has("shape") ? call.integers("shape") : tensor.shape(), {}};
    const Shape bytes = call.has("strides") ? call.integers("strides") : tensor.byteStrides();
    if (bytes.size() != layout.shape.size())
        throw Error("strides {} needs one number for each axis of shape {}", bytes, layout.shape);
    BigInt lowest = layout.offset;
    BigInt highest = layout.offset;
    for (std::size_t axis = 0; axis < bytes.size(); ++axis) {
        if (bytes[axis] % size != 0)
            throw Error("strides: {} is not a multiple of the item size, {}", bytes[axis], size);
        layout.strides.push_back(bytes[axis] / size);
        (bytes[axis] < 0 ? lowest : highest) += BigInt{layout.shape[axis] - 1} * layout.strides.back();
    }
    const Index stored = tensor.view().node->size();
    if (elementCount(layout.shape) > 0 && (lowest < 0 || highest >= stored))
        throw Error("shape {} with strides {} reaches byte {} of a storage of {} bytes", layout.shape, bytes,
                    integerText((lowest < 0 ? lowest : highest) * size), stored * size);
    return tensor.viewedAs(layout).readOnly();
}

Value viewAs(const Call& call) {
    const Tensor tensor = call.tensor();
    const DType dtype = toDType(call["dtype"], call.family());
    const Index from = itemSize(tensor.dtype());
    const Index to = itemSize(dtype);
    Layout layout = tensor.layout();
    if (from == to)
        return tensor.viewedAs(layout, dtype);
    if (tensor.rank() == 0 || (layout.strides.back() != 1 && layout.shape.back() != 1) ||
        layout.shape.back() * from % to != 0)
        throw Error(
            "to see {} as {}, the last axis of shape {} must be contiguous and hold a multiple of {} bytes",
            tensor.dtype(), dtype, tensor.shape(), to);
    const auto rescale = [&](Index& count) {
        if (count * from % to != 0)
            throw Error("the elements do not start at multiples of {} bytes; take a copy() first", to);
        count = count * from / to;
    };
    rescale(layout.offset);
    rescale(layout.shape.back());
    for (Index axis = 0; axis + 1 < layout.rank(); ++axis)
        rescale(layout.strides[axis]);
    layout.strides.back() = 1;
    return tensor.viewedAs(layout, dtype);
}

Tensor inOrder(const Call& call, bool columnMajor) {
    Tensor tensor = call.tensor();
    if (tensor.rank() == 0 && call.rules().shapes.contiguousAddsAxis)
        tensor = tensor.viewedAs(tensor.layout().withNewAxis(0));
    const DType dtype = call.dtype().value_or(tensor.dtype());
    Axes order = identityAxes(tensor.rank());
    if (columnMajor)
        std::ranges::reverse(order);
    return dtype == tensor.dtype() && tensor.layout().permuted(order).isRowMajor()
               ? tensor
               : call.made(copyOf(tensor.view(), dtype, order));
}

} // namespace

void addViewOps(Registry& registry) {
    registry.beginGroup("Shape", {Trait::MovesElements});
    registry.add({"moveaxis",
                  "a: tensor, source: integers, destination: integers",
                  "Moves axes to new places, as a view; the others keep their order.",
                  "ops.moveaxis(ops.ones((2, 3, 4)), 0, -1)",
                  {"ops.moveaxis(x>a, source, destination)", "ops.movedim(x>a, source, destination)",
                   "np.moveaxis(*)", "<Tensor>.movedim(*)", "<Tensor>.moveaxis(*)"},
                  moveAxis,
                  {Trait::AnyDType}});
    registry.add({"squeeze",
                  "a: tensor, axis: integers = None",
                  "Drops axes of length 1. If a named axis is longer, NumPy refuses and MindSpore keeps it.",
                  "ops.squeeze(ops.ones((3, 1)))",
                  {"ops.squeeze(input>a, axis)", "np.squeeze(*)", "<dense>.squeeze(*)"},
                  squeeze,
                  {Trait::ViewEverywhere, Trait::AnyDType}});
    registry.add(
        {"expand_dims",
         "a: tensor, axis: integers",
         "Adds axes of length 1, as a view.",
         "ops.expand_dims(ops.ones(3), 0)",
         {"ops.expand_dims(input_x>a, axis)", "ops.unsqueeze(input>a, dim>axis)", "ops.ExpandDims()(a, axis)",
          "np.expand_dims(*)", "<Tensor>.unsqueeze(a, dim>axis)", "<Tensor>.expand_dims(*)"},
         expandDims,
         {Trait::ViewEverywhere, Trait::AnyDType}});
    registry.add({"flip",
                  "a: tensor, axis: integers = None",
                  "Reverses axes. NumPy gives a view with negative strides; MindSpore copies.",
                  "np.flip(np.arange(4))",
                  {"np.flip(m>a, axis)", "ops.flip(input>a, dims>axis!)", "<Tensor>.flip(a, dims>axis!)",
                   "np.flipud(m>a; axis=0)", "np.fliplr(m>a; axis=1)"},
                  flip});
    registry.add(
        {"diagonal",
         "a: tensor, offset: integer = 0, axis1: integer = 0, axis2: integer = 1",
         "A read-only view of a diagonal: its stride is the sum of two strides.",
         "ops.diagonal(ops.arange(9).reshape(3, 3))",
         {"ops.diagonal(input>a, offset, dim1>axis1, dim2>axis2)", "np.diagonal(*)", "<dense>.diagonal(*)"},
         diagonal});
    registry.add({"sliding_window_view",
                  "a: tensor, window: integers, axis: integers = None, step: integer = 1",
                  "A read-only view of every window; the windows' axes come last.",
                  "np.lib.stride_tricks.sliding_window_view(np.arange(5), 3)",
                  {"np.lib.stride_tricks.sliding_window_view(x>a, window_shape>window, axis)"},
                  slidingWindows});
    registry.add({"as_strided",
                  "a: tensor, shape: integers = None, strides: integers = None",
                  "A read-only view with any shape and byte strides that stay inside the storage.",
                  "np.lib.stride_tricks.as_strided(np.arange(6), (4, 3), (8, 8))",
                  {"np.lib.stride_tricks.as_strided(x>a, shape, strides, subok==False, writeable==False)"},
                  asStrided,
                  {Trait::ReadsLayout}},
                 Teaching{.readsStorage = true});
    registry.add({"view",
                  "a: tensor, dtype: dtype",
                  "The same bytes read as another dtype. Nothing is converted.",
                  "np.array([1.0], np.float32).view(np.uint32)",
                  {"<ndarray>.view(*)"},
                  viewAs,
                  {Trait::AnyDType}});
    registry.add({"contiguous",
                  "a: tensor, dtype: dtype = None",
                  "The tensor itself if it is row-major without gaps, else a copy that is.",
                  "ops.ones((2, 3)).T.contiguous()",
                  {"<Tensor>.contiguous(a)", "np.ascontiguousarray(*)"},
                  [](const Call& call) { return inOrder(call, false); }});
    registry.add({"asfortranarray",
                  "a: tensor, dtype: dtype = None",
                  "The tensor itself if it is column-major without gaps, else a copy that is.",
                  "np.asfortranarray(np.ones((2, 3)))",
                  {"np.asfortranarray(*)"},
                  [](const Call& call) { return inOrder(call, true); }});
}

} // namespace tensorscope
