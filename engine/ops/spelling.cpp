#include "engine/ops/spelling.h"

#include <algorithm>
#include <charconv>
#include <stdexcept>

namespace tensorscope {
namespace {

std::pair<std::string_view, std::string_view> splitAt(std::string_view text, char mark) {
    const std::size_t at = text.find(mark);
    return {trimmed(text.substr(0, at)), at == std::string_view::npos ? "" : trimmed(text.substr(at + 1))};
}

std::vector<std::string_view> commaSeparated(std::string_view text) {
    std::vector<std::string_view> items;
    while (!text.empty())
        std::tie(items.emplace_back(), text) = splitAt(text, ',');
    return items;
}

/// The few literals that defaults are written in.
Value literalValue(std::string_view text) {
    if (text == "None")
        return {};
    if (text == "True" || text == "False")
        return text == "True";
    if (text.starts_with('\''))
        return std::string(text == "'\\n'" ? "\n" : text.substr(1, text.size() - 2));
    double number = 0;
    std::from_chars(text.data(), text.data() + text.size(), number);
    return text.find_first_of(".e") == std::string_view::npos ? Value(static_cast<Index>(number))
                                                              : Value(number);
}

std::string literalText(const Value& value) {
    if (const std::string* text = value.as<std::string>())
        return pythonLiteral(*text);
    return value.is<bool>() ? (*value.as<bool>() ? "True" : "False") : value.is<None>() ? "None" : "";
}

Spelling::Slot parseSlot(const Op& op, std::string_view item) {
    Spelling::Slot slot;
    slot.variadic = item.starts_with('*');
    const bool required = item.ends_with('!');
    const auto [names, fallback] =
        splitAt(item.substr(slot.variadic ? 1 : 0, item.size() - (required ? 1 : 0)), '=');
    const auto [keyword, parameter] = splitAt(names, '>');
    slot.keyword = keyword;
    if (fallback.starts_with('='))
        return {slot.keyword, std::nullopt, std::string(fallback.substr(1)), false, required};
    slot.parameter = op.position(parameter.empty() ? keyword : parameter);
    if (!required)
        slot.fallback = fallback.empty() ? op.parameters[*slot.parameter].fallback : std::string(fallback);
    return slot;
}

} // namespace

std::vector<Parameter> parseSignature(std::string_view signature) {
    constexpr std::array<std::string_view, 10> kinds{"tensor", "tensors", "integers", "integer", "number",
                                                     "flag",   "dtype",   "text",     "index",   "any"};
    std::vector<Parameter> parameters;
    for (const std::string_view item : commaSeparated(signature)) {
        const auto [declaration, fallback] = splitAt(item, '=');
        const auto [name, kindName] = splitAt(declaration, ':');
        const auto* kind = std::ranges::find(kinds, kindName);
        if (kind == kinds.end())
            throw std::logic_error("unknown parameter kind in " + std::string(signature));
        parameters.push_back(
            {std::string(name), static_cast<ParameterKind>(kind - kinds.begin()), std::string(fallback)});
    }
    return parameters;
}

Spelling::Spelling(const Op& spelled, std::string_view row) : op(&spelled) {
    const auto [name, lists] = splitAt(row, '(');
    path = name;
    isAttribute = lists.empty();
    if (isAttribute) {
        slots.push_back({"self", 0, "", false});
        return;
    }
    const auto [first, second] = splitAt(lists, ')');
    addSlots(first);
    if (!second.empty()) {
        classSlots = slots.size();
        addSlots(second.substr(1, second.size() - 2));
    }
}

void Spelling::addSlots(std::string_view list) {
    const auto [given, fixedItems] = splitAt(list, ';');
    for (const std::string_view item : commaSeparated(given)) {
        if (item == "...") {
            collectsFrom = slots.size();
        } else if (item == "*") {
            for (const Parameter& parameter : op->parameters)
                slots.push_back(parseSlot(*op, parameter.name));
        } else {
            slots.push_back(parseSlot(*op, item));
        }
    }
    for (const std::string_view item : commaSeparated(fixedItems))
        fixed.push_back(parseSlot(*op, item));
}

Spelling::Binding Spelling::bind(const std::vector<Argument>& arguments) const {
    const std::size_t count = op->parameters.size();
    Binding binding{std::vector<Value>(count), std::vector<std::optional<Span>>(count), {}};
    std::vector<std::vector<const Argument*>> given(slots.size());
    std::size_t next = 0;
    for (const Argument& argument : arguments) {
        std::size_t slot = next;
        if (argument.keyword.empty()) {
            if (next == collectsFrom)
                slot = slots.size();
            else if (next < slots.size() && !slots[next].variadic)
                ++next;
        } else {
            slot = std::ranges::find(slots, argument.keyword, &Slot::keyword) - slots.begin();
        }
        const bool repeated = slot < slots.size() && !argument.keyword.empty() && !given[slot].empty();
        if (slot < slots.size() && !repeated) {
            given[slot].push_back(&argument);
        } else if (collectsFrom) {
            binding.extras.push_back(argument);
        } else if (repeated) {
            throw Error("'{}' is given twice", argument.keyword);
        } else if (argument.keyword.empty()) {
            throw Error("too many arguments: it takes at most {}", slots.size() - (isMethod() ? 1 : 0));
        } else {
            std::vector<std::string> keywords;
            for (std::size_t i = isMethod() ? 1 : 0; i < slots.size(); ++i)
                keywords.push_back(slots[i].keyword);
            throw Error("there is no argument '{}' among ({})", argument.keyword, joined(keywords, ", "))
                .suggesting(argument.keyword, keywords);
        }
    }

    for (std::size_t i = 0; i < count; ++i)
        if (!op->parameters[i].fallback.empty())
            binding.values[i] = literalValue(op->parameters[i].fallback);
    for (const Slot& slot : fixed)
        binding.values[slot.parameter.value()] = literalValue(slot.fallback);
    for (std::size_t i = 0; i < slots.size(); ++i) {
        const Slot& slot = slots[i];
        if (!slot.parameter) {
            if (given[i].empty() ? slot.mustBeGiven : literalText(given[i].front()->value) != slot.fallback)
                throw Error("only {}={} is supported here", slot.keyword, slot.fallback);
            continue;
        }
        if (given[i].empty()) {
            if (slot.fallback.empty())
                throw Error("the argument '{}' is missing", slot.keyword);
            binding.values[*slot.parameter] = literalValue(slot.fallback);
            continue;
        }
        std::vector<Value> items;
        for (const Argument* argument : given[i])
            items.push_back(argument->value);
        const bool alone = items.size() == 1 &&
                           !(slot.variadic && op->parameters[*slot.parameter].kind == ParameterKind::Tensors);
        binding.values[*slot.parameter] = alone ? items.front() : Value::tuple(std::move(items));
        if (const auto &first = given[i].front()->span, &last = given[i].back()->span; first && last)
            binding.spans[*slot.parameter] = Span{first->begin, last->end};
    }
    return binding;
}

std::optional<Family> Spelling::family() const {
    for (const Family family : allFamilies)
        for (const std::string_view prefix : rulesOf(family).names.prefixes)
            if (path.starts_with(prefix))
                return family;
    const bool followsOperands =
        isOperator() || path.starts_with("<dense>") || isAmong(path, {"abs", "round", "rearrange"});
    return followsOperands ? std::nullopt : std::optional(homeFamily);
}

} // namespace tensorscope
