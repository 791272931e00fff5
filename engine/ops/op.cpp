#include "engine/ops/op.h"

#include "engine/values/conversion.h"

#include <algorithm>
#include <stdexcept>

namespace tensorscope {

std::string Effect::perform(Context& context) const {
    try {
        return run(context);
    } catch (const Error& error) {
        throw error.at(span);
    }
}

bool Op::takes(std::string_view parameter) const {
    return std::ranges::contains(parameters, parameter, &Parameter::name);
}

std::size_t Op::position(std::string_view parameter) const {
    const auto found = std::ranges::find(parameters, parameter, &Parameter::name);
    if (found == parameters.end())
        throw std::logic_error(name + " has no parameter " + std::string(parameter));
    return found - parameters.begin();
}

template <class Convert>
auto Call::converted(std::string_view name, const Convert& convert) const {
    try {
        return convert((*this)[name]);
    } catch (const Error& error) {
        if (name == "a") // the main operand's name would add nothing
            throw;
        throw Error("{}: {}", name, error.message());
    }
}

const Value& Call::operator[](std::string_view name) const {
    return values_[op_.position(name)];
}

Value Call::redirected(const Op& other, Value first) const {
    std::vector<Value> values = values_;
    values.front() = std::move(first);
    return other.build(Call(other, family_, std::move(values), {}, environment_, context_));
}

Tensor Call::tensor(std::string_view name) const {
    return converted(name, [&](const Value& value) { return toTensor(value, family_); });
}

std::vector<View> Call::views(std::string_view name) const {
    return converted(name, [&](const Value& value) {
        std::vector<View> views;
        for (const Value& item : unpacked(value))
            views.push_back(toView(item, family_));
        if (views.empty())
            throw Error("at least one tensor is needed");
        return views;
    });
}

const Sparse& Call::sparse(std::string_view name) const {
    return *converted(name, [](const Value& value) {
        if (value.sparse() == nullptr)
            throw Error("expected a sparse tensor, not {}", value.typeName());
        return value.sparse();
    });
}

Index Call::integer(std::string_view name) const {
    return converted(name, [&](const Value& value) { return toIndex(value, context_); });
}

Shape Call::integers(std::string_view name) const {
    return converted(name, [&](const Value& value) { return toIndices(value, context_); });
}

double Call::real(std::string_view name) const {
    return converted(name, [&](const Value& value) { return toReal(value, context_); });
}

bool Call::flag(std::string_view name) const {
    return converted(name, [&](const Value& value) { return toBool(value, context_); });
}

const std::string& Call::text(std::string_view name) const {
    return *converted(name, [](const Value& value) {
        if (!value.is<std::string>())
            throw Error("expected text in quotes, not {}", value.typeName());
        return value.as<std::string>();
    });
}

Index Call::choice(std::string_view name, const std::vector<std::string>& choices) const {
    const auto found = std::ranges::find(choices, text(name));
    if (found == choices.end())
        throw Error("{}: '{}' is not one of '{}'", name, text(name), joined(choices, "', '"));
    return found - choices.begin();
}

std::optional<DType> Call::dtype(std::string_view name) const {
    return converted(name, [&](const Value& value) {
        return value.is<None>() ? std::nullopt : std::optional(toDType(value, family_));
    });
}

Index Call::axis(Index rank, std::string_view name) const {
    return normalizeAxis(integer(name), rank);
}

Axes Call::axes(Index rank, std::string_view name) const {
    if (!has(name))
        return identityAxes(rank);
    Axes axes;
    for (const Index given : integers(name)) {
        const Index axis = normalizeAxis(given, rank);
        if (std::ranges::contains(axes, axis))
            throw Error("{}: axis {} is given twice", name, axis);
        axes.push_back(axis);
    }
    return axes;
}

} // namespace tensorscope
