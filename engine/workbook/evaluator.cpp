#include "engine/workbook/evaluator.h"

#include "engine/ops/registry.h"
#include "engine/support/finally.h"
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

void Scope::bind(const std::string& name, Value value, bool isImported) {
    const auto [position, isNew] = positions_.try_emplace(name, variables_.size());
    if (isNew)
        variables_.emplace_back();
    variables_[position->second] = {{name, std::move(value)}, nullptr, isImported};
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
    std::ranges::copy(membersOf({}), std::back_inserter(known));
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

Value Evaluator::call(const Expression& expression) {
    const Value callee = evaluate(expression.children.front());
    const std::span<const Expression> written = std::span(expression.children).subspan(1);
    const Symbol* symbol = callee.as<Symbol>();
    if (symbol != nullptr && symbol->path == "timeit") {
        if (written.size() != 1)
            throw Error("timeit takes one expression");
        Environment scratch = environment_;
        Evaluator trial(scope_, scratch, context_);
        trial.evaluate(written.front()); // so that its errors show at once
        std::ranges::move(trial.calls_, std::back_inserter(calls_));
        std::ranges::move(trial.builtIns_, std::back_inserter(builtIns_));
        environment_.effects.push_back(timingOf(written.front(), scope_, environment_));
        return {};
    }
    std::vector<Argument> given = arguments(written);
    if (const DTypeValue* dtype = callee.as<DTypeValue>(); dtype != nullptr && given.size() == 1) {
        given.push_back({"dtype", callee});
        const Value array =
            invoke(*Registry::instance().find("np.array"), given, expression.span, dtype->family);
        return Tensor::result(array.as<Tensor>()->view(), dtype->family);
    }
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
    if (const auto* generator =
            symbol->path.starts_with('.') ? symbol->bound->front().value.as<RandomGenerator>() : nullptr) {
        const Finally restore([&, global = std::exchange(environment_.random, *generator->state)] {
            *generator->state = std::exchange(environment_.random, global);
        });
        return invoke(spellings, given, expression.span);
    }
    if (symbol->bound) {
        given.insert(given.begin(), symbol->bound->begin(), symbol->bound->end());
        for (std::size_t i = 0; expression.children.front().kind == Syntax::Name && i < symbol->bound->size();
             ++i)
            given[i].span.reset(); // written in another step
    }
    if (!symbol->path.starts_with("mnp."))
        return invoke(spellings, given, expression.span);
    const Value result = invoke(spellings, given, expression.span, Family::MindSpore);
    // mindspore.numpy makes int32 of Python's integers.
    const bool isChosen = std::ranges::any_of(given, [](const Argument& each) {
        return each.value.isTensor() || each.value.is<DTypeValue>() || each.value.is<std::string>();
    });
    if (isChosen || calls_.back().spelling->op->group != "Create" || !result.is<Tensor>() ||
        result.dtype() != DType::Int64)
        return result;
    calls_.pop_back();
    given.push_back({"dtype", DTypeValue{DType::Int32, Family::MindSpore}});
    return invoke(spellings, given, expression.span, Family::MindSpore);
}

Value Evaluator::invoke(const std::vector<const Spelling*>& candidates,
                        const std::vector<Argument>& arguments, Span span, std::optional<Family> family) {
    auto [spelling, binding] = choose(candidates, arguments);
    CallRecord record{span,
                      spelling,
                      family.value_or(spelling->family().value_or(familyOf(arguments))),
                      {},
                      std::move(binding.spans),
                      binding.extras,
                      {}};
    for (const Value& value : binding.values)
        record.arguments.push_back(value.frozen());
    for (Argument& extra : record.extras)
        extra.value = extra.value.frozen();
    record.random = environment_.random;
    const std::size_t earlierEffects = environment_.effects.size();
    const Node::Serial firstOwn = Node::nextSerial();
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
    place(result, firstOwn, record);
    record.result = result.frozen();
    record.drewRandom = environment_.random.draws > record.random.draws;
    calls_.push_back(std::move(record));
    return result;
}

void Evaluator::place(const Value& result, Node::Serial firstOwn, CallRecord& record) const {
    if (result.items() != nullptr && result.as<Sequence>()->holdsTensors)
        for (const Value& item : *result.items())
            place(item, firstOwn, record);
    const Tensor* tensor = result.as<Tensor>();
    if (tensor == nullptr || tensor->storage()->serial() < firstOwn)
        return;
    Device::Placed placed = environment_.device->place({tensor->storage(), firstOwn});
    tensor->substituteStorage(std::move(placed.storage));
    if (placed.placement)
        record.placement = std::move(placed.placement);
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
    // NumPy turns ** 2 into square, which gives booleans another dtype than power would.
    if (symbol == "**" && right.value.integer() == 2 && left.value.is<Tensor>() &&
        left.value.dtype() == DType::Bool && left.value.as<Tensor>()->updatesInPlace())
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
