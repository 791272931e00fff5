#pragma once

#include "engine/workbook/scope.h"
#include "engine/workbook/syntax.h"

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

    const Op& op() const { return *spelling->op; }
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
    const std::vector<CallRecord>& calls() const { return calls_; }
    std::vector<Span> takeSkipped() { return std::move(skipped_); }
    std::vector<Argument> takeBuiltIns() { return std::move(builtIns_); }

private:
    using Spellings = std::vector<const Spelling*>;

    Value evaluateUnlocated(const Expression& expression);
    std::vector<Argument> arguments(std::span<const Expression> expressions);
    Value name(const Expression& expression);
    Value noteBuiltIn(const Value& value, Span span);
    Value attribute(const Expression& expression);

    Value applyOperator(const std::string& path, const std::vector<Argument>& operands, Span span);
    Value unary(const Expression& expression);
    Value conditional(const Expression& expression);
    Value logical(const Expression& expression);
    void skip(const Expression& arm);
    Value sequence(const Expression& expression);
    Value slice(const Expression& expression);
    Value text(const Expression& expression);

    // In evaluator_calls.cpp.
    Value call(const Expression& expression);
    void scheduleTiming(std::span<const Expression> written);
    Value callDType(const DTypeValue& dtype, std::vector<Argument> given, Span span);
    Value callSymbol(const Symbol& symbol, std::vector<Argument> given, const Expression& expression);
    Value drawFrom(const RandomGenerator& generator, const Spellings& spellings,
                   const std::vector<Argument>& given, Span span);
    Value callMindSporeNumPy(const Spellings& spellings, std::vector<Argument> given, Span span);
    /// Builds the op of the first candidate that takes the arguments, and records the call.
    Value invoke(const Spellings& candidates, const std::vector<Argument>& arguments, Span span,
                 std::optional<Family> family = {});
    void place(const Value& result, Node::Serial firstOwn, CallRecord& record) const;

    const Scope& scope_;
    Environment& environment_;
    Context& context_;
    std::vector<CallRecord> calls_;
    std::vector<Argument> builtIns_;
    std::vector<Span> skipped_;
};

} // namespace tensorscope
