#include "engine/workbook/evaluator.h"

#include "engine/ops/registry.h"
#include "engine/values/conversion.h"
#include "engine/values/value_text.h"
#include "engine/workbook/python_operators.h"
#include "engine/workbook/timing.h"

#include <algorithm>

namespace tensorscope {
namespace {

/// A Tensor wins in a mix.
Family familyOf(const std::vector<Argument>& operands) {
    const auto isMindSpore = [](const Argument& operand) {
        const Tensor* tensor = operand.value.as<Tensor>();
        return operand.value.sparse() != nullptr ||
               (tensor != nullptr && tensor->family() == Family::MindSpore);
    };
    return std::ranges::any_of(operands, isMindSpore) ? Family::MindSpore : Family::NumPy;
}

/// The first spelling that takes the arguments. If none does, the error is that of the spelling
/// which knows most of their keywords.
std::pair<const Spelling*, Spelling::Binding> choose(const std::vector<const Spelling*>& candidates,
                                                     const std::vector<Argument>& arguments) {
    Error closest("this cannot be called");
    Index mostKnown = -1;
    for (const Spelling* spelling : candidates) {
        try {
            return {spelling, spelling->bind(arguments)};
        } catch (const Error& error) {
            const Index known = std::ranges::count_if(arguments, [&](const Argument& argument) {
                return std::ranges::find(spelling->slots, argument.keyword, &Spelling::Slot::keyword) !=
                       spelling->slots.end();
            });
            if (known > mostKnown) {
                mostKnown = known;
                closest = Error("{}: {}", spelling->displayName(), error.message());
            }
        }
    }
    throw Error(closest);
}

} // namespace

void Scope::bind(const std::string& name, Value value) {
    const auto [position, isNew] = positions_.try_emplace(name, variables_.size());
    if (isNew)
        variables_.emplace_back();
    variables_[position->second] = {{name, std::move(value)}, nullptr};
}

void Scope::poison(const std::string& name, const std::exception_ptr& failure) {
    bind(name, {});
    variables_[positions_[name]].failure = failure;
}

const Value* Scope::find(const std::string& name) const {
    const Value* value = findUnspoiled(name);
    if (value != nullptr && variables_[positions_.at(name)].failure)
        std::rethrow_exception(variables_[positions_.at(name)].failure);
    return value;
}

const Value* Scope::findUnspoiled(const std::string& name) const {
    const auto position = positions_.find(name);
    return position == positions_.end() ? nullptr : &variables_[position->second].named.value;
}

std::vector<NamedValue> Scope::all() const {
    std::vector<NamedValue> named;
    std::ranges::transform(variables_, std::back_inserter(named), &Variable::named);
    return named;
}

Value Evaluator::evaluate(const Expression& expression) {
    try {
        return evaluateUnlocated(expression);
    } catch (const Error& error) {
        throw error.at(expression.span);
    }
}

Value Evaluator::evaluateUnlocated(const Expression& expression) {
    const std::vector<Expression>& parts = expression.children;
    switch (expression.kind) {
    case Syntax::Constant: return expression.constant;
    case Syntax::Name: return name(expression);
    case Syntax::Attribute: return attribute(expression);
    case Syntax::Call: return call(expression);
    case Syntax::Slice: return slice(expression);
    case Syntax::Unary: return unary(expression);
    case Syntax::Conditional: return evaluate(parts[toBool(evaluate(parts[1]), context_) ? 0 : 2]);
    case Syntax::Tuple:
    case Syntax::List: return sequence(expression);
    case Syntax::Text:
    case Syntax::Field: return text(expression);
    case Syntax::Subscript:
    case Syntax::Binary: break;
    case Syntax::Keyword:
    case Syntax::Starred: throw Error("* unpacks only inside a tuple, a list or a call");
    }
    if (expression.text == "and" || expression.text == "or" || expression.text.starts_with("is"))
        return logical(expression);
    const Argument left = argument(parts[0]);
    const Argument right = argument(parts[1]);
    return expression.kind == Syntax::Binary ? binary(expression.text, left, right, expression.span)
                                             : subscript(left, right, expression.span);
}

std::vector<Argument> Evaluator::arguments(std::span<const Expression> expressions) {
    std::vector<Argument> list;
    for (const Expression& each : expressions) {
        if (each.kind == Syntax::Keyword)
            list.push_back({each.text, evaluate(each.children.front()), each.children.front().span});
        else if (each.kind != Syntax::Starred)
            list.push_back(argument(each));
        else
            for (Value& item : unpacked(evaluate(each.children.front())))
                list.push_back({{}, std::move(item)});
    }
    return list;
}

Value Evaluator::name(const Expression& expression) const {
    if (const Value* value = scope_.find(expression.text))
        return *value;
    if (std::optional<Value> value = builtIn(expression.text))
        return std::move(*value);
    std::vector<std::string> known;
    for (const NamedValue& named : scope_.all())
        known.push_back(named.name);
    std::ranges::copy(membersOf({}), std::back_inserter(known));
    known.insert(known.end(), {"True", "False", "None"});
    throw Error("'{}' is not defined", expression.text).suggesting(expression.text, known);
}

Value Evaluator::attribute(const Expression& expression) {
    const Argument owner = argument(expression.children.front());
    const std::string& member = expression.text;
    const Symbol* symbol = owner.value.as<Symbol>();
    if (std::optional<Value> value = symbol != nullptr ? builtIn(symbol->path + "." + member) : std::nullopt)
        return std::move(*value);
    const std::vector<const Spelling*> spellings = spellingsOfMember(owner.value, member);
    if (spellings.empty()) {
        const std::size_t begin = expression.span.end - member.size();
        const std::string type = owner.value.typeName();
        throw Error("{} has no '{}'", symbol != nullptr ? symbol->path : type.substr(type.rfind('.') + 1),
                    member)
            .suggesting(member, owner.value.is<None>() ? std::vector<std::string>{} : membersOf(owner.value))
            .at({begin, expression.span.end});
    }
    if (spellings.front()->isAttribute)
        return invoke(spellings, {owner}, expression.span);
    return Symbol{"." + member, std::make_shared<const std::vector<Argument>>(1, owner)};
}

Value Evaluator::call(const Expression& expression) {
    const Value callee = evaluate(expression.children.front());
    const std::span<const Expression> written = std::span(expression.children).subspan(1);
    const Symbol* symbol = callee.as<Symbol>();
    if (symbol != nullptr && symbol->path == "timeit") {
        if (written.size() != 1)
            throw Error("timeit takes one expression");
        Environment scratch = environment_;
        Evaluator(scope_, scratch, context_).evaluate(written.front()); // so that its errors show at once
        environment_.effects.push_back(timingOf(written.front(), scope_, environment_));
        return {};
    }
    std::vector<Argument> given = arguments(written);
    if (const DTypeValue* dtype = callee.as<DTypeValue>(); dtype != nullptr && given.size() == 1)
        return Tensor::result(toView(given.front().value, dtype->family, dtype->dtype), dtype->family);
    const std::vector<const Spelling*> spellings =
        symbol != nullptr ? spellingsOf(*symbol) : std::vector<const Spelling*>{};
    if (spellings.empty())
        throw Error("{} cannot be called", symbol != nullptr ? symbol->path : callee.typeName());

    if (const std::optional<std::size_t> classSlots = spellings.front()->classSlots) {
        // Naming every argument keeps those of the class apart from those of the call.
        const std::vector<Spelling::Slot>& slots = spellings.front()->slots;
        const std::size_t end = symbol->bound ? slots.size() : *classSlots;
        for (std::size_t slot = symbol->bound ? *classSlots : 0; Argument & each : given)
            if (each.keyword.empty())
                each.keyword = slot < end ? slots[slot++].keyword
                                          : throw Error("too many arguments for {}", symbol->path);
        if (!symbol->bound)
            return Symbol{symbol->path, std::make_shared<const std::vector<Argument>>(std::move(given))};
    }
    if (symbol->bound) {
        given.insert(given.begin(), symbol->bound->begin(), symbol->bound->end());
        for (std::size_t i = 0; expression.children.front().kind == Syntax::Name && i < symbol->bound->size();
             ++i)
            given[i].span.reset(); // written in another step
    }
    return invoke(spellings, given, expression.span,
                  symbol->path.starts_with("mnp.") ? std::optional(Family::MindSpore) : std::nullopt);
}

Value Evaluator::invoke(const std::vector<const Spelling*>& candidates,
                        const std::vector<Argument>& arguments, Span span, std::optional<Family> family) {
    auto [spelling, binding] = choose(candidates, arguments);
    CallRecord record{span,
                      spelling,
                      family.value_or(spelling->family().value_or(familyOf(arguments))),
                      {},
                      std::move(binding.spans),
                      {}};
    for (const Value& value : binding.values)
        record.arguments.push_back(value.frozen());
    const std::size_t earlierEffects = environment_.effects.size();
    Value result;
    try {
        result = spelling->op->describe(Call(*spelling->op, record.family, std::move(binding.values),
                                             std::move(binding.extras), environment_, context_));
    } catch (const Error& error) {
        calls_.push_back(std::move(record)); // its form can then show the error
        throw Error("{}: {}", spelling->displayName(), error.message());
    }
    for (Effect& effect : std::span(environment_.effects).subspan(earlierEffects))
        effect.span = span;
    record.result = result.frozen();
    calls_.push_back(std::move(record));
    return result;
}

Value Evaluator::applyOperator(const std::string& path, const std::vector<Argument>& operands, Span span) {
    const bool sparse = std::ranges::any_of(
        operands, [](const Argument& operand) { return operand.value.sparse() != nullptr; });
    const Registry& registry = Registry::instance();
    const std::vector<const Spelling*>* spellings =
        registry.find((sparse ? "operator sparse" : "operator") + path);
    if (spellings == nullptr)
        throw sparse ? Error("{} does not apply to a sparse tensor; call to_dense() on it", trimmed(path))
                     : Error("{} does not apply to tensors", trimmed(path));
    return invoke(*spellings, operands, span);
}

Value Evaluator::binary(std::string_view symbol, const Argument& left, const Argument& right, Span span) {
    if (!left.value.isTensor() && !right.value.isTensor())
        return pythonBinary(symbol, left.value, right.value);
    return applyOperator(std::string(symbol), {left, right}, span);
}

Value Evaluator::subscript(const Argument& owner, const Argument& key, Span span) {
    if (!owner.value.isTensor())
        return pythonSubscript(owner.value, key.value, context_);
    if (owner.value.sparse() != nullptr)
        return applyOperator("[]", {owner, key}, span);
    return invoke(*Registry::instance().find("operator[]"), {owner, key}, span,
                  owner.value.as<Tensor>()->family());
}

Value Evaluator::unary(const Expression& expression) {
    const Argument operand = argument(expression.children.front());
    if (expression.text == "not")
        return !toBool(operand.value, context_);
    return operand.value.isTensor() ? applyOperator(" unary" + expression.text, {operand}, expression.span)
                                    : pythonUnary(expression.text, operand.value);
}

Value Evaluator::logical(const Expression& expression) {
    const Value left = evaluate(expression.children[0]);
    if (!expression.text.starts_with("is"))
        return toBool(left, context_) == (expression.text == "or") ? left : evaluate(expression.children[1]);
    if (!evaluate(expression.children[1]).is<None>())
        throw Error("'is' compares only with None; use == instead");
    return left.is<None>() == (expression.text == "is");
}

Value Evaluator::sequence(const Expression& expression) {
    std::vector<Value> items;
    items.reserve(expression.children.size());
    for (Argument& item : arguments(expression.children))
        items.push_back(std::move(item.value));
    return expression.kind == Syntax::List ? Value::list(std::move(items)) : Value::tuple(std::move(items));
}

Value Evaluator::slice(const Expression& expression) {
    const auto part = [&](std::size_t i) -> std::optional<Index> {
        const Value value = i < expression.children.size() ? evaluate(expression.children[i]) : Value();
        return value.is<None>() ? std::nullopt : std::optional(toIndex(value, context_));
    };
    return Slice{part(0), part(1), part(2)};
}

Value Evaluator::text(const Expression& expression) {
    const std::vector<Expression>& parts = expression.children;
    if (expression.kind == Syntax::Field) {
        const Value value = evaluate(parts[0]);
        return formatted(value, expression.text.empty() ? '\0' : expression.text.front(),
                         str(evaluate(parts[1]), context_), context_);
    }
    Value whole = "";
    for (const Expression& part : parts)
        whole = pythonBinary("+", whole, evaluate(part));
    return whole;
}

} // namespace tensorscope
