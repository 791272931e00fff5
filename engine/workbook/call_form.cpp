#include "engine/workbook/call_form.h"

#include "engine/ops/registry.h"
#include "engine/workbook/code_text.h"
#include "engine/workbook/lexer.h"

#include <algorithm>
#include <ranges>

namespace tensorscope {
namespace {

bool canExpress(const Spelling& spelling, const CallForm& form) {
    const bool forSparse =
        spelling.path.starts_with("<sparse>") || spelling.path.starts_with("operator sparse");
    if (forSparse != form.onSparse && (forSparse || spelling.isMethod() || spelling.isOperator()))
        return false;
    if (spelling.classSlots || spelling.path.starts_with("<Generator>") || spelling.path.ends_with("__"))
        return false;
    for (std::size_t i = 0; i < form.arguments.size(); ++i) {
        const std::string& given = form.arguments[i];
        const auto slot = std::ranges::find(spelling.slots, i, &Spelling::Slot::parameter);
        const auto fixed = std::ranges::find(spelling.fixed, i, &Spelling::Slot::parameter);
        const std::string& fallback = form.op->parameters[i].fallback;
        const std::string& implied = fixed != spelling.fixed.end() ? fixed->fallback : fallback;
        if (slot != spelling.slots.end()
                ? given.empty() && slot->fallback.empty() && (fallback.empty() || fallback == "None")
                : (given.empty() ? fallback : given) != implied)
            return false;
    }
    return true;
}

const Spelling& spellingFor(CallForm form) {
    if (const std::vector<const Spelling*> own = spellingsFor(form); !own.empty())
        return *own.front();
    const Family family = form.family;
    const std::vector<const Spelling*> all = Registry::instance().spellingsOf(*form.op);
    const auto function = std::ranges::find_if(all, [&](const Spelling* each) {
        return each->family() == family && !each->isMethod() && !each->isOperator() && !each->classSlots;
    });
    if (function != all.end() && !form.onSparse && !form.op->is(Trait::OnSparse)) {
        for (const Spelling::Slot& slot : (*function)->slots)
            if (slot.parameter && slot.fallback.empty() && form.arguments[*slot.parameter].empty())
                throw Error("{}: this is needed", form.op->parameters[*slot.parameter].name);
        throw Error("{} has no form of {} that takes these arguments", family, form.op->name);
    }
    // An op that the family lacks altogether is written as another family's.
    for (const Family other : allFamilies) {
        form.family = other;
        for (const Spelling* spelling : spellingsFor(form))
            if (!spelling->isMethod())
                return *spelling;
    }
    for (const auto& [argument, parameter] : std::views::zip(form.arguments, form.op->parameters))
        if (argument.empty() && parameter.fallback.empty())
            throw Error("{}: this is needed", parameter.name);
    if (form.op->is(Trait::OnSparse) && !form.onSparse)
        throw Error("a: this needs a sparse tensor");
    throw Error("no spelling of {} takes these arguments together", form.op->name);
}

std::string operatorText(const Spelling& spelling, const std::vector<std::string>& arguments) {
    const std::string symbol = spelling.operatorSymbol();
    if (symbol == "[]")
        return asOperand(arguments[0]) + "[" + arguments[1] + "]";
    return spelling.slots.size() == 1 ? symbol + asOperand(arguments[0])
                                      : binaryCode(arguments[0], symbol, arguments[1]);
}

} // namespace

bool takesKeywords(const Op& op) {
    const Spelling& preferred = *Registry::instance().spellingsOf(op).front();
    return !preferred.slots.empty() && preferred.collectsFrom == preferred.slots.size();
}

std::vector<const Spelling*> spellingsFor(const CallForm& form) {
    std::vector<const Spelling*> candidates = Registry::instance().spellingsOf(*form.op);
    if (form.spelling != nullptr)
        candidates.insert(candidates.begin(), form.spelling);
    std::erase_if(candidates, [&](const Spelling* spelling) {
        return spelling->family().value_or(form.family) != form.family || !canExpress(*spelling, form);
    });
    return candidates;
}

std::string callText(const Spelling& spelling, const CallForm& form) {
    if (spelling.isOperator())
        return operatorText(spelling, form.arguments);
    const std::size_t first = spelling.isMethod() ? 1 : 0;
    const std::string callee = spelling.isMethod()
                                   ? asOperand(form.arguments[spelling.slots.front().parameter.value()]) +
                                         spelling.path.substr(spelling.path.find('.'))
                                   : spelling.path;
    if (spelling.isAttribute)
        return callee;
    std::vector<std::string> parts;
    bool positional = spelling.collectsFrom != 0;
    for (const Spelling::Slot& slot : std::span(spelling.slots).subspan(first)) {
        if (!slot.parameter) {
            positional = false;
            if (slot.mustBeGiven)
                parts.push_back(slot.keyword + "=" + slot.fallback);
            continue;
        }
        const Parameter& parameter = form.op->parameters[*slot.parameter];
        // An empty argument stands for the op's default, which this spelling may not share.
        const bool differs = slot.fallback != parameter.fallback && !parameter.fallback.empty();
        const std::string& given = form.arguments[*slot.parameter].empty() && differs
                                       ? parameter.fallback
                                       : form.arguments[*slot.parameter];
        // Options read better with their names.
        positional = positional && !given.empty() &&
                     (slot.variadic || slot.fallback.empty() || parameter.kind == ParameterKind::Number ||
                      parameter.kind == ParameterKind::Tensor);
        if (!given.empty())
            parts.push_back(!positional     ? slot.keyword + "=" + asArgument(given)
                            : slot.variadic ? given
                                            : asArgument(given));
    }
    if (!form.keywords.empty())
        parts.push_back(form.keywords);
    return callee + "(" + joined(parts, ", ") + ")";
}

std::string codeOf(const CallForm& form) {
    if (!form.target.empty() && !isName(form.target))
        throw Error("name: '{}' is not a valid name; use letters, digits and _", form.target);
    return form.before + (form.target.empty() ? "" : form.target + " = ") +
           callText(spellingFor(form), form) + form.after;
}

const CallRecord* outermostCall(const Step& step, const StepResult& result) {
    if (step.parsed() == nullptr || step.parsed()->empty() || result.calls.empty())
        return nullptr;
    return result.calls.back().span == step.parsed()->back().value.span ? &result.calls.back() : nullptr;
}

std::optional<CallForm> formOf(const Step& step, const StepResult& result) {
    const CallRecord* call = outermostCall(step, result);
    if (call == nullptr || call->op().parameters.empty() || call->op().help.empty() ||
        (!call->extras.empty() && !takesKeywords(call->op())))
        return std::nullopt;
    const Statement& statement = step.parsed()->back();
    const bool named = statement.kind == Statement::Kind::Assignment && statement.targets.size() == 1 &&
                       statement.targets.front().kind == Expression::Kind::Name;
    const bool unpacks = std::ranges::contains(statement.value.children, Syntax::Starred, &Expression::kind);
    if (unpacks || (!named && statement.kind != Statement::Kind::Expression))
        return std::nullopt;

    const Spelling& spelling = *call->spelling;
    CallForm form{spelling.op,
                  call->family,
                  named ? statement.targets.front().text : "",
                  {},
                  call->arguments.front().sparse() != nullptr,
                  &spelling,
                  step.code().substr(0, statement.span.begin),
                  step.code().substr(statement.span.end)};
    for (const std::optional<Span>& span : call->argumentSpans)
        form.arguments.emplace_back(span ? span->in(step.code()) : "");
    for (const Argument& extra : call->extras)
        form.keywords += (form.keywords.empty() ? "" : ", ") + extra.keyword +
                         (extra.keyword.empty() ? "" : "=") + std::string(extra.span.value().in(step.code()));
    for (const std::vector<Spelling::Slot>& slots : {spelling.fixed, spelling.slots})
        for (const Spelling::Slot& slot : slots)
            if (slot.parameter && form.arguments[*slot.parameter].empty() &&
                slot.fallback != spelling.op->parameters[*slot.parameter].fallback)
                form.arguments[*slot.parameter] = slot.fallback;
    // Some arguments of an operator class or a generator were given in another step.
    return canExpress(spelling, form) ? std::optional(form) : std::nullopt;
}

} // namespace tensorscope
