#include "engine/ops/elementwise_op.h"

#include "engine/eval/sources.h"
#include "engine/kernels/loops.h"
#include "engine/values/conversion.h"
#include "engine/values/promotion.h"

#include <algorithm>
#include <unordered_map>
#include <utility>

namespace tensorscope {
namespace {

DType ruledDType(TypeRule rule, DType common, Family family) {
    switch (rule) {
    case TypeRule::Numeric: return common == DType::Bool ? DType::Int8 : common;
    case TypeRule::Floating: return inexactType(common, family);
    case TypeRule::Quotient: return isInexact(common) ? common : defaultDType(Kind::Float, family);
    case TypeRule::Logical:
    case TypeRule::Magnitude:
    case TypeRule::Common:
    case TypeRule::Comparison: break;
    }
    return common;
}

/// Replaces integers that have no common integer dtype with operands that compare the same way.
void makeComparable(std::vector<Value>& operands, Family family) {
    for (const std::size_t side : {0, 1}) {
        const Tensor* tensor = operands[side].as<Tensor>();
        Value& other = operands[1 - side];
        if (tensor == nullptr || !isInteger(tensor->dtype()))
            continue;
        if (other.is<BigInt>() && !fits(*other.as<BigInt>(), tensor->dtype())) {
            other = *other.as<BigInt>() < 0 ? -HUGE_VAL : HUGE_VAL;
            return;
        }
        if (rulesOf(family).promotion.mixesWideUnsigned && tensor->dtype() == DType::UInt64 &&
            other.is<Tensor>() && kindOf(other.as<Tensor>()->dtype()) == Kind::Signed) {
            constexpr auto order = [](std::uint64_t a, std::int64_t b) {
                return static_cast<std::int8_t>(std::cmp_less(a, b) ? -1 : std::cmp_greater(a, b));
            };
            operands[side] = operand(
                applyKernel({"order", DType::Int8, binaryLoop<decltype(order), std::uint64_t, std::int64_t>},
                            {tensor->view(), toView(other, family, DType::Int64)}));
            other = 0;
            return;
        }
    }
}

DType resultDType(const ElementwiseOp& op, const std::vector<Value>& operands, DType computed,
                  Family family) {
    if (!op.traits.has(Trait::ScalarsYield) || !rulesOf(family).promotion.scalarsYield ||
        !operands[0].is<Tensor>() || !operands[1].is<Tensor>() ||
        operands[0].shape().empty() == operands[1].shape().empty())
        return computed;
    const DType larger = operands[operands[0].shape().empty() ? 1 : 0].dtype();
    return (isInteger(larger) && isInteger(computed)) || kindOf(larger) == kindOf(computed) ? larger
                                                                                            : computed;
}

/// The kind of what promotes as a Python number does.
std::optional<Kind> weakKind(const Value& value, bool comesFirst, Family family) {
    const Tensor* tensor = value.as<Tensor>();
    const bool isFloat = tensor != nullptr && tensor->isScalar() && tensor->dtype() == DType::Float64;
    return isFloat && !comesFirst && rulesOf(family).promotion.float64ScalarsAreWeak ? Kind::Float
                                                                                     : value.numberKind();
}

View apply(const ElementwiseOp& op, std::vector<Value> operands, Family family) {
    for (Value& each : operands)
        if (!each.numberKind() && !each.is<Tensor>())
            each = toTensor(each, family);
    if (op.rule == TypeRule::Comparison)
        makeComparable(operands, family);
    const DType dtype = computingType(op, operands, family);
    if (op.traits.has(Trait::Power) && operands[1].integer() == 2 && operands[0].is<Tensor>() &&
        operands[0].dtype() == dtype)
        return elementwise("square", {operands[0]}, family); // the same digits, in a loop that vectorises
    Kernel kernel = op.kernels.byOperandType[std::to_underlying(computeType(dtype))];
    if (kernel.loop == nullptr)
        throw Error("{} is not supported; convert it with astype", dtype);
    kernel.name = op.name;
    std::vector<View> views;
    views.reserve(operands.size());
    for (const Value& each : operands)
        views.push_back(castTo(toView(each, family, dtype), computeType(dtype)));
    const View result = applyKernel(kernel, std::move(views));
    const bool keepsDType = kernel.result == computeType(dtype) ||
                            (op.rule == TypeRule::Magnitude && rulesOf(family).results.complexMagnitudes);
    return keepsDType ? castTo(result, resultDType(op, operands, dtype, family)) : result;
}

Value build(const ElementwiseOp& op, const Call& call) {
    if (op.traits.has(Trait::Identity) && call.rules().memory.positiveIsSame && call["a"].is<Tensor>())
        return call["a"].as<Tensor>()->inFamily(call.family());
    return call.result(apply(op, call.values(), call.family()));
}

std::string exampleOf(const ElementwiseOp& op) {
    const auto named = std::ranges::find_if(
        op.spellings, [](const std::string& row) { return !row.starts_with("operator"); });
    const bool takesFloats = op.rule == TypeRule::Logical ||
                             op.kernels.byOperandType[std::to_underlying(DType::Float64)].loop != nullptr;
    const std::size_t guard = named->find("==");
    const std::string option =
        named->ends_with("!)") ? named->substr(named->rfind(',', guard), guard - named->rfind(',', guard)) +
                                     named->substr(guard + 1, named->size() - guard - 3)
                               : "";
    return named->substr(0, named->find('(')) + (named->starts_with("np.") ? "(np.array(" : "(Tensor(") +
           (takesFloats ? "[0.25, 0.5, 3.0])" : "[1, 6, 12])") + (op.kernels.arity == 2 ? ", 2" : "") +
           option + ")";
}

std::string withOperands(const std::string& row, std::size_t arity) {
    if (row.ends_with(')'))
        return row;
    if (row.starts_with("np."))
        return row + (arity == 2 ? "(x1>a, x2>b)" : "(x>a)");
    return row + (arity == 2 ? "(input>a, other>b)" : "(input>a)");
}

} // namespace

DType computingType(const ElementwiseOp& op, const std::vector<Value>& operands, Family family) {
    return op.rule == TypeRule::Logical ? DType::Bool
                                        : ruledDType(op.rule, commonDType(operands, family), family);
}

DType commonDType(const std::vector<Value>& operands, Family family) {
    std::optional<DType> common;
    std::optional<Kind> numbers;
    for (const Value& each : operands) {
        if (const std::optional<Kind> kind = weakKind(each, &each == &operands.front(), family)) {
            numbers = std::max(numbers.value_or(*kind), *kind);
        } else {
            const DType dtype = toTensor(each, family).dtype();
            common = promote(common.value_or(dtype), dtype, family);
        }
    }
    if (!common)
        return defaultDType(numbers.value_or(Kind::Float), family);
    return numbers ? promoteWithPython(*common, *numbers, family) : *common;
}

View elementwise(std::string_view name, const std::vector<Value>& operands, Family family) {
    static const auto byName = [] {
        std::unordered_map<std::string_view, const ElementwiseOp*> index;
        for (const ElementwiseOp& op : elementwiseOps())
            index[op.name] = &op;
        return index;
    }();
    return apply(*byName.at(name), operands, family);
}

void addElementwiseOps(Registry& registry) {
    registry.beginGroup("Elementwise", {}, {.axes = AxisRule::Broadcast});
    for (const ElementwiseOp& op : elementwiseOps()) {
        std::vector<std::string> rows;
        for (const std::string& row : op.spellings)
            if (!row.starts_with("torch."))
                rows.push_back(withOperands(row, op.kernels.arity));
        registry.add({op.name, op.kernels.arity == 2 ? "a: tensor, b: tensor" : "a: tensor", op.help,
                      exampleOf(op), rows, std::bind_front(build, std::cref(op)), op.traits, &op});
    }
}

} // namespace tensorscope
