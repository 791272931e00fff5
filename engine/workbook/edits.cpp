#include "engine/workbook/edits.h"

#include "engine/values/conversion.h"
#include "engine/workbook/call_form.h"
#include "engine/workbook/lexer.h"
#include "engine/workbook/typed_data.h"

#include <algorithm>
#include <map>
#include <set>
#include <unordered_set>

namespace tensorscope {
namespace {

struct Use {
    std::size_t step;
    Span span;
    bool binds;
};

void addReads(const Expression& expression, const std::string& name, std::size_t step,
              std::vector<Use>& uses) {
    visitExpressions(expression, [&](const Expression& part) {
        if (part.kind == Syntax::Name && part.text == name)
            uses.push_back({step, part.span, false});
    });
}

void addTarget(const Expression& target, const std::string& name, std::size_t step, std::vector<Use>& uses) {
    if (target.kind == Syntax::Subscript)
        addReads(target, name, step, uses);
    else if (target.kind == Syntax::Name && target.text == name)
        uses.push_back({step, target.span, true});
    else
        for (const Expression& item : target.children)
            addTarget(item, name, step, uses);
}

/// In the order in which they run.
std::vector<Use> usesOf(const Workbook& workbook, const std::string& name) {
    std::vector<Use> uses;
    for (std::size_t step = 0; step < workbook.steps.size(); ++step) {
        const std::vector<Statement>* statements = workbook.steps[step].parsed();
        for (std::size_t i = 0; statements != nullptr && i < statements->size(); ++i) {
            const Statement& statement = (*statements)[i];
            addReads(statement.value, name, step, uses);
            for (const Expression& target : statement.targets)
                (statement.kind == Statement::Kind::Assignment ? addTarget : addReads)(target, name, step,
                                                                                       uses);
        }
    }
    return uses;
}

/// The number at that position of the list that the step's constructor is given.
const Expression* literalElement(const Step& step, const StepResult& result, const Shape& position) {
    const CallRecord* call = outermostCall(step, result);
    if (call == nullptr || !call->op().is(Trait::FromData) ||
        step.parsed()->back().kind != Statement::Kind::Assignment)
        return nullptr;
    const Expression* element = &step.parsed()->back().value.children[1];
    for (const Index i : position) {
        const bool plain = std::ranges::none_of(
            element->children, [](const Expression& item) { return item.kind == Syntax::Starred; });
        if ((element->kind != Syntax::List && element->kind != Syntax::Tuple) || !plain)
            return nullptr;
        element = &element->children[i];
    }
    return element->kind == Syntax::Constant || element->kind == Syntax::Unary ? element : nullptr;
}

/// The typed number, written so that it leaves the tensor's dtype as it is.
std::string elementLiteral(std::string_view typed, DType dtype) {
    std::string literal = typedNumber(typed);
    Scope scope;
    Environment environment;
    Context context;
    const Value number = Evaluator(scope, environment, context).evaluate(parseLine(literal).front().value);
    const Scalar stored = toScalar(number, dtype);
    if (!isInexact(dtype) && stored.real() != number.number().real)
        throw Error("{} cannot hold {}", dtype, trimmed(typed));
    if (dtype == DType::Bool)
        return stored.isZero() ? "False" : "True";
    if (isInteger(dtype))
        return integerText(stored.integer());
    const std::optional<BigInt> whole = number.integer();
    literal = whole ? integerText(*whole) + ".0" : literal;
    return kindOf(dtype) == Kind::Complex && !number.is<ComplexNumber>() ? literal + "+0j" : literal;
}

} // namespace

std::string freshName(const Workbook& workbook, std::string_view wanted) {
    std::string base;
    for (const Token& token : tokenize(wanted))
        if (token.kind == Token::Kind::Name || token.kind == Token::Kind::Number)
            base.append(base.empty() || token.span.begin == 0 ? "" : "_").append(token.span.in(wanted));
    std::ranges::replace(base, '.', '_');
    if (!isName(base))
        base = isName("x" + base) ? "x" + base : "x";
    std::unordered_set<std::string> taken;
    for (const Step& step : workbook.steps)
        for (std::string& name : step.assignedNames())
            taken.insert(std::move(name));
    for (int number = 1;; ++number)
        if (std::string name = number == 1 ? base : base + toText(number);
            !taken.contains(name) && !builtIn(name))
            return name;
}

Index freshSeed(const Workbook& workbook) {
    std::unordered_set<Index> used;
    for (const Step& step : workbook.steps)
        if (const std::size_t at = step.code().find("seed("); at != std::string::npos)
            used.insert(
                std::strtoll(step.code().c_str() + at + std::string_view("seed(").size(), nullptr, 10));
    Index seed = 1;
    while (used.contains(seed))
        ++seed;
    return seed;
}

Workbook renamed(Workbook workbook, std::size_t step, const std::string& from, const std::string& to) {
    if (from == to)
        return workbook;
    if (!isName(to))
        throw Error("'{}' is not a valid name; use letters, digits and _", to);
    if (!usesOf(workbook, to).empty())
        throw Error("the name '{}' is already in use", to);
    const std::vector<Use> uses = usesOf(workbook, from);
    auto first = std::ranges::find_if(uses, [&](const Use& use) { return use.step > step; });
    while (first != uses.begin()) {
        --first;
        if (first->binds)
            break;
    }
    std::vector<Use> chosen(
        first, first == uses.end() ? first : std::find_if(first + 1, uses.end(), [](const Use& use) {
            return use.binds;
        }));
    std::ranges::sort(chosen, std::greater{},
                      [](const Use& use) { return std::pair(use.step, use.span.begin); });
    chosen.erase(
        std::ranges::unique(chosen, {}, [](const Use& use) { return std::pair(use.step, use.span.begin); })
            .begin(),
        chosen.end());
    for (const Use& use : chosen) {
        Step& changed = workbook.steps[use.step];
        changed = changed.withCode(std::string(changed.code()).replace(use.span.begin, from.size(), to));
    }
    return workbook;
}

std::size_t setElement(Workbook& workbook, std::size_t step, const StepResult& result,
                       const std::string& name, const Shape& position, std::string_view typed) {
    const auto output = std::ranges::find(result.outputs, name, &NamedValue::name);
    if (name.empty() || output == result.outputs.end() || !output->value.is<Tensor>())
        throw Error("only a dense tensor with a name can be edited");
    const Tensor& tensor = *output->value.as<Tensor>();
    const std::string literal = elementLiteral(typed, tensor.dtype());
    Step& current = workbook.steps[step];
    if (const Expression* element =
            result.outputs.size() == 1 ? literalElement(current, result, position) : nullptr) {
        current = current.withCode(
            std::string(current.code())
                .replace(element->span.begin, element->span.end - element->span.begin, literal));
        return step;
    }
    tensor.requireWritable();
    std::vector<std::string> indices;
    for (const Index i : position)
        indices.push_back(toText(i));
    workbook.steps.emplace(workbook.steps.begin() + static_cast<Index>(step) + 1,
                           name + "[" + (indices.empty() ? "..." : joined(indices, ", ")) + "] = " + literal);
    return step + 1;
}

} // namespace tensorscope
