#include "engine/export/target_limits.h"

#include "engine/export/call_arguments.h"

#include <algorithm>

namespace tensorscope {

namespace {

std::vector<DType> operandTypes(const CallRecord& call) {
    return dtypesOf(Value::tuple(call.arguments));
}

} // namespace

bool isBeyondRange(const Value& value, DType dtype) {
    return value.is<BigInt>() && isInteger(dtype) && !fits(*value.as<BigInt>(), dtype);
}

void refuseOrderingComplex(const CallRecord& call) {
    if (call.op().is(Trait::NeedsOrder) && std::ranges::contains(operandTypes(call), Kind::Complex, kindOf))
        throw Error("it has no {} of complex numbers", call.op().name);
}

void refuseNoAxes(const CallRecord& call) {
    if (call.op().is(Trait::Reduces) && !rulesOf(call.family).shapes.noAxesMeansAll &&
        call.arguments[1].items() != nullptr && call.arguments[1].items()->empty())
        throw Error("there, axis=() reduces every axis instead of none");
}

void refuseAxisOfScalar(const CallRecord& call) {
    if (call.op().is(Trait::ScalarHasAxis) && rulesOf(call.family).scalars.areAType &&
        call.arguments[0].is<Tensor>() && call.arguments[0].shape().empty() &&
        !call.arguments[call.op().position("axis")].is<None>())
        throw Error("it gives a tensor of rank 0 no axis for {}; reshape the tensor first", call.op().name);
}

void refuseEmptyOperands(const CallRecord& call) {
    const auto isEmpty = [](const Value& each) {
        return each.is<Tensor>() && each.as<Tensor>()->size() == 0;
    };
    if (call.op().traits.hasAnyOf({Trait::Reduces, Trait::LinearAlgebra}) &&
        std::ranges::any_of(call.arguments, isEmpty))
        throw Error("it leaves the result of {} undefined for an empty tensor", call.op().name);
}

void refuseBoundsBeyondRange(const CallRecord& call) {
    const std::vector<DType> dtypes = operandTypes(call);
    const auto isBeyond = [&](const Value& each) { return isBeyondRange(each, dtypes.front()); };
    if (call.op().is(Trait::Clamps) && !dtypes.empty() && std::ranges::any_of(call.arguments, isBeyond))
        throw Error("a bound is beyond the range of {}; leave it out", dtypes.front());
}

void refuseComparingSigns(const CallRecord& call) {
    const std::vector<DType> dtypes = operandTypes(call);
    const bool mixesSigns = dtypes.size() == 2 && std::ranges::max(dtypes) == DType::UInt64 &&
                            kindOf(std::ranges::min(dtypes)) == Kind::Signed;
    if (mixesSigns && call.result.is<Tensor>() && call.result.dtype() == DType::Bool)
        throw Error("it cannot compare uint64 with signed integers exactly");
}

void refuseSparseHalves(const CallRecord& call) {
    if (call.result.sparse() != nullptr && isHalf(call.result.dtype()))
        throw Error("SciPy has no sparse {}", call.result.dtype());
}

void refuseWideUnsigned(const CallRecord& call) {
    if (call.op().is(Trait::AnyDType))
        return;
    for (const Value& argument : call.arguments)
        for (const DType dtype : dtypesOf(argument))
            if (kindOf(dtype) == Kind::Unsigned && dtype != DType::UInt8)
                throw Error("it cannot compute {} on {}; convert the tensor with astype", call.op().name,
                            dtype);
}

} // namespace tensorscope
