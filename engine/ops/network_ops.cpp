#include "engine/ops/building_blocks.h"
#include "engine/ops/products.h"
#include "engine/ops/reductions.h"
#include "engine/values/conversion.h"
#include "engine/values/promotion.h"

#include <cmath>
#include <utility>

namespace tensorscope {
namespace {

/// The dtype of the result. Halves are computed in float32 throughout, and rounded once.
DType floatType(const Call& call) {
    const DType dtype = call.tensor().dtype();
    if (kindOf(dtype) == Kind::Complex)
        throw Error("{} is not supported; convert it with astype", dtype);
    return inexactType(dtype, homeFamily);
}

Value softmax(const Call& call, bool logarithm) {
    const View input = castTo(call.view(), computeType(floatType(call)));
    const Axes axes = input.rank() == 0 ? Axes{} : call.axes(input.rank());
    const View shifted = applyOp("subtract", input, maxOver(input, axes));
    const View powers = applyOp("exp", shifted);
    const View total = sumOver(powers, axes);
    const View result = logarithm ? applyOp("subtract", shifted, castTo(applyOp("log", total), input.dtype()))
                                  : applyOp("divide", powers, castTo(total, input.dtype()));
    return call.result(castTo(result, floatType(call)));
}

Value layerNorm(const Call& call) {
    const View input = castTo(call.view(), DType::Float64);
    const Shape shape = call.integers("normalized_shape");
    if (shape.empty() || std::ssize(shape) > input.rank() ||
        !std::equal(shape.rbegin(), shape.rend(), input.shape().rbegin()))
        throw Error("normalized_shape {} is not the end of shape {}", shape, input.shape());
    Axes axes = identityAxes(input.rank());
    axes.erase(axes.begin(), axes.end() - std::ssize(shape));
    const View centred = applyOp("subtract", input, meanOver(call.view(), axes));
    const View variance = applyOp("divide", sumOfSquaresOver(centred, axes), elementCount(shape));
    View result = applyOp("multiply", centred, applyOp("rsqrt", applyOp("add", variance, call.real("eps"))));
    for (const auto& [name, op] : {std::pair{"weight", "multiply"}, {"bias", "add"}}) {
        if (call.has(name) && call.tensor(name).shape() != shape)
            throw Error("{} has shape {}, but needs {}", name, call.tensor(name).shape(), shape);
        result = call.has(name) ? applyOp(op, result, call.view(name)) : result;
    }
    return call.result(castTo(result, floatType(call)));
}

/// For height and width.
Shape pairOf(const Call& call, std::string_view name) {
    const Shape given = call.integers(name);
    if (given.size() != 1 && given.size() != 2)
        throw Error("{} is one number, or one each for height and width, not {}", name, given);
    return {given.front(), given.back()};
}

/// How a window moves over the last two axes.
struct Sweep {
    Shape size, stride, dilation, before, after;

    /// (…, outer height, outer width, window height, window width)
    View windows(View view, const Value& fill) const {
        const Index height = view.rank() - 2;
        for (const Index side : {0, 1})
            view = padded(view, height + side, before[side], after[side], PadMode::Constant, fill);
        for (const Index side : {0, 1}) {
            if (size[side] < 1)
                throw Error("the window {} must be at least 1 on each side", size);
            view.layout = windowed(view.layout, height + side, size[side], stride[side], dilation[side]);
        }
        return view;
    }
};

Value conv2d(const Call& call) {
    const View weight = call.view("weight");
    const View input = call.view();
    const Index groups = call.integer("groups");
    if (input.rank() != 4 || weight.rank() != 4)
        throw Error("it needs an input (N, C, H, W) and a weight (out, C / groups, kH, kW), not {} and {}",
                    input.shape(), weight.shape());
    if (groups < 1 || weight.shape()[0] % groups != 0 || input.shape()[1] % groups != 0 ||
        input.shape()[1] / groups != weight.shape()[1])
        throw Error("cannot convolve {} with {} in {} groups: on axis 1, {} channels are not {} × {}, or "
                    "axis 0 of the weight does not divide",
                    input.shape(), weight.shape(), groups, input.shape()[1], groups, weight.shape()[1]);
    Sweep sweep{{weight.shape()[2], weight.shape()[3]},
                pairOf(call, "stride"),
                pairOf(call, "dilation"),
                pairOf(call, "padding"),
                pairOf(call, "padding")};
    const Index mode = call.choice("pad_mode", {"valid", "same", "pad"});
    if (mode != 2 && sweep.before != Shape{0, 0})
        throw Error("padding applies only with pad_mode='pad'");
    for (Index side = 0; mode == 1 && side < 2; ++side) {
        const Index length = input.shape()[2 + side];
        const Index stride = std::max<Index>(sweep.stride[side], 1);
        const Index total = std::max<Index>((ceilDivide(length, stride) - 1) * stride +
                                                (sweep.size[side] - 1) * sweep.dilation[side] + 1 - length,
                                            0);
        sweep.before[side] = total / 2;
        sweep.after[side] = total - total / 2;
    }
    const DType dtype = promote(input.dtype(), weight.dtype(), call.family());
    const View windows = sweep.windows(castTo(input, dtype), 0);
    const Shape shape{input.shape()[0], weight.shape()[0], windows.shape()[2], windows.shape()[3]};
    const Index depth = weight.shape()[1] * sweep.size[0] * sweep.size[1];
    const View patches = reshaped(windows.with(windows.layout.permuted({0, 1, 4, 5, 2, 3})),
                                  {shape[0], groups, depth, shape[2] * shape[3]});
    const View result =
        reshaped(matmul(reshaped(castTo(weight, dtype), {groups, shape[1] / groups, depth}), patches), shape);
    if (call.has("bias") && call.tensor("bias").shape() != Shape{shape[1]})
        throw Error("bias has shape {}, but needs one number for each of {} output channels",
                    call.tensor("bias").shape(), shape[1]);
    return call.made(call.has("bias") ? applyOp("add", result,
                                                reshaped(castTo(call.view("bias"), dtype), {shape[1], 1, 1}))
                                      : result);
}

/// With ceil_mode, `after` grows so that a last, partial window fits.
Sweep poolingSweep(const Call& call, const View& input, const Shape& dilation) {
    if (input.rank() != 3 && input.rank() != 4)
        throw Error("it needs an input (N, C, H, W) or (C, H, W), not {}", input.shape());
    Sweep sweep{pairOf(call, "kernel_size"), pairOf(call, call.has("stride") ? "stride" : "kernel_size"),
                dilation, pairOf(call, "padding"), pairOf(call, "padding")};
    for (const Index side : {0, 1}) {
        const Index length = input.shape().end()[side - 2];
        const Index span = (sweep.size[side] - 1) * dilation[side] + 1;
        const Index stride = std::max<Index>(sweep.stride[side], 1);
        if (2 * sweep.before[side] > span)
            throw Error("padding must be at most half of the window");
        const Index lastStart = ceilDivide(length + 2 * sweep.before[side] - span, stride) * stride;
        if (call.flag("ceil_mode") && lastStart < length + sweep.before[side])
            sweep.after[side] = std::max(sweep.after[side], lastStart + span - length - sweep.before[side]);
    }
    return sweep;
}

View overWindows(View (*reduce)(const View&, const Axes&), const View& windows) {
    return reshaped(reduce(windows, {windows.rank() - 2, windows.rank() - 1}),
                    {windows.shape().begin(), windows.shape().end() - 2});
}

Value maxPool(const Call& call) {
    const View input = call.view();
    const Sweep sweep = poolingSweep(call, input, pairOf(call, "dilation"));
    const DType dtype = input.dtype();
    const Value lowest = isInexact(dtype)                ? Value(-HUGE_VAL)
                         : kindOf(dtype) == Kind::Signed ? Value(-(BigInt{1} << (8 * itemSize(dtype) - 1)))
                                                         : Value(0);
    return call.made(castTo(overWindows(maxOver, sweep.windows(input, lowest)), dtype));
}

Value averagePool(const Call& call) {
    const View input = call.view();
    const Sweep sweep = poolingSweep(call, input, {1, 1});
    View counted = toView(true, Family::NumPy);
    counted.layout = counted.layout.broadcastTo({input.shape().end() - 2, input.shape().end()});
    Sweep counting = sweep;
    for (Index side = 0; call.flag("count_include_pad") && side < 2; ++side) {
        counted = padded(counted, side, sweep.before[side], sweep.before[side], PadMode::Constant, true);
        counting.after[side] -= std::exchange(counting.before[side], 0);
    }
    const View mean = applyOp("divide", overWindows(sumOver, sweep.windows(input, 0)),
                              overWindows(sumOver, counting.windows(counted, false)));
    return call.made(castTo(mean, floatType(call)));
}

} // namespace

void addNetworkOps(Registry& registry) {
    const std::string image = "(ops.arange(16.0).reshape(1, 1, 4, 4), ";
    registry.beginGroup("Network");
    registry.add({"softmax",
                  "a: tensor, axis: integers = -1",
                  "Turns scores along an axis into positive numbers that add up to 1.",
                  "ops.softmax(Tensor([1.0, 2.0, 3.0]))",
                  {"ops.softmax(input>a, axis)", "<Tensor>.softmax(a, axis!)", "ops.Softmax(axis)(a)"},
                  [](const Call& call) { return softmax(call, false); }});
    registry.add({"log_softmax",
                  "a: tensor, axis: integers = -1",
                  "The logarithm of softmax, without its underflow.",
                  "ops.log_softmax(Tensor([1.0, 2.0, 3.0]))",
                  {"ops.log_softmax(logits>a, axis)", "ops.LogSoftmax(axis)(a)"},
                  [](const Call& call) { return softmax(call, true); }});
    registry.add({"layer_norm",
                  "a: tensor, normalized_shape: integers, weight: tensor = None, bias: tensor = None, eps: "
                  "number = 1e-05",
                  "Gives the last axes mean 0 and variance 1, then scales and shifts them.",
                  "ops.layer_norm(Tensor([[1.0, 2.0, 6.0]]), (3,))",
                  {"ops.layer_norm(input>a, normalized_shape, weight, bias, eps)"},
                  layerNorm});
    registry.add({"conv2d",
                  "a: tensor, weight: tensor, bias: tensor = None, stride: integers = 1, pad_mode: text = "
                  "'valid', padding: integers = 0, dilation: integers = 1, groups: integer = 1",
                  "Slides the weight (out, C / groups, kH, kW) over images (N, C, H, W). pad_mode is valid, "
                  "same, or pad to use padding.",
                  "ops.conv2d" + image + "ops.ones((1, 1, 3, 3)))",
                  {"ops.conv2d(input>a, weight, bias, stride, pad_mode, padding, dilation, groups)"},
                  conv2d});
    registry.add(
        {"max_pool2d",
         "a: tensor, kernel_size: integers, stride: integers = None, padding: integers = 0, dilation: "
         "integers = 1, ceil_mode: flag = False",
         "The largest element of each window. By default the windows do not overlap.",
         "ops.max_pool2d" + image + "2)",
         {"ops.max_pool2d(x>a, kernel_size, stride, padding, dilation, return_indices==False, ceil_mode)"},
         maxPool});
    registry.add({"avg_pool2d",
                  "a: tensor, kernel_size: integers = 1, stride: integers = 1, padding: integers = 0, "
                  "ceil_mode: flag = False, count_include_pad: flag = True",
                  "The mean of each window. The stride is 1 by default, unlike in max_pool2d and PyTorch.",
                  "ops.avg_pool2d" + image + "2, 2)",
                  {"ops.avg_pool2d(input_x>a, kernel_size, stride, padding, ceil_mode, count_include_pad)"},
                  averagePool});
}

} // namespace tensorscope
