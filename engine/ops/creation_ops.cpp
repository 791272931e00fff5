#include "engine/eval/elementwise.h"
#include "engine/eval/sources.h"
#include "engine/ops/elementwise_op.h"
#include "engine/ops/registry.h"
#include "engine/tensor/element.h"
#include "engine/values/conversion.h"
#include "engine/values/promotion.h"

namespace tensorscope {
namespace {

Axes orderOfCopy(const Call& call, const Layout& model) {
    return call.rules().memory.keepsAxisOrder ? model.memoryOrder() : identityAxes(model.rank());
}

Value fromData(const Call& call) {
    const Tensor* tensor = call["data"].as<Tensor>();
    if (call.rules().memory.reusesUnconverted && tensor != nullptr && tensor->family() == call.family() &&
        call.dtype().value_or(tensor->dtype()) == tensor->dtype())
        return *tensor;
    const View data = toView(call["data"], call.family(), call.dtype());
    return call.made(copyOf(data, data.dtype(), orderOfCopy(call, data.layout)));
}

Value asArray(const Call& call) {
    const Tensor* tensor = call["data"].as<Tensor>();
    const bool unchanged = tensor != nullptr && call.dtype().value_or(tensor->dtype()) == tensor->dtype();
    return unchanged ? tensor->inFamily(call.family()) : fromData(call);
}

Value sharedIfRowMajor(const Call& call, Family family) {
    const Tensor array = call.tensor().inFamily(family);
    return array.layout().isRowMajor() ? array : Tensor(rowMajorCopy(array.view()), family);
}

Value constant(const Call& call, int value) {
    const DType dtype = call.dtype().value_or(defaultDType(Kind::Float, call.family()));
    return call.made(filled(call.integers("shape"), Scalar::ofInteger(dtype, value)));
}

Value constantLike(const Call& call, const Value& value) {
    const Tensor model = call.tensor();
    const View fill = toView(value, call.family(), call.dtype().value_or(model.dtype()));
    const Axes order = orderOfCopy(call, model.layout());
    if (fill.rank() == 0 && value.numberKind())
        return call.made(filled({model.size()}, toScalar(value, fill.dtype()))
                             .with(Layout::ordered(model.shape(), order)));
    return call.made(copyOf(fill.with(fill.layout.broadcastTo(model.shape())), fill.dtype(), order));
}

Value full(const Call& call) {
    const View fill = toView(call["value"], Family::NumPy, call.dtype());
    const View typed = castTo(fill, call.dtype().value_or(call.rules().results.full.value_or(fill.dtype())));
    return call.made(rowMajorCopy(typed.with(typed.layout.broadcastTo(call.integers("shape")))));
}

/// start, start + step, … computed in T, as NumPy fills it.
template <class T>
View progression(Index count, T start, T step) {
    return generated(dtypeFor<T>(), {count}, Key::digest("arange", start, step),
                     [=](Index first, Index stride, Index length, std::byte* out) {
                         for (Index i = 0; i < length; ++i)
                             reinterpret_cast<T*>(out)[i] = start + static_cast<T>(first + i * stride) * step;
                     });
}

Value arange(const Call& call) {
    const Value start = call.has("stop") ? toNumber(call["start"], call.context()) : Value(0);
    const Value stop = toNumber(call[call.has("stop") ? "stop" : "start"], call.context());
    const Value step = toNumber(call["step"], call.context());
    const double from = toReal(start, call.context());
    const double by = toReal(step, call.context());
    if (by == 0)
        throw Error("step must not be zero");
    const bool whole = start.integer() && stop.integer() && step.integer();
    const DType dtype =
        call.dtype().value_or(defaultDType(whole ? Kind::Signed : Kind::Float, call.family()));
    if (whole) {
        const Index first = toIndex(start, call.context());
        const Index stride = toIndex(step, call.context());
        const Index distance = (toIndex(stop, call.context()) - first) * (stride < 0 ? -1 : 1);
        const Index count = distance <= 0 ? 0 : (distance - 1) / std::abs(stride) + 1;
        return call.made(castTo(progression<Index>(count, first, stride), dtype));
    }
    const double length = std::ceil((toReal(stop, call.context()) - from) / by);
    if (!(length < 1e18))
        throw Error("the range is too long or not finite");
    const auto count = static_cast<Index>(std::max(length, 0.0));
    if (!call.rules().results.arangeStepsInDType)
        return call.made(castTo(progression<double>(count, from, by), dtype));
    const double first = Scalar(dtype, ComplexNumber{from}).real();
    const double second = Scalar(dtype, ComplexNumber{from + by}).real();

    if (computeType(realType(dtype)) == DType::Float32)
        return call.made(castTo(
            progression<float>(count, static_cast<float>(first), static_cast<float>(second - first)), dtype));
    return call.made(castTo(progression<double>(count, first, second - first), dtype));
}

Value linspace(const Call& call) {
    const Index count = call.integer("num");
    const double start = call.real("start");
    const double stop = call.real("stop");
    const Index intervals = call.flag("endpoint") ? count - 1 : count;
    const DType dtype = call.dtype().value_or(call.rules().results.linspace.value_or(
        commonDType({call["start"], call["stop"], 1.0}, call.family())));
    const double step = (stop - start) / static_cast<double>(std::max<Index>(intervals, 1));
    const bool roundsDown = isInteger(dtype);
    return call.made(
        castTo(generated(DType::Float64, {count}, Key::digest("linspace", start, stop, intervals, roundsDown),
                         [=](Index first, Index stride, Index length, std::byte* out) {
                             for (Index i = 0, position = first; i < length; ++i, position += stride) {
                                 const double value = position == intervals && position > 0
                                                          ? stop
                                                          : start + static_cast<double>(position) * step;
                                 reinterpret_cast<double*>(out)[i] = roundsDown ? std::floor(value) : value;
                             }
                         }),
               dtype));
}

Value astype(const Call& call) {
    const DType dtype = toDType(call["dtype"], call.family());
    if (const Sparse* sparse = call["a"].sparse()) {
        Sparse converted = *sparse;
        converted.values = castTo(sparse->values, dtype);
        return converted;
    }
    const Tensor tensor = call.tensor();
    if ((!call.flag("copy") || call.rules().memory.reusesUnconverted) && dtype == tensor.dtype())
        return tensor;
    const View converted = copyOf(tensor.view(), dtype, tensor.layout().memoryOrder());
    return tensor.isScalar() ? call.result(converted) : call.made(converted);
}

} // namespace

void addCreationOps(Registry& registry) {
    registry.beginGroup("Create", {Trait::Creates, Trait::AnyDType});
    registry.add({"tensor",
                  "data: any, dtype: dtype = None",
                  "Copies numbers, nested lists or an array; MindSpore shares another Tensor. Floats become "
                  "float32 in MindSpore and "
                  "float64 in NumPy.",
                  "Tensor([[1, 2], [3, 4]])",
                  {"Tensor(input_data>data, dtype)", "ms.tensor(input_data>data, dtype)",
                   "np.array(object>data, dtype)"},
                  fromData,
                  {Trait::FromData}});
    registry.add({"asarray",
                  "data: any, dtype: dtype = None",
                  "As tensor, but an array that already has the dtype is shared, not copied.",
                  "np.asarray([1, 2, 3])",
                  {"np.asarray(a>data, dtype)"},
                  asArray});
    registry.add({"zeros",
                  "shape: integers, dtype: dtype = None",
                  "A tensor of zeros: float32 in MindSpore and float64 in NumPy.",
                  "ops.zeros((2, 3))",
                  {"ops.zeros(size>shape, dtype)", "np.zeros(*)", "ops.Zeros()(shape, dtype)"},
                  [](const Call& call) { return constant(call, 0); }});
    registry.add({"ones",
                  "shape: integers, dtype: dtype = None",
                  "A tensor of ones: float32 in MindSpore and float64 in NumPy.",
                  "ops.ones((2, 3))",
                  {"ops.ones(*)", "np.ones(*)", "ops.Ones()(shape, dtype)"},
                  [](const Call& call) { return constant(call, 1); }});
    registry.add(
        {"full",
         "shape: integers, value: number, dtype: dtype = None",
         "A tensor filled with one value. Without a dtype, NumPy takes the value's and MindSpore takes "
         "int64.",
         "np.full((2, 3), 7)",
         {"ops.full(size>shape, fill_value>value, dtype)", "np.full(shape, fill_value>value, dtype)"},
         full});
    registry.add({"zeros_like",
                  "a: tensor, dtype: dtype = None",
                  "Zeros with the shape and dtype of another tensor.",
                  "ops.zeros_like(Tensor([1, 2]))",
                  {"ops.zeros_like(input>a, dtype)", "np.zeros_like(*)", "ops.ZerosLike()(a)"},
                  [](const Call& call) { return constantLike(call, 0); }},
                 Teaching{.ignoresValues = true});
    registry.add({"ones_like",
                  "a: tensor, dtype: dtype = None",
                  "Ones with the shape and dtype of another tensor.",
                  "ops.ones_like(Tensor([1, 2]))",
                  {"ops.ones_like(input>a, dtype)", "np.ones_like(*)", "ops.OnesLike()(a)"},
                  [](const Call& call) { return constantLike(call, 1); }},
                 Teaching{.ignoresValues = true});
    registry.add(
        {"full_like",
         "a: tensor, value: number, dtype: dtype = None",
         "One value, in the shape and dtype of another tensor.",
         "ops.full_like(Tensor([1, 2]), 7)",
         {"ops.full_like(input>a, fill_value>value, dtype)", "np.full_like(a, fill_value>value, dtype)"},
         [](const Call& call) { return constantLike(call, call["value"]); }},
        Teaching{.ignoresValues = true});
    registry.add(
        {"arange",
         "start: number, stop: number = None, step: number = 1, dtype: dtype = None",
         "Evenly spaced numbers from start up to, but not including, stop. With one number, from 0 up to it.",
         "ops.arange(12)",
         {"ops.arange(start=0, end>stop, step, dtype)", "np.arange(start=0, stop, step, dtype)"},
         arange});

    registry.add(
        {"linspace",
         "start: number, stop: number, num: integer = 50, endpoint: flag = True, dtype: dtype = None",
         "A number of evenly spaced values from start to stop.",
         "ops.linspace(0, 1, 5)",
         {"ops.linspace(start, end>stop, steps>num!)",
          "np.linspace(start, stop, num, endpoint, retstep==False, dtype)"},
         linspace});

    registry.beginGroup("Convert", {Trait::MovesElements, Trait::AnyDType});
    registry.add(
        {"astype",
         "a: tensor, dtype: dtype, copy: flag = True",
         "Converts each element to another dtype. Floats are cut towards zero to become integers.",
         "Tensor([1.5, -2.5]).astype(mstype.int32)",
         {"<dense>.astype(*)", "<sparse>.astype(a, dtype)", "np.astype(*)", "ops.cast(input>a, dtype)",
          "<Tensor>.to(a, dtype)", "ops.Cast()(a, dtype)", "<Tensor>.bool(a; dtype='bool')",
          "<Tensor>.float(a; dtype='float32')", "<Tensor>.half(a; dtype='float16')",
          "<Tensor>.int(a; dtype='int32')", "<Tensor>.long(a; dtype='int64')"},
         astype,
         {Trait::Casts}},
        Teaching{.onDense = astype});
    registry.add({"asnumpy",
                  "a: tensor",
                  "The NumPy array that shares a Tensor's memory: a write to one shows in the other. A "
                  "Tensor that is not row-major is copied.",
                  "Tensor([1, 2]).asnumpy()",
                  {"<Tensor>.asnumpy(*)", "<Tensor>.numpy(*)"},
                  [](const Call& call) { return sharedIfRowMajor(call, Family::NumPy); },
                  {Trait::ViewEverywhere}});
    registry.add({"from_numpy",
                  "a: tensor",
                  "The Tensor that shares a NumPy array's memory. An array that is not row-major is copied.",
                  "Tensor.from_numpy(np.array([1, 2]))",
                  {"Tensor.from_numpy(array>a)", "ms.from_numpy(array>a)"},
                  [](const Call& call) { return sharedIfRowMajor(call, Family::MindSpore); },
                  {Trait::ViewEverywhere}});
}

} // namespace tensorscope
