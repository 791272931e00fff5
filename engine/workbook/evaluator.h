#pragma once

#include "engine/workbook/names.h"
#include "engine/workbook/syntax.h"

#include <unordered_map>

namespace tensorscope {

/// One use of an op inside a step.
struct CallRecord {
    Span span;
    const Spelling* spelling = nullptr;
    Family family = Family::NumPy;
    /// For each of the op's parameters: its frozen value, and where it was written.
    std::vector<Value> arguments;
    std::vector<std::optional<Span>> argumentSpans;
    std::vector<Argument> extras;
    Value result;
    bool drewRandom = false;
    /// As it stood before the call.
    RandomState random = {};
    /// Null if the CPU was the first choice.
    std::shared_ptr<const Placement> placement = nullptr;
};

/// A workbook's names, in the order in which they were first bound.
class Scope {
public:
    void bind(const std::string& name, Value value, bool isImported = false);
    /// Needs a name that is bound.
    bool isImported(const std::string& name) const { return variables_[positions_.at(name)].isImported; }
    /// Reading the name then throws `failure`.
    void poison(const std::string& name, const std::exception_ptr& failure);
    /// Null if it is not bound.
    const Value* find(const std::string& name) const;
    /// As find, but a poisoned name gives None.
    const Value* findUnspoiled(const std::string& name) const;
    std::vector<NamedValue> all() const;

private:
    struct Variable {
        NamedValue named;
        std::exception_ptr failure;
        bool isImported = false;
    };

    std::vector<Variable> variables_;
    std::unordered_map<std::string, std::size_t> positions_;
};

/// Gives expressions their values. Errors point at the part that failed.
class Evaluator {
public:
    Evaluator(const Scope& scope, Environment& environment, Context& context)
        : scope_(scope), environment_(environment), context_(context) {}

    Value evaluate(const Expression& expression);
    Argument argument(const Expression& expression) { return {{}, evaluate(expression), expression.span}; }
    void assign(const Argument& owner, const Argument& key, const Argument& value, Span span);
    Value binary(std::string_view symbol, const Argument& left, const Argument& right, Span span);
    Value subscript(const Argument& owner, const Argument& key, Span span);

    /// Innermost first.
    std::vector<CallRecord> takeCalls() { return std::move(calls_); }
    std::vector<Argument> takeBuiltIns() { return std::move(builtIns_); }

private:
    Value evaluateUnlocated(const Expression& expression);
    std::vector<Argument> arguments(std::span<const Expression> expressions);
    Value name(const Expression& expression);
    Value noteBuiltIn(const Value& value, Span span);
    Value attribute(const Expression& expression);
    Value call(const Expression& expression);
    Value invoke(const std::vector<const Spelling*>& candidates, const std::vector<Argument>& arguments,
                 Span span, std::optional<Family> family = {});
    void place(const Value& result, Node::Serial firstOwn, CallRecord& record) const;
    Value applyOperator(const std::string& path, const std::vector<Argument>& operands, Span span);
    Value unary(const Expression& expression);
    Value logical(const Expression& expression);
    Value sequence(const Expression& expression);
    Value slice(const Expression& expression);
    Value text(const Expression& expression);

    const Scope& scope_;
    Environment& environment_;
    Context& context_;
    std::vector<CallRecord> calls_;
    std::vector<Argument> builtIns_;
};

} // namespace tensorscope
