#pragma once

#include "engine/ops/op.h"

namespace tensorscope {

/// One way to write an op, parsed from a row such as these:
///
///   np.add(*)                          a function that takes the op's own parameters
///   ops.sum(input>a, dim>axis)         Python's keyword, then the op's parameter
///   ops.flatten(input>a, start=1)      a default of its own; `axis!` has none
///   np.hstack(tup>tensors; axis=1)     parameters that this spelling fixes
///   ops.gelu(a, approximate=='tanh')   an argument that must have this value, if it is given
///   ops.Concat(axis)(tensors)          an operator class
///   <dense>.reshape(a, *shape)         a method; `*shape` also takes its items one by one
///   <dense>.T                          an attribute
///   print(..., sep)                    `...` collects whatever else is given
///   operator+(*)                       an operator, or "operator unary-", "operator[]"
///
/// Receivers are <ndarray>, <Tensor>, <dense> for both, <sparse>, <str> and <Generator>.
struct Spelling {
    struct Slot {
        std::string keyword;
        /// Nothing for an argument that can only have the value in `fallback`.
        std::optional<std::size_t> parameter;
        /// As Python; empty if an argument is required.
        std::string fallback;
        bool variadic = false;
        /// For a slot without a parameter.
        bool mustBeGiven = false;
    };

    /// Which arguments went to which parameter.
    struct Binding {
        std::vector<Value> values;
        std::vector<std::optional<Span>> spans;
        std::vector<Argument> extras;
    };

    Spelling(const Op& op, std::string_view row);

    /// Throws if the arguments do not fit.
    Binding bind(const std::vector<Argument>& arguments) const;
    /// Nothing where it follows its operands.
    std::optional<Family> family() const;

    /// For messages: "np.sum", or the op's name for a method or an operator.
    std::string displayName() const { return path.starts_with('<') || isOperator() ? op->name : path; }
    /// "+", "[]".
    std::string operatorSymbol() const {
        return path.substr(path.find_first_not_of("abcdefghijklmnopqrstuvwxyz "));
    }
    /// Whether its first slot is the receiver. A generator only lends its stream, and has no slot.
    bool isMethod() const { return path.starts_with('<') && !path.starts_with("<Generator>"); }
    bool isOperator() const { return path.starts_with("operator"); }

    const Op* op;
    std::string path;
    std::vector<Slot> slots;
    std::vector<Slot> fixed;
    /// How many leading slots an operator class takes when it is made; nothing for other spellings.
    std::optional<std::size_t> classSlots;
    /// Where `...` stands among the slots.
    std::optional<std::size_t> collectsFrom;
    bool isAttribute = false;
    /// Spellings with the same name are tried in this order.
    std::size_t order = 0;

private:
    void addSlots(std::string_view list);
};

/// The parameters in an Op's signature.
std::vector<Parameter> parseSignature(std::string_view signature);

} // namespace tensorscope
