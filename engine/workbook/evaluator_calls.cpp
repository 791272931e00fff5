// How the evaluator gets from something that is called to an op and its arguments.

#include "engine/ops/registry.h"
#include "engine/support/finally.h"
#include "engine/workbook/evaluator.h"
#include "engine/workbook/timing.h"

#include <algorithm>
#include <ranges>

namespace tensorscope {
namespace {

Family familyOf(const std::vector<Argument>& operands) {
    Family winner = Family::NumPy; // whose rules plain numbers and lists follow
    for (const Argument& operand : operands)
        if (const Family family = operand.value.family().value_or(winner);
            rulesOf(family).promotion.precedence > rulesOf(winner).promotion.precedence)
            winner = family;
    return winner;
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
                return std::ranges::contains(spelling->slots, argument.keyword, &Spelling::Slot::keyword);
            });
            if (known > mostKnown) {
                mostKnown = known;
                closest = Error("{}: {}", spelling->displayName(), error.message());
            }
        }
    }
    throw Error(closest);
}

/// Gives each positional argument the keyword of the next of `slots`.
void addKeywords(std::vector<Argument>& given, std::span<const Spelling::Slot> slots, const Symbol& callee) {
    for (auto slot = slots.begin(); Argument& each : given) {
        if (!each.keyword.empty())
            continue;
        if (slot == slots.end())
            throw Error("too many arguments for {}", callee.path);
        each.keyword = (slot++)->keyword;
    }
}

} // namespace

Value Evaluator::call(const Expression& expression) {
    const Value callee = evaluate(expression.children.front());
    const std::span<const Expression> written = std::span(expression.children).subspan(1);
    const Symbol* symbol = callee.as<Symbol>();
    if (symbol != nullptr && symbol->path == "timeit") {
        scheduleTiming(written);
        return {};
    }
    std::vector<Argument> given = arguments(written);
    if (const DTypeValue* dtype = callee.as<DTypeValue>(); dtype != nullptr && given.size() == 1)
        return callDType(*dtype, std::move(given), expression.span);
    if (symbol == nullptr)
        throw Error("{} cannot be called", callee.typeName());
    return callSymbol(*symbol, std::move(given), expression);
}

void Evaluator::scheduleTiming(std::span<const Expression> written) {
    if (written.size() != 1)
        throw Error("timeit takes one expression");
    Environment scratch = environment_;
    scratch.perform = nullptr;
    Evaluator trial(scope_, scratch, context_);
    trial.evaluate(written.front()); // so that its errors show at once
    calls_.append_range(trial.takeCalls());
    builtIns_.append_range(trial.takeBuiltIns());
    environment_.effects.push_back(timingOf(
        written.front(), scope_, {environment_.folder, environment_.device, environment_.random, {}}));
}

Value Evaluator::callDType(const DTypeValue& dtype, std::vector<Argument> given, Span span) {
    given.push_back({"dtype", dtype});
    const Value array = invoke(*Registry::instance().find("np.array"), given, span, dtype.family);
    return Tensor::result(array.as<Tensor>()->view(), dtype.family);
}

Value Evaluator::callSymbol(const Symbol& symbol, std::vector<Argument> given, const Expression& expression) {
    const Spellings spellings = spellingsOf(symbol);
    if (spellings.empty())
        throw Error("{} cannot be called", symbol.path);
    if (const std::optional<std::size_t> classSlots = spellings.front()->classSlots) {
        // ops.Concat(1)(tensors) is two calls. Naming every argument keeps those of the two apart.
        const std::span slots(spellings.front()->slots);
        addKeywords(given, symbol.bound ? slots.subspan(*classSlots) : slots.first(*classSlots), symbol);
        if (!symbol.bound)
            return Symbol{symbol.path, std::make_shared<const std::vector<Argument>>(std::move(given))};
    }
    if (symbol.path.starts_with('.'))
        if (const auto* generator = symbol.bound->front().value.as<RandomGenerator>())
            return drawFrom(*generator, spellings, given, expression.span);
    if (symbol.bound) {
        given.insert_range(given.begin(), *symbol.bound);
        if (expression.children.front().kind == Syntax::Name) // they were written in another step
            for (Argument& earlier : given | std::views::take(symbol.bound->size()))
                earlier.span.reset();
    }
    if (symbol.path.starts_with("mnp."))
        return callMindSporeNumPy(spellings, std::move(given), expression.span);
    return invoke(spellings, given, expression.span);
}

Value Evaluator::drawFrom(const RandomGenerator& generator, const Spellings& spellings,
                          const std::vector<Argument>& given, Span span) {
    const Finally restore([&, global = std::exchange(environment_.random, *generator.state)] {
        *generator.state = std::exchange(environment_.random, global);
    });
    return invoke(spellings, given, span);
}

Value Evaluator::callMindSporeNumPy(const Spellings& spellings, std::vector<Argument> given, Span span) {
    Value result = invoke(spellings, given, span, Family::MindSpore);
    // mindspore.numpy makes int32 of Python's integers.
    const bool isChosen = std::ranges::any_of(given, [](const Argument& each) {
        return each.value.isTensor() || each.value.is<DTypeValue>() || each.value.is<std::string>();
    });
    if (isChosen || !calls_.back().op().is(Trait::Creates) || !result.is<Tensor>() ||
        result.dtype() != DType::Int64)
        return result;
    calls_.pop_back();
    given.push_back({"dtype", DTypeValue{DType::Int32, Family::MindSpore}});
    return invoke(spellings, given, span, Family::MindSpore);
}

Value Evaluator::invoke(const Spellings& candidates, const std::vector<Argument>& arguments, Span span,
                        std::optional<Family> family) {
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
    if (spelling->op->is(Trait::Loads) && environment_.perform && environment_.wantedWorkbooks.empty())
        std::ranges::for_each(std::exchange(environment_.effects, {}), environment_.perform);
    const std::size_t earlierEffects = environment_.effects.size();
    const Node::Serial firstOwn = Node::nextSerial();
    Value result;
    try {
        result = spelling->op->build(Call(*spelling->op, record.family, std::move(binding.values),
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

} // namespace tensorscope
