#include "engine/values/conversion.h"

#include "engine/eval/elementwise.h"
#include "engine/eval/evaluate.h"
#include "engine/eval/rearrange.h"
#include "engine/eval/sources.h"
#include "engine/tensor/number_text.h"
#include "engine/values/promotion.h"

#include <algorithm>
#include <cmath>

namespace tensorscope {
namespace {

/// Walks nested lists: checks that they are rectangular and finds their dtype.
class NestedData {
public:
    NestedData(const Value& data, Family family) : family_(family) {
        const Value* first = &data;
        for (; first != nullptr && first->items() != nullptr;
             first = first->items()->empty() ? nullptr : first->items()->data())
            shape_.push_back(std::ssize(*first->items()));
        if (const Tensor* tensor = first != nullptr ? first->as<Tensor>() : nullptr)
            shape_.append_range(tensor->shape());
        elementCount(shape_);
        visit(data);
    }

    DType dtype() const {
        std::optional<DType> common = tensorType_;
        if (numberKind_ || !common) {
            Kind kind = numberKind_.value_or(Kind::Float);
            if (kind == Kind::Signed && beyondInt64_)
                kind = withinInt64_ ? Kind::Float : Kind::Unsigned;
            const DType ofNumbers = defaultDType(kind, family_);
            common = common ? promote(*common, ofNumbers, family_) : ofNumbers;
        }
        return *common;
    }

    View view(DType dtype) const {
        if (tensorType_) {
            std::vector<View> parts;
            for (const Value* leaf : leaves_) {
                const View part = toView(*leaf, family_, dtype);
                parts.push_back(reshaped(part, {part.size()}));
            }
            return concatenated(parts, 0).with(Layout::rowMajor(shape_));
        }
        const Index size = itemSize(dtype);
        const auto buffer = allocate(std::ssize(leaves_) * size);
        std::byte* next = buffer->data();
        for (const Value* leaf : leaves_)
            next = std::copy_n(toScalar(*leaf, dtype).bytes(), size, next);
        return inMemory(dtype, shape_, buffer);
    }

private:
    void visit(const Value& value) {
        const Index depth = std::ssize(path_);
        if (const std::vector<Value>* items = value.items()) {
            if (depth == std::ssize(shape_) || std::ssize(*items) != shape_[depth])
                throw ragged(Message("has {} items", items->size()));
            for (path_.push_back(0); const Value& item : *items) {
                visit(item);
                ++path_.back();
            }
            path_.pop_back();
            return;
        }
        if (const Tensor* tensor = value.as<Tensor>()) {
            if (tensor->shape() != Shape(shape_.begin() + depth, shape_.end()))
                throw ragged(Message("has shape {}", tensor->shape()));
            tensorType_ = promote(tensorType_.value_or(tensor->dtype()), tensor->dtype(), family_);
        } else if (const std::optional<Kind> kind = value.numberKind()) {
            if (depth != std::ssize(shape_))
                throw ragged(Message("is a single number"));
            numberKind_ = std::max(numberKind_.value_or(*kind), *kind);
            const BigInt whole = value.integer().value_or(0);
            if (kind == Kind::Signed)
                (whole > std::numeric_limits<Index>::max() ? beyondInt64_ : withinInt64_) = true;
        } else if (value.table() != nullptr) {
            throw Error(
                "this needs numbers, not strings or records; take a field of numbers, as in table['x']");
        } else {
            if (value.sparse() != nullptr)
                throw Error("this needs a dense tensor; call to_dense() on the sparse one");
            throw Error("expected a tensor or numbers, not {}", value.typeName());
        }
        leaves_.push_back(&value);
    }

    Error ragged(const Message& found) const {
        std::string place;
        for (const Index position : path_)
            place += "[" + toText(position) + "]";
        return Error("the data is ragged: item {} {}, but the first at that depth has shape {}", place, found,
                     Shape(shape_.begin() + std::ssize(path_), shape_.end()));
    }

    Family family_;
    Shape shape_;
    Shape path_;
    std::vector<const Value*> leaves_;
    std::optional<Kind> numberKind_;
    std::optional<DType> tensorType_;
    bool withinInt64_ = false;
    bool beyondInt64_ = false;
};

} // namespace

Scalar toScalar(const Value& number, DType dtype) {
    if (const std::optional<BigInt> whole = number.integer())
        return Scalar::ofInteger(dtype, *whole);
    if (number.is<ComplexNumber>() && kindOf(dtype) != Kind::Complex && dtype != DType::Bool)
        throw Error("a complex number cannot become {}", dtype);
    const double real = number.number().real;
    if (!isInteger(dtype))
        return {dtype, number.number()};
    if (!(std::abs(real) < 1e30))
        throw Error("{} does not fit in {}", floatText(real), dtype);
    return Scalar::ofInteger(dtype, static_cast<BigInt>(real));
}

View toView(const Value& value, Family family, std::optional<DType> dtype) {
    if (const Tensor* tensor = value.as<Tensor>())
        return castTo(tensor->view(), dtype.value_or(tensor->dtype()));
    const NestedData data(value, family);
    return data.view(dtype ? *dtype : data.dtype());
}

Tensor toTensor(const Value& value, Family family) {
    const Tensor* tensor = value.as<Tensor>();
    if (tensor == nullptr)
        return {toView(value, family), family};
    return tensor->family() == family ? *tensor : tensor->inFamily(family);
}

Value toNumber(const Value& value, Context& context) {
    if (value.numberKind())
        return value;
    const Tensor* tensor = value.as<Tensor>();
    if (tensor == nullptr)
        throw Error("expected a number, not {}", value.typeName());
    if (tensor->size() != 1)
        throw Error("expected a single number, not a tensor of shape {}", tensor->shape());
    return Value::ofElement(compute(tensor->view(), context)[0]);
}

Index toIndex(const Value& value, Context& context) {
    const Value number = value.is<Tensor>() ? toNumber(value, context) : value;
    const std::optional<BigInt> whole = number.integer();
    if (!whole)
        throw Error("expected an integer, not {}", number.typeName());
    // Leaves room to add or negate any two of them.
    constexpr BigInt limit = BigInt{1} << 62;
    if (*whole >= limit || *whole <= -limit)
        throw Error("{} is too large here", integerText(*whole));
    return static_cast<Index>(*whole);
}

Shape toIndices(const Value& value, Context& context) {
    const Tensor* tensor = value.as<Tensor>();
    if (value.items() == nullptr && (tensor == nullptr || tensor->rank() != 1))
        return {toIndex(value, context)};
    Shape indices;
    for (const Value& item : unpacked(value))
        indices.push_back(toIndex(item, context));
    return indices;
}

double toReal(const Value& value, Context& context) {
    const Value number = toNumber(value, context);
    if (number.is<ComplexNumber>())
        throw Error("expected a real number, not a complex one");
    return number.number().real;
}

bool toBool(const Value& value, Context& context) {
    if (const Tensor* tensor = value.as<Tensor>(); tensor != nullptr && tensor->size() != 1)
        throw Error("a tensor of shape {} is neither true nor false; use any() or all()", tensor->shape());
    if (value.is<Tensor>() || value.numberKind())
        return toNumber(value, context).number() != ComplexNumber{};
    if (const std::string* text = value.as<std::string>())
        return !text->empty();
    return value.items() != nullptr ? !value.items()->empty() : !value.is<None>();
}

DType toDType(const Value& value, Family family) {
    if (const DTypeValue* dtype = value.as<DTypeValue>())
        return dtype->dtype;
    const std::string* name = value.is<Symbol>() ? &value.as<Symbol>()->path : value.as<std::string>();
    if (name == nullptr)
        throw Error("expected a dtype, such as {}, not {}", spelled(DType::Float32, family),
                    value.typeName());
    if (*name == "int" || *name == "float" || *name == "complex")
        return *name == "int" ? DType::Int64 : *name == "float" ? DType::Float64 : DType::Complex128;
    if (const std::optional<DType> dtype = dtypeNamed(*name))
        return *dtype;
    std::vector<std::string> names;
    for (const DType dtype : allDTypes())
        names.push_back(toText(dtype));
    throw Error("'{}' is not a dtype", *name).suggesting(*name, names);
}

std::vector<Value> unpacked(const Value& value) {
    constexpr Index mostRows = 100'000;
    if (const std::vector<Value>* items = value.items())
        return *items;
    const Tensor* tensor = value.as<Tensor>();
    if (tensor == nullptr || tensor->rank() == 0)
        throw Error("expected a tuple or list, not {}", value.typeName());
    if (tensor->shape()[0] > mostRows)
        throw Error("unpacking {} rows is over the limit of {}", tensor->shape()[0], mostRows);
    std::vector<Value> rows;
    for (Index row = 0; row < tensor->shape()[0]; ++row) {
        const Tensor view = tensor->viewedAs(tensor->layout().selected(0, row));
        rows.emplace_back(view.rank() == 0 && view.rules().scalars.areAType
                              ? Tensor::result(rowMajorCopy(view.view()), view.family())
                              : view);
    }
    return rows;
}

} // namespace tensorscope
