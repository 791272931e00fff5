#include "engine/values/value.h"

#include "engine/values/table.h"

#include <algorithm>

namespace tensorscope {

namespace {

Sequence sequenceOf(std::vector<Value> items, bool isList) {
    // Sequences share their items, so a few steps such as t = (t, t) could describe more than anything can
    // walk.
    constexpr Index mostItems = 20'000'000;
    constexpr int deepest = 200;
    Sequence sequence{nullptr, isList, false, std::ssize(items)};
    for (const Value& item : items) {
        sequence.holdsTensors = sequence.holdsTensors || item.isTensor();
        if (const Sequence* inner = item.as<Sequence>()) {
            sequence.holdsTensors = sequence.holdsTensors || inner->holdsTensors;
            sequence.itemCount += inner->itemCount;
            sequence.depth = std::max(sequence.depth, inner->depth + 1);
        }
    }
    if (sequence.itemCount > mostItems || sequence.depth > deepest)
        throw Error("this is over the limit of {} items, or nested more deeply than {}", mostItems, deepest);
    sequence.items = std::make_shared<const std::vector<Value>>(std::move(items));
    return sequence;
}

} // namespace

Value Value::tuple(std::vector<Value> items) {
    return sequenceOf(std::move(items), false);
}

Value Value::list(std::vector<Value> items) {
    return sequenceOf(std::move(items), true);
}

Value Value::tupleOf(const Shape& integers) {
    return tuple({integers.begin(), integers.end()});
}

Value Value::loaded(const Loaded& fromFile) {
    if (const View* view = std::get_if<View>(&fromFile))
        return Tensor(*view, Family::NumPy);
    if (const Sparse* matrix = std::get_if<Sparse>(&fromFile))
        return *matrix;
    return std::get<TablePtr>(fromFile);
}

const Shape& Value::shape() const {
    return is<Tensor>() ? as<Tensor>()->shape() : is<TablePtr>() ? table()->shape() : sparse()->shape;
}

Value Value::ofElement(const Scalar& scalar) {
    switch (kindOf(scalar.dtype())) {
    case Kind::Bool: return !scalar.isZero();
    case Kind::Unsigned:
    case Kind::Signed: return scalar.integer();
    case Kind::Float: return scalar.real();
    case Kind::Complex: break;
    }
    return scalar.complex();
}

std::optional<Family> Value::family() const {
    if (const Tensor* tensor = as<Tensor>())
        return tensor->family();
    return is<SparsePtr>() ? std::optional(homeFamily) : std::nullopt;
}

std::optional<Kind> Value::numberKind() const {
    if (is<bool>())
        return Kind::Bool;
    if (is<BigInt>())
        return Kind::Signed;
    if (is<double>())
        return Kind::Float;
    return is<ComplexNumber>() ? std::optional(Kind::Complex) : std::nullopt;
}

std::optional<BigInt> Value::integer() const {
    if (const bool* flag = as<bool>())
        return *flag ? 1 : 0;
    return is<BigInt>() ? std::optional(*as<BigInt>()) : std::nullopt;
}

ComplexNumber Value::number() const {
    if (const std::optional<BigInt> whole = integer())
        return {static_cast<double>(*whole)};
    return is<double>() ? ComplexNumber{*as<double>()} : std::get<ComplexNumber>(data_);
}

std::string Value::typeName() const {
    if (const Tensor* tensor = as<Tensor>()) {
        const std::string name(tensor->rules().names.qualifiedClass);
        return tensor->isScalar() ? name.substr(0, name.rfind('.') + 1) + toText(tensor->dtype()) : name;
    }
    if (const Sparse* matrix = sparse())
        return "mindspore.common.sparse_tensor." + std::string(className(matrix->format));
    if (const Sequence* sequence = as<Sequence>())
        return sequence->isList ? "list" : "tuple";
    if (const Initializer* initializer = as<Initializer>())
        return "mindspore.common.initializer." + initializer->name;
    if (is<TablePtr>())
        return "Table";
    constexpr std::array names{"NoneType", "ellipsis", "bool",  "int",      "float", "complex",   "str",
                               "",         "slice",    "dtype", "function", "type",  "Generator", "flagsobj"};
    return names.at(data_.index());
}

Value Value::frozen() const {
    if (const Tensor* tensor = as<Tensor>())
        return tensor->frozen();
    if (items() == nullptr || !as<Sequence>()->holdsTensors)
        return *this;
    std::vector<Value> copies;
    for (const Value& item : *items())
        copies.push_back(item.frozen());
    return as<Sequence>()->isList ? list(std::move(copies)) : tuple(std::move(copies));
}

std::vector<Value> tensorsIn(const Value& value) {
    std::vector<Value> tensors;
    std::ranges::copy_if(value.items() != nullptr ? std::span(*value.items()) : std::span(&value, 1),
                         std::back_inserter(tensors), &Value::isTensor);
    return tensors;
}

} // namespace tensorscope
