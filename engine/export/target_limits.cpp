#include "engine/export/target_limits.h"

#include "engine/export/call_arguments.h"

#include <algorithm>

namespace tensorscope {

bool isBeyondRange(const Value& value, DType dtype) {
    return value.is<BigInt>() && isInteger(dtype) && !fits(*value.as<BigInt>(), dtype);
}

void requireExpressible(const CallRecord& call, Target target) {
    const Op& op = *call.spelling->op;
    const std::vector<DType> dtypes = dtypesOf(Value::tuple(call.arguments));
    const bool orders =
        op.group == "Order"
            ? !op.name.starts_with("cum")
            : isAmong(op.name, {"less", "less_equal", "greater", "greater_equal", "maximum", "minimum",
                                "clip", "max", "min", "argmax", "argmin", "round", "rint"});
    if (target != Target::NumPy && orders &&
        std::ranges::any_of(dtypes, [](DType dtype) { return kindOf(dtype) == Kind::Complex; }))
        throw Error("it has no {} of complex numbers", op.name);
    if (target != Target::NumPy && call.family == Family::NumPy && op.group == "Reduce" &&
        call.arguments[1].items() != nullptr && call.arguments[1].items()->empty())
        throw Error("there, axis=() reduces every axis instead of none");
    if (target != Target::NumPy && call.family == Family::NumPy &&
        isAmong(op.name, {"cumsum", "cumprod", "argsort", "repeat"}) && call.arguments[0].is<Tensor>() &&
        call.arguments[0].shape().empty() && !call.arguments[op.position("axis")].is<None>())
        throw Error("it gives a tensor of rank 0 no axis for {}; reshape the tensor first", op.name);
    const auto isEmpty = [](const Value& each) {
        return each.is<Tensor>() && each.as<Tensor>()->size() == 0;
    };
    if (target == Target::MindSpore && isAmong(op.group, {"Reduce", "Linear algebra"}) &&
        std::ranges::any_of(call.arguments, isEmpty))
        throw Error("it leaves the result of {} undefined for an empty tensor", op.name);
    const auto isBeyond = [&](const Value& each) { return isBeyondRange(each, dtypes.front()); };
    if (target != Target::NumPy && op.name == "clip" && !dtypes.empty() &&
        std::ranges::any_of(call.arguments, isBeyond))
        throw Error("a bound is beyond the range of {}; leave it out", dtypes.front());
    const bool mixesSigns = dtypes.size() == 2 && std::ranges::max(dtypes) == DType::UInt64 &&
                            kindOf(std::ranges::min(dtypes)) == Kind::Signed;
    if (target != Target::NumPy && mixesSigns && call.result.is<Tensor>() &&
        call.result.dtype() == DType::Bool)
        throw Error("it cannot compare uint64 with signed integers exactly");
    if (target == Target::NumPy && call.result.sparse() != nullptr && isHalf(call.result.dtype()))
        throw Error("SciPy has no sparse {}", call.result.dtype());
    if (target != Target::Torch ||
        isAmong(op.group, {"Create", "Convert", "Attribute", "File", "Split", "Join"}) ||
        isAmong(op.name, {"reshape", "transpose", "swapaxes", "moveaxis", "squeeze", "expand_dims",
                          "broadcast_to", "copy", "view", "index"}))
        return;
    for (const Value& argument : call.arguments)
        for (const DType dtype : dtypesOf(argument))
            if (kindOf(dtype) == Kind::Unsigned && dtype != DType::UInt8)
                throw Error("it cannot compute {} on {}; convert the tensor with astype", op.name, dtype);
}

} // namespace tensorscope
