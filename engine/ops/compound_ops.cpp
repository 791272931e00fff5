// Elementwise ops that take options, and are built from the plain ones.

#include "engine/eval/evaluate.h"
#include "engine/ops/axis_order.h"
#include "engine/ops/building_blocks.h"
#include "engine/ops/reductions.h"
#include "engine/values/conversion.h"

#include <cmath>

namespace tensorscope {
namespace {

Value clip(const Call& call) {
    View result = call.view();
    for (const auto& [name, op] : {std::pair{"min", "maximum"}, {"max", "minimum"}}) {
        const std::optional<BigInt> whole = call[name].integer();
        // A bound beyond the dtype's range clips nothing.
        const bool beyond = whole && isInteger(result.dtype()) && !fits(*whole, result.dtype()) &&
                            (*whole < 0) == (op == std::string_view("maximum"));
        if (call.has(name) && !beyond)
            result = elementwise(op, {operand(result), call[name]}, call.family());
    }
    return call.result(result);
}

Value round(const Call& call) {
    const Tensor input = call.tensor();
    const Index decimals = call.integer("decimals");
    if (isInteger(input.dtype()) && decimals >= 0)
        return call.result(inAxisOrder(call, input.view(), input.layout().memoryOrder()));
    if (decimals == 0)
        return call.result(elementwise("rint", {input}, call.family()));
    const double scale = std::pow(10.0, static_cast<double>(std::abs(decimals)));
    const View scaled = elementwise(decimals > 0 ? "multiply" : "divide", {input, scale});
    const View rounded =
        elementwise(decimals > 0 ? "divide" : "multiply", {operand(applyOp("rint", scaled)), scale});
    const Axes order = kindOf(input.dtype()) == Kind::Complex ? input.layout().memoryOrder()
                                                              : rowOrColumnMajor(input.layout());
    return call.result(inAxisOrder(call, castTo(rounded, input.dtype()), order));
}

Value truncatedDivide(const Call& call) {
    const DType dtype = commonDType({call["a"], call["b"]}, call.family());
    if (isInexact(dtype))
        return call.result(applyOp("trunc", elementwise("divide", call.values(), call.family())));
    const View rest = elementwise("fmod", call.values(), call.family());
    return call.result(
        applyOp("floor_divide", elementwise("subtract", {call["a"], operand(rest)}), call["b"]));
}

/// A view of every other number in the storage, as in NumPy.
Tensor part(const Tensor& complex, Index which) {
    Layout layout = complex.layout();
    layout.offset = 2 * layout.offset + which;
    for (Index& stride : layout.strides)
        stride *= 2;
    return complex.viewedAs(std::move(layout), realType(complex.dtype()));
}

Value realPart(const Call& call) {
    return kindOf(call.tensor().dtype()) == Kind::Complex ? part(call.tensor(), 0) : call.tensor();
}

Value imaginaryPart(const Call& call) {
    const Tensor input = call.tensor();
    const View zero = toView(0, call.family(), input.dtype());
    return kindOf(input.dtype()) == Kind::Complex
               ? part(input, 1)
               : call.made(inAxisOrder(call, zero.with(zero.layout.broadcastTo(input.shape())),
                                       rowOrColumnMajor(input.layout())))
                     .readOnly();
}

View closeness(const Call& call) {
    const DType common = commonDType({call["a"], call["b"]}, call.family());
    const DType dtype = isInexact(common) ? common : DType::Float64;
    const View a = toView(call["a"], call.family(), dtype);
    const View b = toView(call["b"], call.family(), dtype);
    const View tolerance =
        applyOp("add", applyOp("multiply", applyOp("abs", b), call.real("rtol")), call.real("atol"));
    const View within =
        applyOp("logical_and", applyOp("less_equal", applyOp("abs", applyOp("subtract", a, b)), tolerance),
                applyOp("isfinite", b));
    const View close = applyOp("logical_or", within, applyOp("equal", a, b));
    return call.flag("equal_nan") ? applyOp("logical_or", close,
                                            applyOp("logical_and", applyOp("isnan", a), applyOp("isnan", b)))
                                  : close;
}

bool allTrue(const View& flags, Context& context) {
    return !compute(minOver(flags, identityAxes(flags.rank())), context)[0].isZero();
}

Value nanToNumber(const Call& call) {
    View result = call.view();
    if (kindOf(result.dtype()) == Kind::Complex)
        throw Error("{} is not supported; apply it to the real and imaginary parts", result.dtype());
    const DType dtype = result.dtype();
    const double largest = dtype == DType::Float16    ? 65504
                           : dtype == DType::BFloat16 ? 0x1.fep127
                           : dtype == DType::Float32  ? 0x1.fffffep127
                                                      : 0x1.fffffffffffffp1023;
    result = castTo(result, computeType(dtype));
    const Value input = operand(result);
    for (const auto& [name, fallback] : {std::pair{"nan", 0.0}, {"posinf", largest}, {"neginf", -largest}})
        if (isInexact(dtype))
            result = selected(
                elementwise(std::string("is") + name, {input}),
                castTo(toView(call.has(name) ? call[name] : fallback, call.family(), dtype), result.dtype()),
                result);
    return call.result(inAxisOrder(call, castTo(result, dtype), call.tensor().layout().memoryOrder()));
}

} // namespace

void addCompoundOps(Registry& registry) {
    const std::string closeSignature =
        "a: tensor, b: tensor, rtol: number = 1e-05, atol: number = 1e-08, equal_nan: flag = False";
    registry.beginGroup("Elementwise", {}, {.axes = AxisRule::Broadcast});
    registry.addSpelling("floor_divide", "ops.div(input>a, other>b, rounding_mode=='floor'!)");
    registry.add({"trunc_divide",
                  "a: tensor, b: tensor",
                  "Divides and rounds towards zero, so -7 over 2 is -3.",
                  "ops.div(Tensor([-7, 7]), 2, rounding_mode='trunc')",
                  {"ops.div(input>a, other>b, rounding_mode=='trunc'!)"},
                  truncatedDivide});
    registry.add({"clip",
                  "a: tensor, min: number = None, max: number = None",
                  "Limits each element to a range.",
                  "ops.clip(ops.arange(6), 1, 4)",
                  {"ops.clip(input>a, min, max)", "ops.clamp(input>a, min, max)",
                   "np.clip(a, a_min>min, a_max>max)", "np.clip(*)", "<dense>.clip(*)", "<Tensor>.clamp(*)"},
                  clip,
                  {Trait::Clamps, Trait::NeedsOrder}});
    registry.add({"round",
                  "a: tensor, decimals: integer = 0",
                  "Rounds to a number of decimals; halves go to the even digit.",
                  "ops.round(Tensor([0.5, 1.5, 2.26]))",
                  {"ops.round(input>a, decimals)", "np.round(*)", "np.around(*)", "<dense>.round(*)"},
                  round,
                  {Trait::NeedsOrder}});
    registry.add({"real",
                  "a: tensor",
                  "The real parts, as a view.",
                  "np.real(np.array([1 + 2j]))",
                  {"ops.real(input>a)", "np.real(val>a)", "<ndarray>.real", "<Tensor>.real(a)"},
                  realPart});
    registry.add({"imag",
                  "a: tensor",
                  "The imaginary parts, as a view.",
                  "np.imag(np.array([1 + 2j]))",
                  {"ops.imag(input>a)", "np.imag(val>a)", "<ndarray>.imag", "<Tensor>.imag(a)"},
                  imaginaryPart});
    registry.add({"conj_method",
                  "a: tensor",
                  "A NumPy array's conj, which unlike np.conj gives a real array itself, and no copy.",
                  "",
                  {"<ndarray>.conj(*)", "<ndarray>.conjugate(*)"},
                  [](const Call& call) {
                      return kindOf(call.tensor().dtype()) == Kind::Complex
                                 ? call.redirected(Registry::instance().op("conj"), call["a"])
                                 : call["a"];
                  }});
    registry.add({"nan_to_num",
                  "a: tensor, nan: number = 0.0, posinf: number = None, neginf: number = None",
                  "Replaces NaN with a number, and infinities with the largest finite ones.",
                  "np.nan_to_num(np.array([np.nan, 1.0]))",
                  {"ops.nan_to_num(input>a, nan, posinf, neginf)",
                   "np.nan_to_num(x>a, copy==True, nan, posinf, neginf)"},
                  nanToNumber},
                 Teaching{.axes = AxisRule::Broadcast, .hasFormula = false});
    registry.add({"isclose",
                  closeSignature,
                  "True where |a - b| ≤ atol + rtol × |b|.",
                  "ops.isclose(Tensor([1.0, 2.0]), Tensor([1.0, 2.1]))",
                  {"ops.isclose(input>a, other>b, rtol, atol, equal_nan)", "np.isclose(*)",
                   "<Tensor>.isclose(a, other>b, rtol, atol, equal_nan)"},
                  [](const Call& call) { return call.result(closeness(call)); }},
                 Teaching{.axes = AxisRule::Broadcast, .hasFormula = false});
    registry.add({"allclose",
                  closeSignature,
                  "Whether isclose holds everywhere. It gives a Python bool.",
                  "np.allclose(np.ones(2), np.ones(2))",
                  {"np.allclose(*)"},
                  [](const Call& call) { return allTrue(closeness(call), call.context()); }});
    registry.add({"array_equal",
                  "a: tensor, b: tensor",
                  "Whether the shapes and all elements are equal. It gives a Python bool.",
                  "np.array_equal(np.ones(2), np.ones(2))",
                  {"np.array_equal(a1>a, a2>b)"},
                  [](const Call& call) {
                      return call.tensor("a").shape() == call.tensor("b").shape() &&
                             allTrue(elementwise("equal", call.values()), call.context());
                  }});
}

} // namespace tensorscope
