// Reductions that are built from the basic ones.

#include "engine/eval/evaluate.h"
#include "engine/ops/building_blocks.h"
#include "engine/ops/reductions.h"
#include "engine/values/conversion.h"
#include "engine/values/promotion.h"

#include <algorithm>
#include <cmath>

namespace tensorscope {
namespace {

View inDoubles(const View& view) {
    return castTo(view, doubleType(view.dtype()));
}

View isNumber(const View& view) {
    return applyOp("logical_not", applyOp("isnan", view));
}

View nanReplaced(const View& view, double replacement) {
    return isInexact(view.dtype())
               ? copyOf(selected(isNumber(view), view, toView(replacement, Family::NumPy, view.dtype())),
                        view.dtype(), view.layout.memoryOrder())
               : view;
}

/// Whether the reducers that leave out NaN take it.
bool isRealFloat(const View& view) {
    return kindOf(view.dtype()) == Kind::Float;
}

View nanSumOver(const View& input, const Axes& axes) {
    return isRealFloat(input) ? reduceWith(Reduction::NanSum, input, axes)
                              : sumOver(inDoubles(nanReplaced(input, 0)), axes);
}

View numbersOver(const View& input, const Axes& axes) {
    return isRealFloat(input) ? reduceWith(Reduction::NanCount, input, axes) : sumOver(isNumber(input), axes);
}

View nanMeanOver(const View& input, const Axes& axes) {
    return isInexact(input.dtype()) ? applyOp("divide", nanSumOver(input, axes), numbersOver(input, axes))
                                    : meanOver(input, axes);
}

/// For the functions in which NumPy first copies the operand. That puts a broadcast axis last in memory.
std::optional<Axes> orderAfterCopy(const View& input, bool copies) {
    return copies ? std::optional(input.layout.memoryOrder()) : std::nullopt;
}

/// From the deviations, not from the squares of the values, which would lose the digits of data far from
/// zero.
View varianceOver(const View& input, const Axes& axes, double ddof, bool skipsNan) {
    skipsNan = skipsNan && isInexact(input.dtype());
    View deviations =
        applyOp("subtract", inDoubles(input), skipsNan ? nanMeanOver(input, axes) : meanOver(input, axes));
    Value count = static_cast<double>(elementCount(picked(input.shape(), axes)));
    if (skipsNan) {
        deviations =
            selected(applyOp("isnan", input), toView(0.0, Family::NumPy, deviations.dtype()), deviations);
        count = operand(numbersOver(input, axes));
    }
    const View freedom = applyOp("maximum", elementwise("subtract", {count, ddof}), 0.0);
    return applyOp("divide", sumOfSquaresOver(deviations, axes), freedom);
}

Value spread(const Call& call, bool root, bool skipsNan) {
    const View input = call.view();
    const Axes axes = reducedAxes(call, input);
    const View variance = varianceOver(input, axes, call.real("ddof"), skipsNan);
    return reductionResult(call, root ? applyOp("sqrt", variance) : variance, axes,
                           call.dtype().value_or(realType(floatResultType(input.dtype(), call.family()))),
                           orderAfterCopy(input, skipsNan && isInexact(input.dtype())));
}

Value nanMean(const Call& call) {
    const View input = call.view();
    const Axes axes = reducedAxes(call, input);
    return reductionResult(call, nanMeanOver(input, axes), axes,
                           call.dtype().value_or(floatResultType(input.dtype(), call.family())),
                           orderAfterCopy(input, isInexact(input.dtype())));
}

Value countNonzero(const Call& call) {
    const View flags = castTo(call.view(), DType::Bool);
    const Axes axes = reducedAxes(call, flags);
    return reductionResult(call, sumOver(flags, axes), axes, call.rules().results.positions,
                           orderAfterCopy(call.view(), call.tensor().dtype() != DType::Bool));
}

/// Runs the plain op on the input with its NaNs replaced. The two have the same parameters.
Tensor ignoringNan(const Call& call, const std::string& plain, double replacement) {
    return *call.redirected(Registry::instance().op(plain), call.made(nanReplaced(call.view(), replacement)))
                .as<Tensor>();
}

/// Whether each result has a number to come from, in the result's shape.
View hasNumbers(const Call& call, const Shape& resultShape) {
    const View input = call.view();
    return reshaped(applyOp("greater", numbersOver(input, reducedAxes(call, input)), 0), resultShape);
}

Value nanSum(const Call& call) {
    const View input = call.view();
    if (!isRealFloat(input) || call.has("dtype"))
        return ignoringNan(call, "sum", 0);
    const Axes axes = reducedAxes(call, input);
    return reductionResult(call, nanSumOver(input, axes), axes, input.dtype(), orderAfterCopy(input, true));
}

Value nanExtreme(const Call& call, const std::string& plain) {
    if (const View input = call.view(); isRealFloat(input) && input.size() > 0 && !plain.starts_with("arg")) {
        const Axes axes = reducedAxes(call, input);
        return reductionResult(
            call, reduceWith(plain == "max" ? Reduction::NanMax : Reduction::NanMin, input, axes), axes,
            input.dtype());
    }
    const View best = ignoringNan(call, plain, plain.ends_with("max") ? -HUGE_VAL : HUGE_VAL).view();
    if (!isInexact(call.tensor().dtype()))
        return call.result(best);
    const View known = hasNumbers(call, best.shape());
    if (!plain.starts_with("arg"))
        return call.result(selected(known, best, toView(std::nan(""), Family::NumPy, best.dtype())));
    if (compute(minOver(known, identityAxes(known.rank())), call.context())[0].isZero())
        throw Error("some slice holds only NaN, so it has no position to give");
    return call.result(best);
}

} // namespace

void addStatisticsOps(Registry& registry) {
    const std::string plain = "a: tensor, axis: integers = None, keepdims: flag = False";
    const std::string typed = plain + ", dtype: dtype = None";
    const std::string sample = "(np.array([[1.0, np.nan], [3.0, 6.0]]), axis=0)";
    registry.beginGroup("Reduce", {Trait::Reduces}, {.axes = AxisRule::Reduced});
    for (const bool root : {true, false}) {
        const std::string name = root ? "std" : "var";
        const std::string what = root ? "standard deviation" : "variance";
        registry.add(
            {name,
             typed + ", ddof: number = 0",
             "The " + what +
                 ". It divides by the count minus ddof. Unless it is given, ddof is 0; in PyTorch it is 1.",
             "Tensor([1.0, 2.0, 4.0])." + name + "()",
             {"<ndarray>." + name + "(a, axis, dtype, ddof, keepdims)",
              "<Tensor>." + name + "(a, axis, ddof, keepdims)",
              "np." + name + "(a, axis, dtype, ddof, keepdims)",
              "ops." + name + "(input>a, axis, ddof, keepdims)",
              "<Tensor>." + name + "(a, dim>axis, correction>ddof=1, keepdim>keepdims)"},
             [root](const Call& call) { return spread(call, root, false); },
             {Trait::Accumulates}});
        registry.add({"nan" + name,
                      typed + ", ddof: number = 0",
                      "The " + what + " of what is not NaN.",
                      "np.nan" + name + sample,
                      {"np.nan" + name + "(a, axis, dtype, ddof, keepdims)"},
                      [root](const Call& call) { return spread(call, root, true); },
                      {Trait::Accumulates}});
    }
    registry.add({"count_nonzero",
                  plain,
                  "Counts the elements that are not zero: int64 in NumPy and int32 in MindSpore.",
                  "np.count_nonzero(np.eye(3), axis=0)",
                  {"ops.count_nonzero(x>a, axis, keep_dims>keepdims)", "np.count_nonzero(*)"},
                  countNonzero});
    registry.add({"nansum",
                  typed,
                  "The sum of what is not NaN.",
                  "np.nansum" + sample,
                  {"ops.nansum(input>a, axis, keepdims, dtype)", "np.nansum(a, axis, dtype, keepdims)"},
                  nanSum,
                  {Trait::Accumulates}});
    registry.add({"nanprod",
                  typed,
                  "The product of what is not NaN.",
                  "np.nanprod" + sample,
                  {"np.nanprod(a, axis, dtype, keepdims)"},
                  [](const Call& call) { return ignoringNan(call, "prod", 1); },
                  {Trait::Accumulates, Trait::MultipliesAlong}});
    registry.add({"nanmean",
                  typed,
                  "The average of what is not NaN.",
                  "np.nanmean" + sample,
                  {"ops.nanmean(input>a, axis, keepdims, dtype)", "np.nanmean(a, axis, dtype, keepdims)"},
                  nanMean,
                  {Trait::Accumulates}});
    for (const std::string name : {"max", "min", "argmax", "argmin"})
        registry.add({"nan" + name,
                      registry.op(name).signature,
                      "As " + name + ", but NaN is left out.",
                      "np.nan" + name + sample,
                      {"np.nan" + name + "(*)"},
                      [name](const Call& call) { return nanExtreme(call, name); }});
}

} // namespace tensorscope
