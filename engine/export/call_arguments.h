#pragma once

#include "engine/export/call_writer.h"

namespace tensorscope {

std::vector<DType> dtypesOf(const Value& value);

/// A call's arguments as code for the target, and the conversions that are applied to them.
class CallArguments {
public:
    CallArguments(const CallRecord& call, StepCode& code, const ScriptState& state);

    bool isGiven(std::size_t parameter) const { return arguments_[parameter].isGiven; }
    bool isTensor(std::size_t parameter) const { return arguments_[parameter].value.isTensor(); }
    /// The argument, made a tensor if it is a list or a number.
    std::string tensorCode(std::size_t parameter) const;
    std::vector<std::string> forForm() const;
    std::vector<Value> valuesInTarget() const;

    /// The dtype in which the operands give the result's.
    DType workingType() const;
    /// Operands are the tensors that are computed on, as opposed to indices and masks.
    void castOperands(DType dtype);
    void passThrough(std::size_t parameter, const std::string& function);
    /// Turns Python numbers that stand for tensors into tensors.
    void wrapNumbers(DType dtype);
    /// False if the op has no dtype parameter, or it was given.
    bool setDType(std::optional<DType> dtype);

    bool fits(const Recipe& recipe) const { return filledIn(recipe).has_value(); }
    /// Throws if the recipe does not fit.
    std::string codeFor(const Recipe& recipe) const;

private:
    struct Written {
        std::string code;
        Value value;
        /// Whether it differs from the default.
        bool isGiven = false;
        /// The code before any conversion.
        std::string original = {};
    };

    /// Nothing if the recipe does not fit.
    std::optional<std::string> filledIn(const Recipe& recipe) const;
    bool isOperand(std::size_t parameter) const;
    void convert(Written& argument, DType dtype) const;
    bool holds(const std::string& condition, std::vector<bool>& mentioned) const;
    std::optional<std::string> placeholder(const std::string& field, std::vector<bool>& mentioned) const;
    std::string styled(const Written& argument, std::string_view style) const;

    const CallRecord& call_;
    const Op& op_;
    const Target& target_;
    Context& context_;
    std::vector<Written> arguments_;
    std::string extras_;
};

} // namespace tensorscope
