#include "engine/eval/block_grid.h"
#include "engine/eval/elementwise.h"
#include "engine/eval/fusion.h"
#include "engine/eval/reduction.h"
#include "engine/eval/sources.h"
#include "engine/ops/axis_order.h"
#include "engine/ops/building_blocks.h"
#include "engine/ops/reductions.h"
#include "engine/ops/registry.h"

#include <algorithm>

namespace tensorscope {
namespace {

void requireElements(const View& input, const Axes& axes) {
    for (const Index axis : axes)
        if (input.shape()[axis] == 0)
            throw Error("axis {} of shape {} is empty, so it has no largest or smallest element", axis,
                        input.shape());
}

Value total(const Call& call, Reduction reduction) {
    const View input = call.view();
    const Axes axes = reducedAxes(call, input);
    const View result = reduceWith(reduction, castTo(input, call.dtype().value_or(input.dtype())), axes);
    const DType dtype = isInexact(input.dtype()) ? input.dtype() : call.rules().results.total(input.dtype());
    return reductionResult(call, result, axes, call.dtype().value_or(dtype));
}

Value mean(const Call& call) {
    const View input = call.view();
    const Axes axes = reducedAxes(call, input);
    const DType dtype =
        isInexact(input.dtype()) ? input.dtype() : call.rules().results.integerMean.value_or(input.dtype());
    return reductionResult(call, meanOver(input, axes), axes, call.dtype().value_or(dtype));
}

template <bool Largest>
Value extreme(const Call& call) {
    const View input = call.view();
    const Axes axes = reducedAxes(call, input);
    requireElements(input, axes);
    return reductionResult(call, Largest ? maxOver(input, axes) : minOver(input, axes), axes, input.dtype());
}

template <bool Largest>
Tensor placeOfExtreme(const Call& call, DType dtype) {
    const View input = call.view();
    const Axes axes =
        call.has("axis") && input.rank() > 0 ? Axes{call.axis(input.rank())} : reducedAxes(call, input);
    requireElements(input, axes);
    return reductionResult(call,
                           Largest ? reduceWith(Reduction::ArgMax, input, axes)
                                   : reduceWith(Reduction::ArgMin, input, axes),
                           axes, dtype, identityAxes(input.rank()));
}

template <bool Largest>
Value extremeAndPlace(const Call& call) {
    const Value values = extreme<Largest>(call);
    if (!call.has("axis"))
        return Value::tuple({values, call.made(filled({}, Scalar::ofInteger(DType::Int64, 0)))});
    return Value::tuple({values, placeOfExtreme<Largest>(call, DType::Int64)});
}

template <bool Any>
Value truth(const Call& call) {
    const View flags = castTo(call.view(), DType::Bool);
    const Axes axes = reducedAxes(call, flags);
    return reductionResult(call, Any ? maxOver(flags, axes) : minOver(flags, axes), axes, DType::Bool);
}

} // namespace

View reduceWith(Reduction reduction, const View& input, const Axes& axes) {
    using enum Reduction;
    Shape kept = input.shape();
    for (const Index axis : axes)
        kept[axis] = 1;
    const Layout distinct = withoutRepeats(input.layout);
    const Index repeats = input.size() < blockElements ? 1
                                                       : elementCount(picked(input.shape(), axes)) /
                                                             elementCount(picked(distinct.shape, axes));
    const bool scales =
        reduction == Sum || reduction == SumOfSquares || reduction == NanSum || reduction == NanCount;
    const bool countsRepeats = reduction == Product || reduction == ArgMax || reduction == ArgMin;
    // What a large broadcast repeats is folded once.
    if (input.size() >= blockElements && distinct.size() < input.size() &&
        (repeats == 1 || (!countsRepeats && kindOf(input.dtype()) != Kind::Complex))) {
        const View once = reduceWith(reduction, input.with(distinct), axes);
        const View whole = scales && repeats > 1 ? applyOp("multiply", once, repeats) : once;
        return rowMajorCopy(whole.with(whole.layout.broadcastTo(kept)));
    }
    const DType dtype = computeType(input.dtype());
    return reduced(castTo(input, dtype), axes, reducerFor(reduction, dtype)).with(Layout::rowMajor(kept));
}

View sumOfSquaresOver(const View& input, const Axes& axes) {
    const View real = kindOf(input.dtype()) == Kind::Complex
                          ? applyOp("abs", castTo(input, DType::Complex128))
                      : isInexact(input.dtype()) ? input
                                                 : castTo(input, DType::Float64);
    return reduceWith(Reduction::SumOfSquares, real, axes);
}

View sumOver(const View& input, const Axes& axes) {
    return reduceWith(Reduction::Sum, input, axes);
}

View meanOver(const View& input, const Axes& axes) {
    return reduceWith(Reduction::Mean, input, axes);
}

View maxOver(const View& input, const Axes& axes) {
    return reduceWith(Reduction::Max, input, axes);
}

View minOver(const View& input, const Axes& axes) {
    return reduceWith(Reduction::Min, input, axes);
}

Axes reducedAxes(const Call& call, const View& input) {
    // Both libraries let axis 0 or -1 stand for the only element of a scalar.
    if (input.rank() == 0 && call["axis"].is<BigInt>() && call.axis(1) == 0)
        return {};
    const Axes axes = call.axes(input.rank());
    return axes.empty() && call.rules().shapes.noAxesMeansAll ? identityAxes(input.rank()) : axes;
}

Tensor reductionResult(const Call& call, const View& kept, const Axes& axes, DType dtype,
                       std::optional<Axes> order) {
    if (!order)
        order = commonMemoryOrder({call.tensor().layout()});
    Shape shape;
    for (Index axis = 0; axis < kept.rank(); ++axis)
        if (call.flag("keepdims") || !std::ranges::contains(axes, axis))
            shape.push_back(kept.shape()[axis]);
    return call.result(inAxisOrder(call, castTo(reshaped(kept, shape), dtype),
                                   call.flag("keepdims") ? *order : orderWithout(*order, axes)));
}

void addReductionOps(Registry& registry) {
    const std::string plain = "a: tensor, axis: integers = None, keepdims: flag = False";
    const std::string typed = plain + ", dtype: dtype = None";
    const std::string oneAxis = "a: tensor, axis: integer = None, keepdims: flag = False";
    const std::string sample = "Tensor([[1.0, 5.0, 3.0], [4.0, 2.0, 6.0]])";
    registry.beginGroup("Reduce", {Trait::Reduces}, {.axes = AxisRule::Reduced});
    registry.add(
        {"sum",
         typed,
         "Adds the elements along the axes, or all of them. Small integers are widened to 64 bits.",
         sample + ".sum(axis=1)",
         {"<dense>.sum(a, axis, dtype, keepdims)", "np.sum(a, axis, dtype, keepdims)",
          "ops.sum(input>a, dim>axis, keepdim>keepdims, dtype)",
          "<Tensor>.sum(a, dim>axis, keepdim>keepdims, dtype)", "ops.ReduceSum(keep_dims>keepdims)(a, axis)"},
         [](const Call& call) { return total(call, Reduction::Sum); },
         {Trait::Accumulates}});
    registry.add({"mean",
                  typed,
                  "The average along the axes. Of integers, NumPy gives float64; MindSpore keeps the dtype "
                  "and drops the fraction.",
                  sample + ".mean(axis=0)",
                  {"<ndarray>.mean(a, axis, dtype, keepdims)", "<Tensor>.mean(a, axis, keep_dims>keepdims)",
                   "np.mean(a, axis, dtype, keepdims)", "ops.mean(x>a, axis, keep_dims>keepdims)",
                   "<Tensor>.mean(a, dim>axis, keepdim>keepdims, dtype)",
                   "ops.ReduceMean(keep_dims>keepdims)(a, axis)"},
                  mean,
                  {Trait::Accumulates}});
    registry.add({"prod",
                  typed,
                  "Multiplies the elements along the axes. Small integers are widened to 64 bits.",
                  sample + ".prod(1)",
                  {"<ndarray>.prod(a, axis, dtype, keepdims)", "np.prod(a, axis, dtype, keepdims)",
                   "ops.prod(input>a, axis, keep_dims>keepdims, dtype)",
                   "<Tensor>.prod(a, dim>axis, keepdim>keepdims, dtype)"},
                  [](const Call& call) { return total(call, Reduction::Product); },
                  {Trait::Accumulates, Trait::MultipliesAlong}});
    const auto addExtreme = [&](const std::string& name, const std::string& which, auto values, auto both) {
        registry.add({name + "_with_index",
                      oneAxis,
                      "MindSpore's pair: the " + which + " elements along an axis, and their positions.",
                      "ops." + name + "(" + sample + ", axis=1)",
                      {"ops." + name + "(input>a, axis, keepdims)",
                       "<Tensor>." + name + "(a, dim>axis!, keepdim>keepdims)"},
                      both});
        registry.add({name,
                      plain,
                      "The " + which + " element along the axes. Any NaN makes the result NaN.",
                      sample + "." + name + "(axis=1)",
                      {"<dense>." + name + "(*)", "np." + name + "(*)", "np.a" + name + "(*)",
                       "ops.a" + name + "(input>a, axis, keepdims)", "<Tensor>.a" + name + "(*)"},
                      values,
                      {Trait::NeedsOrder}});
    };
    addExtreme("max", "largest", extreme<true>, extremeAndPlace<true>);
    addExtreme("min", "smallest", extreme<false>, extremeAndPlace<false>);
    registry.add({"argmax",
                  oneAxis,
                  "The position of the first largest element along an axis, or in the flattened tensor.",
                  sample + ".argmax(axis=1)",
                  {"<dense>.argmax(*)", "np.argmax(*)", "ops.argmax(input>a, dim>axis, keepdim>keepdims)",
                   "<Tensor>.argmax(a, dim>axis, keepdim>keepdims)"},
                  [](const Call& call) { return placeOfExtreme<true>(call, DType::Int64); },
                  {Trait::NeedsOrder}});
    registry.add(
        {"argmin",
         oneAxis,
         "The position of the first smallest element: int64 in NumPy and int32 in MindSpore.",
         sample + ".argmin(axis=1)",
         {"<dense>.argmin(*)", "np.argmin(*)", "ops.argmin(input>a, axis, keepdims)"},
         [](const Call& call) { return placeOfExtreme<false>(call, call.rules().results.positions); },
         {Trait::NeedsOrder}});
    const auto addTruth = [&](const std::string& name, const std::string& help, auto build) {
        registry.add({name,
                      plain,
                      help,
                      "Tensor([[True, True], [True, False]])." + name + "(axis=1)",
                      {"<ndarray>." + name + "(*)", "<Tensor>." + name + "(a, axis, keep_dims>keepdims)",
                       "np." + name + "(*)", "ops." + name + "(input>a, axis, keep_dims>keepdims)",
                       "<Tensor>." + name + "(a, dim>axis, keepdim>keepdims)"},
                      build});
    };
    addTruth("all", "True where every element along the axes is true, that is, not zero.", truth<false>);
    addTruth("any", "True where some element along the axes is true, that is, not zero.", truth<true>);
}

} // namespace tensorscope
