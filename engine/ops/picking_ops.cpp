#include "engine/eval/index_math.h"
#include "engine/eval/rearrange.h"
#include "engine/eval/rows.h"
#include "engine/eval/whole.h"
#include "engine/ops/axis_order.h"
#include "engine/ops/building_blocks.h"
#include "engine/ops/indexing.h"
#include "engine/values/conversion.h"

namespace tensorscope {
namespace {

/// The operand and the axis to pick along; without an axis, the flattened operand.
std::pair<View, Index> sourceOf(const Call& call) {
    const View view = call.view();
    return call.has("axis") ? std::pair(view, call.axis(view.rank())) : std::pair(flattened(view), Index{0});
}

Value take(const Call& call) {
    const auto [view, axis] = sourceOf(call);
    return call.result(
        taken(view, checkedPositions(call.view("indices"), view.shape(), axis, call.context()), axis));
}

Value takeAlongAxis(const Call& call) {
    auto [view, axis] = sourceOf(call);
    const View positions = checkedPositions(call.view("indices"), view.shape(), axis, call.context());
    if (positions.rank() != view.rank())
        throw Error("indices has shape {}, but needs the rank of {}", positions.shape(), view.shape());
    const View picked = takenAlong(view, positions, axis);
    return call.made(inAxisOrder(
        call, picked, commonMemoryOrder({call.tensor("indices").layout().broadcastTo(picked.shape())})));
}

Value gatherElements(const Call& call) {
    auto [view, axis] = sourceOf(call);
    const View positions = checkedPositions(call.view("indices"), view.shape(), axis, call.context());
    for (Index other = 0; other < view.rank(); ++other) {
        if (positions.rank() != view.rank() ||
            (other != axis && positions.shape()[other] > view.shape()[other]))
            throw Error("indices of shape {} does not fit into {} on axis {}", positions.shape(),
                        view.shape(), other);
        if (other != axis)
            view.layout = view.layout.sliced(other, 0, positions.shape()[other]);
    }
    return call.made(takenAlong(view, positions, axis));
}

Value where(const Call& call) {
    const DType dtype = commonDType({call["a"], call["b"]}, call.family());
    return call.made(selected(call.view("condition"), toView(call["a"], call.family(), dtype),
                              toView(call["b"], call.family(), dtype)));
}

std::vector<View> nonzeroCoordinates(const Call& call) {
    const View view = call.view();
    if (view.rank() == 0)
        throw Error("a tensor of rank 0 has no positions");
    const View positions = nonzeroPositions(view, call.context());
    std::vector<View> coordinates;
    for (Index axis = 0; axis < view.rank(); ++axis)
        coordinates.push_back(coordinateAlong(positions, view.shape(), axis));
    return coordinates;
}

/// The coordinates as the rows of a matrix for axis 0, or as its columns for axis 1.
View coordinateTable(const Call& call, Index axis) {
    std::vector<View> coordinates = nonzeroCoordinates(call);
    for (View& each : coordinates)
        each.layout = each.layout.withNewAxis(axis);
    return concatenated(coordinates, axis);
}

/// As in NumPy, the vectors are views of the columns of one matrix.
Value nonzero(const Call& call) {
    const Tensor table = call.made(coordinateTable(call, 1));
    std::vector<Value> vectors;
    for (Index axis = 0; axis < table.shape()[1]; ++axis)
        vectors.emplace_back(table.viewedAs(table.layout().selected(1, axis)));
    return Value::tuple(std::move(vectors));
}

Value argwhere(const Call& call) {
    if (!call.rules().memory.keepsAxisOrder)
        return call.made(coordinateTable(call, 1));
    const Tensor table = call.made(coordinateTable(call, 0));
    return table.viewedAs(table.layout().transposed());
}

Value oneHot(const Call& call) {
    View classes = call.view();
    if (!isInteger(classes.dtype()))
        throw Error("the classes must be integers, not {}", classes.dtype());
    const Index axis = call.axis(classes.rank() + 1);
    classes.layout = classes.layout.withNewAxis(classes.rank());
    const View hot = applyOp("equal", classes, ramp(elementCount({call.integer("depth")})));
    const DType dtype = commonDType({call["on"], call["off"]}, call.family());
    return call.made(rowMajorCopy(lastAxisTo(
        selected(hot, toView(call["on"], call.family(), dtype), toView(call["off"], call.family(), dtype)),
        axis)));
}

Value maskedFill(const Call& call) {
    const View view = call.view();
    const View mask = call.view("mask");
    return call.made(selected(mask, toView(call["value"], call.family(), view.dtype()), view));
}

} // namespace

void addPickingOps(Registry& registry) {
    registry.beginGroup("Index", {Trait::MovesElements});
    registry.add(
        {"take",
         "a: tensor, indices: tensor, axis: integer = None",
         "Picks whole slices along an axis. MindSpore calls it gather; PyTorch's gather is gather_elements.",
         "ops.gather(ops.arange(6).reshape(3, 2), Tensor([2, 0]), 0)",
         {"ops.gather(input_params>a, input_indices>indices, axis!)", "np.take(*)", "<dense>.take(*)",
          "ops.index_select(input>a, axis!, index>indices)"},
         take});
    registry.add(
        {"take_along_axis",
         "a: tensor, indices: tensor, axis: integer = -1",
         "Picks one element for each index, as with the result of argsort. The other axes broadcast.",
         "np.take_along_axis(np.array([[5, 7], [9, 8]]), np.array([[1], [0]]), 1)",
         {"np.take_along_axis(arr>a, indices, axis)"},
         takeAlongAxis});
    registry.add({"gather_elements",
                  "a: tensor, axis: integer, indices: tensor",
                  "As take_along_axis, but the result has exactly the shape of the indices.",
                  "ops.gather_elements(Tensor([[5, 7], [9, 8]]), 1, Tensor([[1], [0]]))",
                  {"ops.gather_elements(input>a, dim>axis, index>indices)",
                   "<Tensor>.gather_elements(a, dim>axis, index>indices)"},
                  gatherElements});
    registry.add({"where",
                  "condition: tensor, a: tensor, b: tensor",
                  "Takes a where the condition is true, and b elsewhere.",
                  "ops.where(Tensor([True, False]), Tensor([1, 2]), 0)",
                  {"ops.where(condition, input>a, other>b)", "np.where(condition, x>a, y>b)",
                   "ops.select(condition, input>a, other>b)"},
                  where},
                 Teaching{.axes = AxisRule::Broadcast});
    registry.add({"masked_fill",
                  "a: tensor, mask: tensor, value: number",
                  "A copy with one value wherever the mask is true.",
                  "ops.ones(3).masked_fill(Tensor([True, False, True]), 9.0)",
                  {"<Tensor>.masked_fill(*)", "ops.masked_fill(input_x>a, mask, value)"},
                  maskedFill},
                 Teaching{.axes = AxisRule::Broadcast});
    registry.add({"nonzero",
                  "a: tensor",
                  "NumPy's nonzero: the positions of what is not zero, as one vector for each axis.",
                  "np.nonzero(np.eye(2))",
                  {"np.nonzero(*)", "<ndarray>.nonzero(*)", "np.where(condition>a)",
                   "ops.nonzero(input>a, as_tuple==True!)"},
                  nonzero},
                 Teaching{.axes = AxisRule::Reordered, .hasFormula = false});
    registry.add({"argwhere",
                  "a: tensor",
                  "The positions of what is not zero, one row for each. It is MindSpore's nonzero.",
                  "ops.nonzero(ops.eye(2))",
                  {"ops.nonzero(input>a, as_tuple==False)", "np.argwhere(*)", "ops.argwhere(input>a)",
                   "<Tensor>.nonzero(*)"},
                  argwhere},
                 Teaching{.axes = AxisRule::Reordered, .hasFormula = false});
    registry.add({"one_hot",
                  "a: tensor, depth: integer, on: number = 1, off: number = 0, axis: integer = -1",
                  "Turns each class number into a vector with a single 1.",
                  "ops.one_hot(Tensor([0, 2]), 3)",
                  {"ops.one_hot(indices>a, depth, on_value>on, off_value>off, axis)"},
                  oneHot},
                 Teaching{.axes = AxisRule::Stacked});
}

} // namespace tensorscope
