#pragma once

#include "engine/eval/device.h"
#include "engine/ops/teaching.h"
#include "engine/tensor/op_traits.h"
#include "engine/values/value.h"

#include <filesystem>

namespace tensorscope {

/// Decides a parameter's field in a form, and how it is converted.
enum class ParameterKind : std::uint8_t {
    Tensor,
    /// A tuple or list of tensors.
    Tensors,
    /// An int or a tuple of ints: a shape, or axes.
    Integers,
    Integer,
    Number,
    Flag,
    DType,
    Text,
    /// What goes between square brackets.
    Index,
    Any,
};

struct Parameter {
    std::string name;
    ParameterKind kind = ParameterKind::Any;
    /// The default, as Python; empty if an argument is required.
    std::string fallback;
};

/// Something that a step does besides giving values. It runs later, when its result is wanted.
struct Effect {
    enum class Kind : std::uint8_t { Print, Remark, Assert, Save, Time };

    Kind kind;
    /// Gives the text to show, if any.
    std::function<std::string(Context&)> run;
    Span span = {};

    /// In the window, saving and timing run only on request.
    bool waitsToBeAsked() const { return kind == Kind::Save || kind == Kind::Time; }
    /// Runs it; errors point at its span.
    std::string perform(Context& context) const;
};

/// What a workbook carries from step to step, besides its names.
struct Environment {
    /// Relative paths start here.
    std::filesystem::path folder;
    DevicePtr device;
    RandomState random;
    std::vector<Effect> effects;
    /// For each `save` of this statement that is to keep the steps which made its data, where they go.
    std::vector<std::shared_ptr<std::string>> wantedWorkbooks = {};
    /// Runs an effect at once, where none waits to be asked. A `load` then sees what a `save` before it
    /// wrote.
    std::function<void(const Effect&)> perform = {};
    /// For an export: the arm of a conditional that is not taken is described too, if it can be.
    bool triesUntakenArms = false;
};

struct ElementwiseOp;
struct Op;

/// An op's arguments, by parameter name, with defaults filled in. Conversion errors name the parameter.
class Call {
public:
    Call(const Op& op, Family family, std::vector<Value> values, std::vector<Argument> extras,
         Environment& environment, Context& context)
        : op_(op), family_(family), values_(std::move(values)), extras_(std::move(extras)),
          environment_(environment), context_(context) {}

    Family family() const { return family_; }
    const FamilyRules& rules() const { return rulesOf(family_); }
    Environment& environment() const { return environment_; }
    Context& context() const { return context_; }
    const std::vector<Value>& values() const { return values_; }
    /// What a spelling's `...` collected.
    const std::vector<Argument>& extras() const { return extras_; }

    const Value& operator[](std::string_view name) const;
    bool has(std::string_view name) const { return !(*this)[name].is<None>(); }

    Tensor tensor(std::string_view name = "a") const;
    View view(std::string_view name = "a") const { return tensor(name).view(); }
    std::vector<View> views(std::string_view name) const;
    const Sparse& sparse(std::string_view name = "a") const;
    Index integer(std::string_view name) const;
    Shape integers(std::string_view name) const;
    double real(std::string_view name) const;
    bool flag(std::string_view name) const;
    const std::string& text(std::string_view name) const;
    /// The position of the text among `choices`.
    Index choice(std::string_view name, const std::vector<std::string>& choices) const;
    std::optional<DType> dtype(std::string_view name = "dtype") const;
    Index axis(Index rank, std::string_view name = "axis") const;
    /// Distinct axes; all of them for None.
    Axes axes(Index rank, std::string_view name = "axis") const;

    /// Builds another op with the same parameters, on another first operand.
    Value redirected(const Op& other, Value first) const;

    /// A tensor of the call's family, in a new storage.
    Tensor made(const View& view) const { return {view, family_}; }
    /// As made, but a scalar for rank 0 in a family that has them.
    Tensor result(const View& view) const { return Tensor::result(view, family_); }

private:
    template <class Convert>
    auto converted(std::string_view name, const Convert& convert) const;

    const Op& op_;
    Family family_;
    std::vector<Value> values_;
    std::vector<Argument> extras_;
    Environment& environment_;
    Context& context_;
};

/// A call of the op of that name, with code for its leading arguments.
struct PlainForm {
    std::string op;
    std::vector<std::string> arguments;
};

/// Everything that there is to say about an op. Forms, the palette, completion and tests come from it.
struct Op {
    std::string name;
    /// "a: tensor, axis: integers = None". The kinds are ParameterKind's, in lower case.
    std::string signature;
    std::string help;
    /// An expression that runs by itself. Ops without one are left out of the palette.
    std::string example;
    /// The ways to write it, preferred first. See Spelling for the notation.
    std::vector<std::string> spellings;
    /// Checks the arguments and gives a result whose values are not yet computed.
    std::function<Value(const Call&)> build;
    /// The registry adds those of its group.
    Traits traits = {};
    /// Its row in the table of elementwise ops, if it is one.
    const ElementwiseOp* elementwise = nullptr;
    /// For an initializer that amounts to a plain op. It takes code for the shape and for its own arguments.
    std::function<PlainForm(const std::string&, const std::vector<std::string>&)> plainForm = {};

    // Filled in by the registry.
    /// Its heading in the palette and the reference.
    std::string group = {};
    Teaching teaching = {};
    std::vector<Parameter> parameters = {};

    bool is(Trait trait) const { return traits.has(trait); }
    bool takes(std::string_view parameter) const;
    std::size_t position(std::string_view parameter) const;
};

} // namespace tensorscope
