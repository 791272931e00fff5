#include "engine/workbook/call_form.h"

#include "engine/ops/registry.h"
#include "engine/workbook/lexer.h"

#include <algorithm>

namespace tensorscope {
namespace {

/// The tokens outside all brackets.
std::vector<std::string_view> outerTokens(std::string_view code) {
    std::vector<std::string_view> outer;
    int depth = 0;
    for (const Token& token : tokenize(code)) {
        const std::string_view text = token.span.in(code);
        depth -= text == ")" || text == "]" ? 1 : 0;
        if (depth == 0 && token.kind != Token::Kind::End)
            outer.push_back(token.kind == Token::Kind::Operator || isKeyword(text) ? text : "");
        depth += text == "(" || text == "[" ? 1 : 0;
    }
    return outer;
}

std::string asArgument(const std::string& code) {
    const std::vector<std::string_view> outer = outerTokens(code);
    return std::ranges::find(outer, ",") != outer.end() ? "(" + code + ")" : code;
}

std::string asOperand(const std::string& code) {
    const auto binds = [](std::string_view token) {
        return token.empty() || std::string_view("().[]").find(token) != std::string_view::npos ||
               token == "True" || token == "False";
    };
    return std::ranges::all_of(outerTokens(code), binds) ? code : "(" + code + ")";
}

bool canExpress(const Spelling& spelling, const CallForm& form) {
    const bool forSparse =
        spelling.path.starts_with("<sparse>") || spelling.path.starts_with("operator sparse");
    if (forSparse != form.onSparse && (forSparse || spelling.isMethod() || spelling.isOperator()))
        return false;
    if (spelling.classSlots || spelling.path.starts_with("<Generator>"))
        return false;
    for (std::size_t i = 0; i < form.arguments.size(); ++i) {
        const std::string& given = form.arguments[i];
        const auto slot = std::ranges::find(spelling.slots, i, &Spelling::Slot::parameter);
        const auto fixed = std::ranges::find(spelling.fixed, i, &Spelling::Slot::parameter);
        const std::string& fallback = form.op->parameters[i].fallback;
        const std::string& implied = fixed != spelling.fixed.end() ? fixed->fallback : fallback;
        if (slot != spelling.slots.end() ? given.empty() && slot->fallback.empty()
                                         : (given.empty() ? fallback : given) != implied)
            return false;
    }
    return true;
}

const Spelling& spellingFor(const CallForm& form) {
    std::vector<const Spelling*> candidates = Registry::instance().spellingsOf(*form.op);
    if (form.spelling != nullptr)
        candidates.insert(candidates.begin(), form.spelling);
    for (const bool anyFamily : {false, true})
        for (const Spelling* spelling : candidates)
            if (((anyFamily && !spelling->isMethod()) || form.onSparse ||
                 spelling->family().value_or(form.family) == form.family) &&
                canExpress(*spelling, form))
                return *spelling;
    for (std::size_t i = 0; i < form.arguments.size(); ++i)
        if (form.arguments[i].empty() && form.op->parameters[i].fallback.empty())
            throw Error("{}: this is needed", form.op->parameters[i].name);
    throw Error("{} does not apply to this kind of tensor with these arguments", form.op->name);
}

std::string operatorText(const Spelling& spelling, const std::vector<std::string>& arguments) {
    const std::string symbol = spelling.operatorSymbol();
    if (symbol == "[]")
        return asOperand(arguments[0]) + "[" + arguments[1] + "]";
    return spelling.slots.size() == 1
               ? symbol + asOperand(arguments[0])
               : asOperand(arguments[0]) + " " + symbol + " " + asOperand(arguments[1]);
}

std::string callText(const Spelling& spelling, const CallForm& form) {
    if (spelling.isOperator())
        return operatorText(spelling, form.arguments);
    const std::size_t first = spelling.isMethod() ? 1 : 0;
    const std::string callee = spelling.isMethod()
                                   ? asOperand(form.arguments[spelling.slots.front().parameter]) +
                                         spelling.path.substr(spelling.path.find('.'))
                                   : spelling.path;
    if (spelling.isAttribute)
        return callee;
    std::vector<std::string> parts;
    bool positional = spelling.collectsFrom != 0;
    for (const Spelling::Slot& slot : std::span(spelling.slots).subspan(first)) {
        const std::string& given = form.arguments[slot.parameter];
        const Parameter& parameter = form.op->parameters[slot.parameter];
        // Options read better with their names.
        positional = positional && !given.empty() &&
                     (slot.variadic || slot.fallback.empty() || parameter.kind == ParameterKind::Number ||
                      parameter.kind == ParameterKind::Tensor);
        if (!given.empty())
            parts.push_back(!positional     ? slot.keyword + "=" + asArgument(given)
                            : slot.variadic ? given
                                            : asArgument(given));
    }
    return callee + "(" + joined(parts, ", ") + ")";
}

} // namespace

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
    if (call == nullptr || call->spelling->op->parameters.empty() || call->spelling->op->help.empty() ||
        call->spelling->collectsFrom > 0)
        return std::nullopt;
    const Statement& statement = step.parsed()->back();
    const bool named = statement.kind == Statement::Kind::Assignment && statement.targets.size() == 1 &&
                       statement.targets.front().kind == Expression::Kind::Name;
    bool unpacks = false;
    for (const Expression& argument : statement.value.children)
        unpacks = unpacks || argument.kind == Expression::Kind::Starred;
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
    for (const Spelling::Slot& slot : spelling.fixed)
        form.arguments[slot.parameter] = slot.fallback;
    // Some arguments of an operator class or a generator were given in another step.
    return canExpress(spelling, form) ? std::optional(form) : std::nullopt;
}

} // namespace tensorscope
