#include "engine/export/step_writer.h"

#include "engine/export/call_arguments.h"
#include "engine/ops/registry.h"
#include "engine/workbook/code_text.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>

namespace tensorscope {
namespace {

bool contains(Span outer, Span inner) {
    return outer.begin <= inner.begin && inner.end <= outer.end;
}

class StepWriter final : public StepCode {
public:
    StepWriter(const Step& step, const StepResult& result, ScriptState& state)
        : step_(step), result_(result), state_(state) {}

    std::string write() {
        std::string lines;
        for (const Statement& statement : step_.statements()) {
            roots_ = {&statement.value};
            for (const Expression& target : statement.targets)
                roots_.push_back(&target);
            std::ranges::sort(roots_, {}, [](const Expression* root) { return root->span.begin; });
            const std::string code = writeStatement(statement);
            if (!code.empty())
                lines += code + (&statement == &step_.statements().back() ? comment(statement) : "") + "\n";
        }
        for (const std::string& remark : std::exchange(state_.remarks, {}))
            lines.insert(0, "# " + remark + "\n");
        return lines;
    }

    std::string at(Span span) override { return spliced(span, roots_, false); }

    std::vector<std::string> itemsAt(Span span) override {
        std::vector<std::string> items;
        for (const Expression* root : roots_) {
            visitExpressions(*root, [&](const Expression& part) {
                if (part.span == span && part.kind == Syntax::Tuple)
                    for (const Expression& item : part.children)
                        items.push_back(write(item));
            });
        }
        return items;
    }

private:
    const CallRecord* callAt(Span span, bool isAssignment = false) const {
        const auto found = std::ranges::find_if(result_.calls, [&](const CallRecord& call) {
            return call.span == span && call.op().is(Trait::Assigns) == isAssignment;
        });
        return found == result_.calls.end() ? nullptr : &*found;
    }

    std::string comment(const Statement& last) const {
        const std::string_view own =
            trimmed(std::string_view(step_.code())
                        .substr(std::min(step_.code().find('#', last.span.end), step_.code().size())));
        std::vector<std::string> shapes;
        const bool binds =
            last.kind == Statement::Kind::Assignment && last.targets.front().kind != Syntax::Subscript;
        const std::size_t count = binds ? std::max<std::size_t>(last.targets.front().children.size(), 1) : 0;
        for (const NamedValue& output :
             std::span(result_.outputs).last(std::min(count, result_.outputs.size())))
            if (output.value.isTensor())
                shapes.push_back(toText(output.value.shape()) + " " + toText(output.value.dtype()));
        return (shapes.empty() ? "" : "  # " + joined(shapes, ", ")) +
               (own.empty() ? "" : "  " + std::string(own));
    }

    std::string writeStatement(const Statement& statement) {
        // Calls are written out in full, so a name for a module or an operator class is not needed.
        const bool namesFunction = !result_.outputs.empty() && result_.outputs.back().value.is<Symbol>() &&
                                   &statement == &step_.statements().back();
        if (statement.kind == Statement::Kind::Import || namesFunction)
            return {};
        if (statement.kind == Statement::Kind::Augmented)
            return writeAugmented(statement);
        if (statement.kind == Statement::Kind::Assignment && statement.targets.size() == 1) {
            if (const CallRecord* assignment = callAt(statement.targets.front().span, true))
                return writeAssignment(*assignment, *this, state_);
        }
        if (!state_.target().habits.assignsAsNumPy &&
            std::ranges::any_of(result_.calls, [&](const CallRecord& call) {
                return call.op().is(Trait::Assigns) && contains(statement.span, call.span);
            }))
            throw Error("give each assignment to elements a step of its own");
        return at(statement.span);
    }

    std::string writeAugmented(const Statement& statement) {
        const Expression& target = statement.targets.front();
        const CallRecord* call = callAt(statement.span);
        if (call == nullptr)
            return at(statement.span);
        const std::string updated = writeCall(*call, *this, state_);
        const std::string name = write(target);
        const Tensor* old = call->arguments.front().as<Tensor>();
        const bool inPlace = target.kind == Syntax::Subscript || (old != nullptr && old->updatesInPlace());
        const std::string plain = name + " " + statement.operation + " ";
        const bool keepsDType =
            call->result.isTensor() && old != nullptr && call->result.dtype() == old->dtype();

        const Tensor* other = call->arguments.back().as<Tensor>();
        const bool readsWhatItWrites = old != nullptr && other != nullptr &&
                                       other->storageId() == old->storageId() &&
                                       !state_.target().habits.assignsAsNumPy;
        if (updated.starts_with(plain) && keepsDType && !readsWhatItWrites &&
            inPlace == state_.target().habits.updatesInPlace && target.kind == Syntax::Name)
            return name + " " + statement.operation + "= " + write(statement.value);
        if (const CallRecord* assignment = callAt(target.span, true))
            return writeAssignment(*assignment, *this, state_, updated);
        return name +
               (!inPlace          ? " = "
                : old->rank() > 0 ? "[:] = "
                                  : "[...] = ") +
               (inPlace && !keepsDType ? state_.target().castCode(updated, old->dtype()) : updated);
    }

    /// The text of a span, with each expression in it written for the target.
    std::string spliced(Span span, const std::vector<const Expression*>& candidates, bool areOperands) {
        std::string code;
        std::size_t done = span.begin;
        for (const Expression* part : candidates) {
            if (contains(span, part->span) && part->span.begin >= done && part->kind != Syntax::Constant) {
                const std::string text = write(*part);
                const bool bindsLooser =
                    areOperands && part->kind != Syntax::Binary && part->kind != Syntax::Unary;
                code += Span{done, part->span.begin}.in(step_.code());
                code += bindsLooser ? asOperand(text) : text;
                done = part->span.end;
            } else if (contains(part->span, span) && part->span != span) {
                return spliced(span, childrenOf(*part), false);
            }
        }
        return code.append(Span{done, span.end}.in(step_.code()));
    }

    static std::vector<const Expression*> childrenOf(const Expression& expression) {
        std::vector<const Expression*> children;
        for (const Expression& child : expression.children)
            children.push_back(&child);
        return children;
    }

    /// Remembered, because a call asks for its arguments more than once.
    const std::string& write(const Expression& expression) {
        if (!written_.contains(&expression))
            written_[&expression] = writeAnew(expression);
        return written_[&expression];
    }

    /// An arm that did not run has been tried for the export, so this one fails as things stand.
    void requireNothingToTranslate(const Expression& arm) const {
        visitExpressions(arm, [&](const Expression& part) {
            if (part.kind != Syntax::Constant && part.kind != Syntax::Name && part.kind != Syntax::Tuple &&
                part.kind != Syntax::List)
                throw Error("this part did not run and cannot be tried, so it cannot be translated; remove "
                            "it, or give it a step of its own")
                    .at(arm.span);
        });
    }

    std::string writeAnew(const Expression& expression) {
        if (std::ranges::contains(result_.skipped, expression.span) && !state_.isAllNative)
            requireNothingToTranslate(expression);
        const auto builtIn = std::ranges::find(result_.builtIns, expression.span, &Argument::span);
        if (builtIn != result_.builtIns.end())
            return builtIn->value.is<Symbol>() ? builtIn->value.as<Symbol>()->path
                                               : builtInCode(builtIn->value);
        const CallRecord* call = callAt(expression.span);
        if (call != nullptr && call->op().is(Trait::PythonRound) && call->result.isTensor()) {
            // The libraries' tensors do not take digits through Python's round.
            CallRecord onTensor = *call;
            onTensor.spelling = Registry::instance().spellingsOf(Registry::instance().op("round")).front();
            return writeCall(onTensor, *this, state_);
        }
        const bool isPython = call == nullptr || call->op().is(Trait::Python) ||
                              call->spelling->path.starts_with("<Table>") ||
                              (call->spelling->path.starts_with("<Generator>") &&
                               state_.target().habits.hasGenerators && !state_.options.freezeRandom);
        if (!isPython) {
            const std::string code = writeCall(*call, *this, state_);
            return expression.isBracketed ? asOperand(code) : code;
        }
        if (expression.kind == Syntax::Call && expression.children.front().text == "timeit")
            return "_timeit(lambda: " + write(expression.children.back()) + ")";
        const bool takesOperands = expression.kind == Syntax::Binary || expression.kind == Syntax::Unary ||
                                   expression.kind == Syntax::Attribute;
        if (expression.kind == Syntax::Subscript) // the key needs no brackets
            return asOperand(write(expression.children[0])) + "[" + write(expression.children[1]) + "]";
        return spliced(expression.span, childrenOf(expression), takesOperands);
    }

    std::string builtInCode(const Value& value) const {
        if (const double* number = value.as<double>();
            number != nullptr && (*number == std::numbers::pi || *number == std::numbers::e))
            return *number == std::numbers::pi ? "math.pi" : "math.e";
        return state_.target().literalCode(value);
    }

    const Step& step_;
    const StepResult& result_;
    ScriptState& state_;
    std::vector<const Expression*> roots_;
    std::map<const Expression*, std::string> written_;
};

} // namespace

std::string writeStep(const Step& step, const StepResult& result, ScriptState& state) {
    return StepWriter(step, result, state).write();
}

} // namespace tensorscope
