#include "engine/workbook/evaluator.h"

#include "engine/ops/registry.h"
#include "engine/values/conversion.h"
#include "engine/values/value_text.h"
#include "engine/workbook/python_operators.h"

#include <algorithm>

namespace tensorscope {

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
    case Syntax::Conditional: return conditional(expression);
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

Value Evaluator::noteBuiltIn(const Value& value, Span span) {
    return builtIns_.emplace_back(Argument{{}, value, span}).value;
}

Value Evaluator::name(const Expression& expression) {
    if (const Value* value = scope_.find(expression.text))
        return value->is<Symbol>() || scope_.isImported(expression.text)
                   ? noteBuiltIn(*value, expression.span)
                   : *value;
    if (const std::optional<Value> value = builtIn(expression.text))
        return noteBuiltIn(*value, expression.span);
    std::vector<std::string> known;
    for (const NamedValue& named : scope_.all())
        known.push_back(named.name);
    known.append_range(membersOf({}));
    known.insert(known.end(), {"True", "False", "None"});
    throw Error("'{}' is not defined", expression.text).suggesting(expression.text, known);
}

Value Evaluator::attribute(const Expression& expression) {
    const Argument owner = argument(expression.children.front());
    const std::string& member = expression.text;
    const Symbol* symbol = owner.value.as<Symbol>();
    if (std::optional<Value> value = symbol != nullptr ? builtIn(symbol->path + "." + member) : std::nullopt)
        return noteBuiltIn(*value, expression.span);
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

Value Evaluator::applyOperator(const std::string& path, const std::vector<Argument>& operands, Span span) {
    const bool sparse = std::ranges::any_of(
        operands, [](const Argument& operand) { return operand.value.sparse() != nullptr; });
    const Registry& registry = Registry::instance();
    const std::vector<const Spelling*>* spellings =
        registry.find((sparse ? "operator sparse" : "operator") + path);
    if (spellings == nullptr && sparse)
        throw Error("{} does not apply to a sparse tensor; call to_dense() on it", trimmed(path));
    if (spellings == nullptr)
        throw Error("{} does not apply to tensors", trimmed(path));
    return invoke(*spellings, operands, span);
}

Value Evaluator::binary(std::string_view symbol, const Argument& left, const Argument& right, Span span) {
    if (!left.value.isTensor() && !right.value.isTensor())
        return pythonBinary(symbol, left.value, right.value);

    if (symbol == "**" && right.value.integer() == 2 && left.value.is<Tensor>() &&
        left.value.dtype() == DType::Bool && left.value.as<Tensor>()->rules().results.squaresForPowerOfTwo &&
        !left.value.as<Tensor>()->isScalar())
        return invoke(*Registry::instance().find("np.square"), {left}, span);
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

void Evaluator::assign(const Argument& owner, const Argument& key, const Argument& value, Span span) {
    if (!owner.value.is<Tensor>())
        throw Error("only the elements of a dense tensor can be assigned to, not those of {}",
                    owner.value.typeName());
    invoke(*Registry::instance().find("operator[]="), {owner, key, value}, span);
}

Value Evaluator::unary(const Expression& expression) {
    const Argument operand = argument(expression.children.front());
    if (expression.text == "not")
        return !toBool(operand.value, context_);
    // The families differ in what ~ means.
    if (expression.text == "~" && operand.value.is<Tensor>())
        return invoke(spellingsOfMember(operand.value, "__invert__"), {operand}, expression.span);
    return operand.value.isTensor() ? applyOperator(" unary" + expression.text, {operand}, expression.span)
                                    : pythonUnary(expression.text, operand.value);
}

void Evaluator::skip(const Expression& arm) {
    skipped_.push_back(arm.span);
    if (!environment_.triesUntakenArms)
        return;
    Environment scratch = environment_;
    Evaluator trial(scope_, scratch, context_);
    try {
        trial.evaluate(arm);
    } catch (const Error&) {
        return;
    }
    // A draw from a generator would have moved it on.
    if (std::ranges::any_of(trial.calls(), [](const CallRecord& call) {
            return call.spelling->path.starts_with("<Generator>");
        }))
        throw Error("this part did not run and cannot be tried, so it cannot be translated; remove it, or "
                    "give it a step of its own")
            .at(arm.span);
    skipped_.pop_back();
    skipped_.append_range(trial.takeSkipped());
    calls_.append_range(trial.takeCalls());
    builtIns_.append_range(trial.takeBuiltIns());
}

Value Evaluator::conditional(const Expression& expression) {
    const bool holds = toBool(evaluate(expression.children[1]), context_);
    skip(expression.children[holds ? 2 : 0]);
    return evaluate(expression.children[holds ? 0 : 2]);
}

Value Evaluator::logical(const Expression& expression) {
    Value left = evaluate(expression.children[0]);
    if (expression.text.starts_with("is"))
        return isSameObject(left, evaluate(expression.children[1])) == (expression.text == "is");
    if (toBool(left, context_) != (expression.text == "or"))
        return evaluate(expression.children[1]);
    skip(expression.children[1]);
    return left;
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
