#include "engine/algorithms/ordering.h"
#include "engine/eval/index_math.h"
#include "engine/eval/rearrange.h"
#include "engine/eval/rows.h"
#include "engine/eval/sources.h"
#include "engine/eval/whole.h"
#include "engine/ops/axis_order.h"
#include "engine/ops/building_blocks.h"
#include "engine/ops/reductions.h"
#include "engine/values/conversion.h"

#include <algorithm>
#include <cmath>

namespace tensorscope {
namespace {

/// The operand with the call's axis last, and the way back.
struct AlongAxis {
    explicit AlongAxis(const Call& inCall) : call(inCall), rows(call.view()) {
        if (!call.has("axis") || rows.rank() == 0)
            rows = flattened(rows);
        axis = call.has("axis") ? call.axis(rows.rank()) : 0;
        rows = axisLast(rows, axis);
    }

    Tensor result(const View& view) const { return call.made(rowMajorCopy(lastAxisTo(view, axis))); }
    /// With its axes in `order`, unless the operand was flattened.
    Tensor result(const View& view, const Axes& order) const {
        return call.made(
            inAxisOrder(call, lastAxisTo(view, axis), std::ssize(order) == view.rank() ? order : Axes{0}));
    }

    Tensor positions(const View& order) const {
        return result(castTo(order, call.rules().results.positions));
    }
    Value valuesAndPositions(const View& order) const {
        return Value::tuple({result(takenAlong(rows, order, rows.rank() - 1)), positions(order)});
    }

    const Call& call;
    View rows;
    Index axis = 0;
};

Value accumulate(const Call& call, bool product) {
    const AlongAxis along(call);
    const DType input = along.rows.dtype();
    const DType dtype =
        call.dtype().value_or(isInexact(input) ? input : call.rules().results.runningTotal(input, product));
    return along.result(accumulatedRows(castTo(along.rows, dtype), product),
                        commonMemoryOrder({call.tensor().layout()}));
}

Value topK(const Call& call) {
    const AlongAxis along(call);
    const Index count = call.integer("k");
    if (count < 0 || count > along.rows.shape().back())
        throw Error("k is {}, but axis {} of shape {} has {} elements", count, along.axis,
                    call.tensor().shape(), along.rows.shape().back());
    const View order = sortingOrder(along.rows, call.flag("largest"));
    return along.valuesAndPositions(order.with(order.layout.sliced(order.rank() - 1, 0, count)));
}

/// The reduced axes merged into one, last.
View mergedLast(const View& input, const Axes& axes) {
    Axes order = identityAxes(input.rank());
    std::ranges::stable_partition(order, [&](Index axis) { return !std::ranges::contains(axes, axis); });
    Shape shape = picked(input.shape(), {order.begin(), order.end() - std::ssize(axes)});
    shape.push_back(elementCount(picked(input.shape(), axes)));
    return reshaped(input.with(input.layout.permuted(order)), shape);
}

Value median(const Call& call, bool skipsNan) {
    const View input = call.view();
    const Axes axes = reducedAxes(call, input);
    const DType dtype = isInexact(input.dtype()) ? input.dtype() : DType::Float64;
    const View merged = mergedLast(input, axes);
    const View rows = castTo(merged, dtype);
    const Index last = rows.rank() - 1;
    // With a NaN added at the end, a row without numbers needs no special case.
    const View sorted = padded(sortedRows(rows), last, 0, 1, PadMode::Constant, std::nan(""));
    const Value count = operand(sumOver(applyOp("logical_not", applyOp("isnan", rows)), {last}));
    const auto middle = [&](const View& doubled) {
        const View position = applyOp("maximum", applyOp("floor_divide", doubled, 2), 0);
        const View whole = elementwise("equal", {count, rows.shape().back()});
        return takenAlong(sorted,
                          skipsNan ? position
                                   : selected(whole, position, toView(rows.shape().back(), Family::NumPy)),
                          last);
    };
    const View pair =
        concatenated({middle(elementwise("subtract", {count, 1})), middle(count.as<Tensor>()->view())}, last);
    Shape kept = input.shape();
    for (const Index axis : axes)
        kept[axis] = 1;
    Axes others = identityAxes(input.rank());
    std::erase_if(others, [&](Index axis) { return std::ranges::contains(axes, axis); });
    Axes order = picked(others, orderWithout(merged.layout.memoryOrder(), {last}));
    order.append_range(axes);
    return reductionResult(call, reshaped(meanOver(pair, {last}), kept), axes, dtype, order);
}

Value lowerMedian(const Call& call) {
    const AlongAxis along(call);
    const Index last = along.rows.rank() - 1;
    if (along.rows.shape().back() == 0)
        throw Error("axis {} of shape {} is empty, so it has no median", along.axis, call.tensor().shape());
    View place = sortingOrder(along.rows);
    place.layout = place.layout.sliced(last, (along.rows.shape().back() - 1) / 2, 1);
    const auto shaped = [&](const View& view) {
        return call.flag("keepdims") ? along.result(view)
                                     : call.made(rowMajorCopy(view.with(view.layout.selected(last, 0))));
    };
    return Value::tuple({shaped(takenAlong(along.rows, place, last)), shaped(place)});
}

/// The distinct values of a flattened tensor, sorted. NaNs count as one.
struct Distinct {
    Distinct(const View& flat, Context& context) : order(sortingOrder(flat)) {
        const View sorted = sortedRows(flat);
        const Index size = flat.size();
        const Value earlier = operand(sorted.with(sorted.layout.sliced(0, 0, std::max<Index>(size - 1, 0))));
        const Value later = operand(sorted.with(sorted.layout.sliced(0, 1, std::max<Index>(size - 1, 0))));
        const View differs =
            applyOp("greater", elementwise("not_equal", {earlier, later}), elementwise("isnan", {earlier}));
        const View isFirst = padded(differs, 0, std::min<Index>(size, 1), 0, PadMode::Constant, true);
        const View starts = nonzeroPositions(isFirst, context);
        values = takeFlat(sorted, starts);
        firsts = takeFlat(order, starts);
        const View ends = padded(starts, 0, 0, 1, PadMode::Constant, size);
        counts = plusScaled(ends.with(ends.layout.sliced(0, 1, starts.size())), starts, -1);
        groups = takeFlat(applyOp("subtract", accumulatedRows(castTo(isFirst, DType::Int64), false), 1),
                          sortingOrder(order));
    }

    View order, values;
    /// For each distinct value, where it first occurs and how often; for each element, which value it is.
    View firsts, counts, groups;
};

Value unique(const Call& call) {
    const View flat = flattened(call.view());
    const Distinct distinct(flat, call.context());
    // The order is much dearer than the sorted values alone.
    std::vector<Value> results{
        call.made(call.flag("index") ? takeFlat(flat, distinct.firsts) : distinct.values)};
    for (const auto& [wanted, view] : {std::pair{"index", distinct.firsts},
                                       {"inverse", reshaped(distinct.groups, call.tensor().shape())},
                                       {"counts", distinct.counts}})
        if (call.flag(wanted))
            results.emplace_back(call.made(view));
    return results.size() == 1 ? results.front() : Value::tuple(std::move(results));
}

Value uniqueInOrder(const Call& call) {
    const View flat = flattened(call.view());
    const Distinct distinct(flat, call.context());
    const View byAppearance = sortingOrder(distinct.firsts);
    const View groups =
        takeFlat(sortingOrder(byAppearance), reshaped(distinct.groups, call.tensor().shape()));
    return Value::tuple(
        {call.made(takeFlat(flat, takeFlat(distinct.firsts, byAppearance))),
         call.made(castTo(groups, flat.dtype() == DType::Int64 ? DType::Int64 : DType::Int32))});
}

} // namespace

void addOrderingOps(Registry& registry) {
    const std::string sample = "Tensor([[3.0, 1.0, 2.0], [9.0, 7.0, 8.0]])";
    const std::string reducing = "a: tensor, axis: integers = None, keepdims: flag = False";
    registry.beginGroup("Order", {Trait::ScansRows});
    registry.add({"cumsum",
                  "a: tensor, axis: integer = None, dtype: dtype = None",
                  "Running sums along an axis. NumPy widens small integers; MindSpore keeps them.",
                  "ops.cumsum(" + sample + ", 1)",
                  {"ops.cumsum(x>a, axis!, dtype)", "np.cumsum(*)", "<ndarray>.cumsum(*)"},
                  [](const Call& call) { return accumulate(call, false); },
                  {Trait::ScalarHasAxis, Trait::Accumulates}});
    registry.add({"cumsum_method",
                  "a: tensor, axis: integer = None, dtype: dtype = None",
                  "A MindSpore Tensor's cumsum, which unlike ops.cumsum widens small integers to int32.",
                  "",
                  {"<Tensor>.cumsum(*)", "<Tensor>.cumsum(a, dim>axis!, dtype)"},
                  [](const Call& call) {
                      const View input = call.view();
                      const bool isSmall = !isInexact(input.dtype()) && itemSize(input.dtype()) < 4;
                      return call.redirected(
                          Registry::instance().op("cumsum"),
                          call.made(castTo(input, isSmall ? DType::Int32 : input.dtype())));
                  },
                  {Trait::Accumulates}});
    registry.add({"cumprod",
                  "a: tensor, axis: integer = None, dtype: dtype = None",
                  "Running products along an axis. Small integers are widened to 64 bits.",
                  "ops.cumprod(" + sample + ", 1)",
                  {"ops.cumprod(input>a, dim>axis!, dtype)", "np.cumprod(*)", "<ndarray>.cumprod(*)",
                   "<Tensor>.cumprod(a, dim>axis!, dtype)"},
                  [](const Call& call) { return accumulate(call, true); },
                  {Trait::ScalarHasAxis, Trait::Accumulates, Trait::MultipliesAlong}});
    registry.add({"sort",
                  "a: tensor, axis: integer = -1, kind: text = None, stable: flag = False",
                  "NumPy's sort: the sorted values, NaN last. It is always stable here.",
                  "np.sort(np.array([3, 1, 2]))",
                  {"np.sort(*)"},
                  [](const Call& call) {
                      const AlongAxis along(call);
                      return along.result(sortedRows(along.rows), call.tensor().layout().memoryOrder());
                  },
                  {Trait::NeedsOrder}});
    registry.add({"sort_with_index",
                  "a: tensor, axis: integer = -1, descending: flag = False",
                  "MindSpore's sort: the sorted values, and their int32 positions.",
                  "ops.sort(" + sample + ")",
                  {"ops.sort(input_x>a, axis, descending)", "<Tensor>.sort(*)",
                   "<Tensor>.sort(a, dim>axis, descending)"},
                  [](const Call& call) {
                      const AlongAxis along(call);
                      return along.valuesAndPositions(sortingOrder(along.rows, call.flag("descending")));
                  },
                  {Trait::NeedsOrder}});
    registry.add(
        {"argsort",
         "a: tensor, axis: integer = -1, descending: flag = False, kind: text = None, stable: flag = False",
         "The positions that sort an axis: int64 in NumPy and int32 in MindSpore. It is always stable here.",
         "ops.argsort(" + sample + ")",
         {"ops.argsort(input>a, axis, descending)", "np.argsort(a, axis, kind, stable)",
          "<ndarray>.argsort(a, axis, kind, stable)", "<Tensor>.argsort(a, axis, descending)"},
         [](const Call& call) {
             const AlongAxis along(call);
             return along.positions(sortingOrder(along.rows, call.flag("descending")));
         },
         {Trait::NeedsOrder, Trait::ScalarHasAxis}});
    registry.add({"topk",
                  "a: tensor, k: integer, axis: integer = -1, largest: flag = True",
                  "The k largest or smallest values in order, and their positions.",
                  "ops.topk(" + sample + ", 2)",
                  {"ops.topk(input>a, k, dim>axis, largest, sorted==True)",
                   "<Tensor>.topk(a, k, dim>axis, largest, sorted==True)"},
                  topK,
                  {Trait::NeedsOrder}});
    registry.add({"median",
                  reducing,
                  "NumPy's median: the middle value, or the mean of the middle two.",
                  "np.median(np.array([1, 2, 4, 9]))",
                  {"np.median(*)"},
                  [](const Call& call) { return median(call, false); },
                  {Trait::NeedsOrder}},
                 Teaching{.axes = AxisRule::Reduced});
    registry.add({"nanmedian",
                  reducing,
                  "The median of what is not NaN.",
                  "np.nanmedian(np.array([1, np.nan, 4]))",
                  {"np.nanmedian(*)"},
                  [](const Call& call) { return median(call, true); },
                  {Trait::NeedsOrder}},
                 Teaching{.axes = AxisRule::Reduced});
    registry.add({"median_with_index",
                  "a: tensor, axis: integer = -1, keepdims: flag = False",
                  "MindSpore's median: the lower of the middle two, and its position.",
                  "ops.median(" + sample + ")",
                  {"ops.median(input>a, axis, keepdims)", "<Tensor>.median(a, axis!, keepdims)"},
                  lowerMedian,
                  {Trait::NeedsOrder}},
                 Teaching{.axes = AxisRule::Reduced});
    registry.add({"unique",
                  "a: tensor, index: flag = False, inverse: flag = False, counts: flag = False",
                  "NumPy's unique: the distinct values, sorted; on request their first positions, each "
                  "element's value and their counts.",
                  "np.unique(np.array([3, 1, 3]))",
                  {"np.unique(ar>a, return_index>index, return_inverse>inverse, return_counts>counts)"},
                  unique,
                  {Trait::NeedsOrder}},
                 Teaching{.hasFormula = false});
    registry.add(
        {"unique_in_order",
         "a: tensor",
         "MindSpore's unique: the distinct values as they first appear, and which of them each element is.",
         "ops.unique(Tensor([3, 1, 3]))",
         {"ops.unique(input>a)"},
         uniqueInOrder,
         {Trait::NeedsOrder}},
        Teaching{.hasFormula = false});
}

} // namespace tensorscope
