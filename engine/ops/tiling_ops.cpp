// Ops that copy elements into a new arrangement.

#include "engine/eval/index_math.h"
#include "engine/eval/rearrange.h"
#include "engine/eval/sources.h"
#include "engine/eval/whole.h"
#include "engine/ops/axis_order.h"
#include "engine/ops/building_blocks.h"
#include "engine/ops/shapes.h"
#include "engine/values/conversion.h"
#include "engine/values/promotion.h"

#include <algorithm>
#include <ranges>

namespace tensorscope {
namespace {

/// Repeats an axis as a whole, or each of its elements in turn.
View stretched(const View& view, Index axis, Index times, bool eachElement) {
    if (times < 0)
        throw Error("a number of repeats must not be negative");
    if (times == 1)
        return view;
    Layout layout = view.layout.withNewAxis(eachElement ? axis + 1 : axis);
    layout.shape[eachElement ? axis + 1 : axis] = times;
    elementCount(layout.shape);
    Shape shape = view.shape();
    shape[axis] *= times;
    return reshaped(view.with(layout), shape);
}

Value tile(const Call& call) {
    View view = call.view();
    const Shape times = call.integers("reps");
    while (view.rank() < std::ssize(times))
        view.layout = view.layout.withNewAxis(0);
    for (Index back = 1; back <= std::ssize(times); ++back)
        view = stretched(view, view.rank() - back, times.end()[-back], false);
    const bool isPlainCopy = std::ranges::count(times, 1) == std::ssize(times);
    return call.made(
        inAxisOrder(call, view, isPlainCopy ? view.layout.memoryOrder() : identityAxes(view.rank())));
}

Value repeat(const Call& call) {
    const View view = call.has("axis") && call.tensor().rank() > 0 ? call.view() : flattened(call.view());
    const Index axis = call.has("axis") ? call.axis(view.rank()) : 0;
    const Shape counts = call.integers("repeats");
    if (counts.size() == 1)
        return call.made(rowMajorCopy(stretched(view, axis, counts.front(), true)));
    if (std::ssize(counts) != view.shape()[axis])
        throw Error("repeats has {} numbers, but axis {} of shape {} has {}", counts.size(), axis,
                    view.shape(), view.shape()[axis]);
    Index total = 0;
    for (const Index count : counts)
        total = elementCount({total + elementCount({count})});
    const View positions =
        computedWhole(DType::Int64, {total}, Key::digest("repeat", counts), {},
                      [counts](const std::vector<Elements>&, Buffer& out, Context&) {
                          auto next = out.as<Index>().begin();
                          for (Index position = 0; position < std::ssize(counts); ++position)
                              next = std::fill_n(next, counts[position], position);
                      });
    return call.made(taken(view, positions, axis));
}

Value roll(const Call& call) {
    const View input = call.view();
    View view = call.has("axis") ? input : flattened(input);
    const Shape shifts = call.integers("shift");
    const Shape axes = call.has("axis") ? call.integers("axis") : Shape{0};
    for (Index i = 0; i < broadcastShapes({std::ssize(shifts)}, {std::ssize(axes)}).front(); ++i) {
        const Index axis = normalizeAxis(axes[i % axes.size()], view.rank());
        const Index length = view.shape()[axis];
        const Index moved = length == 0 ? 0 : (shifts[i % shifts.size()] % length + length) % length;
        view = concatenated({view.with(view.layout.sliced(axis, length - moved, moved)),
                             view.with(view.layout.sliced(axis, 0, length - moved))},
                            axis);
    }
    return call.made(inAxisOrder(call, reshaped(view, input.shape()),
                                 call.has("axis") ? input.layout.memoryOrder() : identityAxes(input.rank())));
}

/// One number, a pair, or a pair for each axis, as (rank, 2).
Elements pairsFor(const Call& call, const char* name, Index rank) {
    const View given = call.view(name);
    return compute(given.with(given.layout.broadcastTo({rank, 2})), call.context());
}

Value pad(const Call& call) {
    View view = call.view();
    const auto mode =
        static_cast<PadMode>(call.choice("mode", {"constant", "edge", "reflect", "symmetric", "wrap"}));
    const Elements widths = pairsFor(call, "width", view.rank());
    const Elements fills = pairsFor(call, "value", view.rank());
    for (Index axis = 0; axis < view.rank(); ++axis) {
        const Index before = toIndex(Value::ofElement(widths[2 * axis]), call.context());
        const Index after = toIndex(Value::ofElement(widths[2 * axis + 1]), call.context());
        view = mode != PadMode::Constant
                   ? padded(view, axis, before, after, mode)
                   : padded(padded(view, axis, before, 0, mode, Value::ofElement(fills[2 * axis])), axis, 0,
                            after, mode, Value::ofElement(fills[2 * axis + 1]));
    }
    return call.made(inAxisOrder(call, view, rowOrColumnMajor(call.tensor().layout())));
}

Value padLastAxes(const Call& call) {
    constexpr std::array modes{PadMode::Constant, PadMode::Edge, PadMode::Reflect, PadMode::Wrap};
    View view = call.view();
    const PadMode mode = modes[call.choice("mode", {"constant", "replicate", "reflect", "circular"})];
    const Shape widths = call.integers("padding");
    if (widths.size() % 2 != 0 || std::ssize(widths) > 2 * view.rank())
        throw Error("padding {} needs two numbers for each padded axis of shape {}", widths, view.shape());
    for (Index pair = 0; pair < std::ssize(widths) / 2; ++pair)
        view = padded(view, view.rank() - 1 - pair, widths[2 * pair], widths[2 * pair + 1], mode,
                      call.has("value") ? call["value"] : 0);
    return call.made(rowMajorCopy(view));
}

/// Compares each column of the last two axes with the one where diagonal `k` crosses its row.
View againstDiagonal(std::string_view comparison, const Shape& shape, Index k) {
    const Index rows = shape.end()[-2];
    return applyOp(comparison, positionsAlong({1, shape.back()}, 1),
                   applyOp("add", positionsAlong({rows, 1}, 0), std::clamp(k, -rows, shape.back())));
}

View zeroUnless(const View& keep, const View& view) {
    return selected(keep, view, toView(0, Family::NumPy, view.dtype()));
}

Value triangle(const Call& call, std::string_view comparison) {
    View view = call.view();
    if (view.rank() == 0)
        throw Error("a tensor of rank 0 has no triangle");
    if (view.rank() == 1)
        view.layout = view.layout.broadcastTo({view.size(), view.size()});
    const View keep = againstDiagonal(comparison, view.shape(), call.integer("k"));
    return call.made(inAxisOrder(call, zeroUnless(keep, view), triangleOrder(view.layout)));
}

View diagonalMatrix(const View& vector, Index offset) {
    const Index side = vector.size() + std::abs(offset);
    const View columns =
        padded(vector, 0, std::max<Index>(offset, 0), std::max<Index>(-offset, 0), PadMode::Constant);
    return rowMajorCopy(zeroUnless(againstDiagonal("equal", {side, side}, offset), columns));
}

Value diag(const Call& call) {
    const Tensor tensor = call.tensor();
    if (tensor.rank() == 2)
        return tensor.viewedAs(diagonalOf(tensor.layout(), 0, 1, call.integer("k"))).readOnly();
    if (tensor.rank() != 1)
        throw Error("it needs a vector or a matrix, not shape {}", tensor.shape());
    return call.made(diagonalMatrix(tensor.view(), call.integer("k")));
}

Value diagonalTensor(const Call& call) {
    const View view = call.view();
    Shape shape = view.shape();
    shape.append_range(view.shape());
    elementCount(shape);
    return call.made(reshaped(diagonalMatrix(flattened(view), 0), shape));
}

Value eye(const Call& call) {
    const Shape shape{call.integer("rows"), call.integer(call.has("columns") ? "columns" : "rows")};
    elementCount(shape);
    const View ones = againstDiagonal("equal", shape, call.integer("k"));
    return call.made(copyOf(ones, call.dtype().value_or(defaultDType(Kind::Float, call.family())), {0, 1}));
}

Value meshgrid(const Call& call) {
    const std::vector<View> vectors = call.views("tensors");
    Axes axes = identityAxes(std::ssize(vectors));
    if (call.choice("indexing", {"xy", "ij"}) == 0 && axes.size() > 1)
        std::swap(axes[0], axes[1]);
    Shape shape;
    for (const Index axis : axes)
        shape.push_back(vectors[axis].size());
    elementCount(shape);
    std::vector<Value> grids;
    for (const auto& [given, axis] : std::views::zip(unpacked(call["tensors"]), axes)) {
        const Tensor vector =
            reshapedTensor(toTensor(given, call.family()).inFamily(call.family()), {shape[axis]});
        Layout layout{vector.layout().offset, shape, Shape(shape.size(), 0)};
        layout.strides[axis] = vector.layout().strides.front();
        const Tensor grid = vector.viewedAs(layout);
        grids.emplace_back(call.rules().memory.gridsAreViews ? grid.readOnly()
                                                             : call.made(rowMajorCopy(grid.view())));
    }
    return Value::tuple(std::move(grids));
}

} // namespace

void addTilingOps(Registry& registry) {
    registry.beginGroup("Create", {Trait::Creates, Trait::AnyDType});
    registry.add({"eye",
                  "rows: integer, columns: integer = None, k: integer = 0, dtype: dtype = None",
                  "Ones on the k-th diagonal, and zeros elsewhere.",
                  "ops.eye(3)",
                  {"ops.eye(n>rows, m>columns, dtype)", "np.eye(N>rows, M>columns, k, dtype)",
                   "np.identity(n>rows, dtype)"},
                  eye});
    registry.add({"meshgrid",
                  "tensors: tensors, indexing: text = 'xy'",
                  "Coordinate grids from vectors. 'xy' exchanges the first two axes; 'ij' does not.",
                  "np.meshgrid(np.arange(3), np.arange(2))",
                  {"ops.meshgrid(*inputs>tensors, indexing)", "np.meshgrid(*xi>tensors, indexing)"},
                  meshgrid},
                 Teaching{.axes = AxisRule::Reordered, .picksOperand = true});
    registry.beginGroup("Repeat and pad");
    registry.add({"tile",
                  "a: tensor, reps: integers",
                  "Repeats the whole tensor along each axis. It is what a MindSpore Tensor's repeat does.",
                  "ops.tile(ops.arange(3), (2, 2))",
                  {"ops.tile(input>a, dims>reps)", "np.tile(A>a, reps)", "<Tensor>.tile(a, dims>reps)",
                   "<Tensor>.repeat(a, *reps)"},
                  tile});
    registry.add({"repeat",
                  "a: tensor, repeats: integers, axis: integer = None",
                  "Repeats each element along an axis, or in the flattened tensor.",
                  "np.repeat(np.arange(3), 2)",
                  {"ops.repeat_interleave(input>a, repeats, axis)", "np.repeat(*)", "<ndarray>.repeat(*)",
                   "<Tensor>.repeat_interleave(a, repeats, dim>axis)"},
                  repeat,
                  {Trait::ScalarHasAxis}});
    registry.add({"roll",
                  "a: tensor, shift: integers, axis: integers = None",
                  "Shifts elements along axes; those that fall off come back at the start.",
                  "np.roll(np.arange(5), 2)",
                  {"ops.roll(input>a, shifts>shift, dims>axis)", "np.roll(*)",
                   "<Tensor>.roll(a, shifts>shift, dims>axis)"},
                  roll});
    registry.add({"pad",
                  "a: tensor, width: any, mode: text = 'constant', value: number = 0",
                  "NumPy's pad: one width, a (before, after) pair, or a pair for each axis from the first. "
                  "Modes: constant, edge, reflect, symmetric, wrap.",
                  "np.pad(np.ones((2, 2)), 1)",
                  {"np.pad(array>a, pad_width>width, mode, constant_values>value)"},
                  pad});
    registry.add({"pad_last_axes",
                  "a: tensor, padding: integers, mode: text = 'constant', value: number = None",
                  "MindSpore's pad: before and after for each axis, from the last. Modes: constant, "
                  "replicate, reflect, circular.",
                  "ops.pad(ops.ones((2, 2)), (1, 0))",
                  {"ops.pad(input_x>a, padding, mode, value)"},
                  padLastAxes});
    registry.add({"tril",
                  "a: tensor, k: integer = 0",
                  "Zeroes what lies above the k-th diagonal of the last two axes.",
                  "ops.tril(ops.ones((3, 3)))",
                  {"ops.tril(input>a, diagonal>k)", "np.tril(m>a, k)", "<Tensor>.tril(a, diagonal>k)"},
                  [](const Call& call) { return triangle(call, "less_equal"); }});
    registry.add({"triu",
                  "a: tensor, k: integer = 0",
                  "Zeroes what lies below the k-th diagonal of the last two axes.",
                  "ops.triu(ops.ones((3, 3)))",
                  {"ops.triu(input>a, diagonal>k)", "np.triu(m>a, k)", "<Tensor>.triu(a, diagonal>k)"},
                  [](const Call& call) { return triangle(call, "greater_equal"); }});
    registry.add({"diag",
                  "a: tensor, k: integer = 0",
                  "NumPy's diag: puts a vector on a diagonal, or gives a matrix's diagonal.",
                  "np.diag(np.arange(1, 4))",
                  {"np.diag(v>a, k)"},
                  diag});
    registry.add({"diag_tensor",
                  "a: tensor",
                  "MindSpore's diag: always builds, doubling the rank. To take a diagonal, use diagonal.",
                  "ops.diag(ops.arange(1, 4))",
                  {"ops.diag(input>a)"},
                  diagonalTensor});
}

} // namespace tensorscope
