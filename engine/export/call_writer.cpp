#include "engine/export/call_writer.h"

#include "engine/eval/cpu_device.h"
#include "engine/export/call_arguments.h"
#include "engine/export/file_calls.h"
#include "engine/export/index_writer.h"
#include "engine/export/target_limits.h"
#include "engine/export/value_hazards.h"
#include "engine/ops/building_blocks.h"
#include "engine/ops/elementwise_op.h"
#include "engine/values/conversion.h"
#include "engine/workbook/call_form.h"
#include "engine/workbook/code_text.h"
#include "engine/workbook/lexer.h"

#include <algorithm>
#include <format>

namespace tensorscope {
namespace {

/// Whether the target would change or refuse a Python number on its way into that dtype.
bool isMangled(const Value& value, DType dtype, const Target& target) {
    const double* real = value.as<double>();
    return target.habits.narrowsPythonNumbers &&
           (value.is<ComplexNumber>() ||
            (real != nullptr && realType(dtype) == DType::Float64 && static_cast<float>(*real) != *real));
}

class CallWriter {
public:
    CallWriter(const CallRecord& call, StepCode& code, ScriptState& state)
        : call_(call), op_(call.op()), code_(code), state_(state), target_(state.target()),
          arguments_(call, code, state),
          isNative_(target_.hasFamilySpellings && call.family == target_.family &&
                    call.spelling->family().value_or(call.family) == call.family) {}

    std::string write() {
        if (state_.options.freezeRandom && call_.drewRandom && call_.result.isTensor())
            return frozen();
        for (const Target::Limit refuse : target_.limits)
            refuse(call_);
        if (op_.is(Trait::Loads))
            return writeLoad(call_, arguments_, state_);
        if (op_.is(Trait::Saves))
            return writeSave(call_, arguments_);

        if (op_.is(Trait::ReadsEntries) && call_.arguments.front().sparse() != nullptr && !isNative_)
            requireSameEntries();
        if (op_.is(Trait::ReadsStrides) && !isNative_ &&
            std::ranges::contains(call_.arguments.front().shape(), 1))
            throw Error("it gives axes of length 1 other strides");
        return withSameLayout(withSameAliasing(computed()));
    }

private:
    std::string frozen() {
        const Value& result = call_.result;
        const Sparse* sparse = result.sparse();
        const std::string key = "draw" + toText(state_.frozen.size() + 1);
        state_.frozen.push_back({key, sparse != nullptr ? Stored(*sparse)
                                                        : Stored(castTo(result.as<Tensor>()->view(),
                                                                        computeType(result.dtype())))});
        const std::string place =
            "(HERE / " + pythonLiteral(frozenFileOf(state_.options).filename().string()) + ", '" + key + "')";
        const std::string read =
            adoptedCode((sparse != nullptr ? "_read_sparse" : "_read") + place, result, target_);
        return result.dtype() == DType::Float16 ? target_.castCode(read, DType::Float16) : read;
    }

    std::string computed() {
        if (op_.is(Trait::Subscript))
            return indexed();
        if (needsWideAccumulator(call_, state_.context))
            return widened();
        return op_.elementwise != nullptr ? asElementwise(*op_.elementwise) : general();
    }

    std::string indexed() {
        const IndexCode index = writeIndex(call_, code_, target_);
        copies_ = !index.flippedAxes.empty();
        return asOperand(arguments_.tensorCode(0)) +
               (copies_ ? ".flip(" + toText(index.flippedAxes) + ")" : "") + "[" + index.key + "]";
    }

    /// The same call in float64, and its result rounded once.
    std::string widened() {
        const DType narrow = call_.result.dtype();
        const bool byKeyword =
            target_.habits.reducesInDType && op_.takes("dtype") &&
            std::ranges::contains(call_.spelling->slots, op_.position("dtype"), &Spelling::Slot::parameter);
        const DType wide = doubleType(byKeyword && kindOf(call_.arguments.front().dtype()) != Kind::Complex
                                          ? narrow
                                          : arguments_.workingType());
        const bool castsOperands = !byKeyword || wide != doubleType(narrow);
        CallRecord inDoubles = call_;
        inDoubles.result =
            Tensor::result(castTo(call_.result.as<Tensor>()->view(), doubleType(narrow)), call_.family);
        if (op_.takes("dtype"))
            inDoubles.arguments[op_.position("dtype")] =
                castsOperands ? Value() : Value(DTypeValue{wide, target_.family});
        CallWriter writer(inDoubles, code_, state_);
        if (castsOperands) {
            writer.arguments_.castOperands(wide);
            writer.isNative_ = false; // it no longer stands as it was written
        }
        state_.remarks.insert(
            isHalf(narrow)
                ? std::format("In float64, because the plain call adds up in {} and can overflow.",
                              toText(narrow))
                : "In float64, because the plain call adds up in float32 and can lose digits or overflow.");
        return target_.castCode(writer.general(), narrow);
    }

    void requireSameEntries() {
        const Sparse& sparse = *call_.arguments.front().sparse();
        if (!sparse.isMatrix() || state_.verbatim.contains(&sparse))
            return;
        if (!isTidy(sparse, state_.context))
            throw Error("the sparse tensor has entries that are unsorted, repeated or zero, and there it "
                        "would store other ones; use to_dense() instead");
        arguments_.passThrough(0, "_tidied");
    }

    std::string withSameLayout(const std::string& code) const {
        const Tensor* input = call_.arguments.empty() ? nullptr : call_.arguments.front().as<Tensor>();
        const auto isNewAndInspected = [&](const Value& each) {
            const Tensor* result = each.as<Tensor>();
            return result != nullptr && state_.inspected.contains(result->storageId()) &&
                   (input == nullptr || input->storageId() != result->storageId());
        };
        const bool isPlainlyMade = op_.is(Trait::Creates) && dtypesOf(Value::tuple(call_.arguments)).empty();
        if (isNative_ || isPlainlyMade || std::ranges::none_of(tensorsIn(call_.result), isNewAndInspected))
            return code;
        if (!call_.result.is<Tensor>() || !call_.result.as<Tensor>()->layout().isRowMajor())
            throw Error("a later step asks how the result of {} lies in memory, and there it may lie "
                        "otherwise; take a copy() first",
                        op_.name);
        const std::string operand = asOperand(code);
        return std::vformat(target_.syntax.contiguous, std::make_format_args(operand));
    }

    std::string asElementwise(const ElementwiseOp& entry) {
        DType dtype = computingType(entry, call_.arguments, call_.family);
        const bool changesNothing = (op_.is(Trait::LeavesIntegers) && !isInexact(dtype)) ||
                                    (op_.is(Trait::LeavesBooleans) && dtype == DType::Bool);
        if (changesNothing && !target_.habits.roundsIntegers)
            return target_.copyCode(arguments_.tensorCode(0));
        // A NumPy scalar becomes a tensor in the script, and then promotes as one.
        const bool hasScalar =
            !target_.rules().scalars.areAType && std::ranges::any_of(call_.arguments, [](const Value& each) {
                return each.is<Tensor>() && each.as<Tensor>()->isScalar();
            });
        const bool staysAsWritten = isNative_ && !hasScalar;
        if (!staysAsWritten && !targetComputesIn(entry, dtype)) {
            // Comparing with a number beyond the dtype's range is exact in a float.
            const auto isBeyond = [&](const Value& each) { return isBeyondRange(each, dtype); };
            arguments_.castOperands(dtype = std::ranges::any_of(call_.arguments, isBeyond) ? DType::Float64
                                                                                           : dtype);
        }
        std::vector<Recipe> recipes = target_.recipesFor(op_);
        std::erase_if(recipes, [&](const Recipe& recipe) { return !arguments_.fits(recipe); });
        const bool hasOperator = op_.spellings.front().starts_with("operator") || !target_.hasFamilySpellings;
        const bool needsTensors = !target_.habits.takesPlainData && (!recipes.empty() || !hasOperator);
        const bool areNumbers = std::ranges::all_of(
            call_.arguments, [](const Value& each) { return each.numberKind().has_value(); });
        if (needsTensors || (!isNative_ && areNumbers) ||
            std::ranges::any_of(call_.arguments,
                                [&](const Value& each) { return isMangled(each, dtype, target_); }))
            arguments_.wrapNumbers(dtype);
        const std::optional<std::string> code =
            recipes.empty() ? spelled(!target_.hasFamilySpellings) : arguments_.codeFor(recipes.front());
        if (!code)
            throw Error("it has no form of {}", op_.name);
        if (!staysAsWritten && op_.is(Trait::ScalarsYield))
            return castResult(*code, {dtype});
        const bool staysComplex = target_.hasFamilySpellings && target_.rules().results.complexMagnitudes;
        return entry.rule == TypeRule::Magnitude ? castResult(*code, {staysComplex ? dtype : realType(dtype)})
                                                 : *code;
    }

    bool targetComputesIn(const ElementwiseOp& entry, DType dtype) const {
        const std::vector<DType> given = dtypesOf(Value::tuple(call_.arguments));
        const bool isMixed = std::ranges::any_of(given, [&](DType each) { return each != dtype; });
        const auto isSpecial = [&](const Value& each) {
            // PyTorch, and in places MindSpore, lets a tensor of rank 0 yield as a Python number does.
            return isBeyondRange(each, dtype) ||
                   (isMixed && target_.rules().promotion.scalarsYield && each.isTensor() &&
                    each.shape().empty()) ||
                   (isMixed && each.is<ComplexNumber>()) ||
                   (isMixed && !target_.habits.promotesBooleans && each.isTensor() &&
                    each.dtype() == DType::Bool &&
                    (entry.rule != TypeRule::Common || op_.is(Trait::DislikesBooleans)));
        };

        if (std::ranges::any_of(call_.arguments, isSpecial) ||
            (isMixed && !target_.habits.functionsPromote && !op_.spellings.front().starts_with("operator")))
            return false;
        try {
            return computingType(entry, call_.arguments, target_.family) == dtype;
        } catch (const Error&) {
            return false;
        }
    }

    std::optional<std::string> spelled(bool onlyOperators = false) const {
        CallForm form{&op_,
                      target_.family,
                      {},
                      arguments_.forForm(),
                      !call_.arguments.empty() && call_.arguments.front().sparse() != nullptr};
        form.onSparse = form.onSparse || call_.spelling->path.starts_with("operator sparse");
        form.spelling = isNative_ ? call_.spelling : nullptr;
        for (const Spelling* spelling : spellingsFor(form)) {
            // A list or a number has none of a tensor's methods.
            const bool hasReceiver =
                !spelling->isMethod() || arguments_.isTensor(spelling->slots.front().parameter.value());
            if (hasReceiver && (!onlyOperators || spelling->isOperator()))
                return callText(*spelling, form);
        }
        return std::nullopt;
    }

    std::optional<std::string> byRecipe(bool onlyOverriding) {
        for (const Recipe& recipe : target_.recipesFor(op_)) {
            if ((onlyOverriding && !recipe.has('!')) || !arguments_.fits(recipe))
                continue;
            if (recipe.code.starts_with('?'))
                throw Error("{}: {}", op_.name, translated(recipe.code.c_str() + 1));
            if (recipe.has('~'))
                arguments_.castOperands(arguments_.workingType());
            if (!target_.habits.takesPlainData)
                arguments_.wrapNumbers(arguments_.workingType());
            copies_ = recipe.has('+');
            std::vector<DType> given = dtypesOf(call_.result);
            // Of a pair, only the positions; the values keep their dtype.
            if (recipe.has('#') && !isInexact(given.back()))
                given.back() = recipe.code.contains("?dtype") && arguments_.isGiven(op_.position("dtype"))
                                   ? given.back()
                                   : DType::Int64;
            return castResult(arguments_.codeFor(recipe), given);
        }
        return std::nullopt;
    }

    std::string castResult(const std::string& code, const std::vector<DType>& given) const {
        const std::vector<DType> wanted = dtypesOf(call_.result);
        if (given == wanted)
            return code;
        if (call_.result.isTensor())
            return target_.castCode(code, wanted.front());
        std::vector<std::string> dtypes;
        for (const DType dtype : wanted)
            dtypes.push_back(target_.dtypeCode(dtype));
        return std::format("tuple(t.{}(dtype) for t, dtype in zip({}, [{}]))", target_.syntax.cast, code,
                           joined(dtypes, ", "));
    }

    /// The dtypes that the target's own spelling would give; nothing if it would refuse.
    std::optional<std::vector<DType>> predicted() const {
        Environment scratch{state_.folder, cpuDevice(), {}, {}};
        try {
            return dtypesOf(op_.build(Call(op_, target_.family, arguments_.valuesInTarget(), call_.extras,
                                           scratch, state_.context)));
        } catch (const Error&) {
            return std::nullopt;
        }
    }

    std::string general() {
        if (std::optional<std::string> code = byRecipe(isNative_))
            return *code;
        const std::vector<DType> wanted = dtypesOf(call_.result);
        if (!target_.habits.takesPlainData && !isNative_)
            arguments_.wrapNumbers(arguments_.workingType());
        if (!isNative_ && predicted() != wanted && call_.result.isTensor() &&
            arguments_.setDType(wanted.front()) && !spelled())
            arguments_.setDType(std::nullopt);
        if (!isNative_ && predicted() != wanted &&
            !(op_.traits.hasAnyOf({Trait::Reduces, Trait::ScansRows}) && !isInexact(wanted.front())))
            arguments_.castOperands(arguments_.workingType());
        const std::optional<std::string> code = target_.hasFamilySpellings ? spelled() : std::nullopt;
        const std::optional<std::vector<DType>> given = isNative_ ? wanted : predicted();
        if (code && given)
            return castResult(*code, *given);
        if (std::optional<std::string> other = isNative_ ? byRecipe(false) : std::nullopt)
            return *other;
        throw Error("it has no form of {} with these arguments", op_.name);
    }

    /// Only matters for storages that are written to.
    std::string withSameAliasing(const std::string& code) const {
        const Tensor* input = call_.arguments.empty() ? nullptr : call_.arguments.front().as<Tensor>();
        const std::vector<Value> results = tensorsIn(call_.result);
        const Tensor* result = results.empty() ? nullptr : results.front().as<Tensor>();
        if (input == nullptr || result == nullptr ||
            (isNative_ && target_.habits.views == Target::Views::Exact) ||
            !(state_.written.contains(input->storageId()) || state_.written.contains(result->storageId())))
            return code;
        if (op_.traits.hasAnyOf({Trait::FromData, Trait::Casts, Trait::Identity}) &&
            input->storageId() == result->storageId())
            return arguments_.tensorCode(0);
        if (input->storageId() != result->storageId())
            return call_.result.isTensor() && op_.traits.hasAnyOf({Trait::Creates, Trait::MovesElements}) &&
                           !op_.is(Trait::AlwaysCopies)
                       ? target_.copyCode(code)
                       : code;
        const bool isSureView =
            target_.habits.views != Target::Views::Unsure || op_.is(Trait::ViewEverywhere);
        if (copies_ || !isSureView)
            throw Error("{} gives a view of a tensor that is assigned to, but there it would be a copy; take "
                        "a copy() or assign earlier",
                        op_.name);
        return target_.rules().scalars.areAType && op_.is(Trait::Subscript) && result->rank() == 0 &&
                       !code.contains("...")
                   ? code.substr(0, code.size() - 1) + ", ...]"
                   : code;
    }

    const CallRecord& call_;
    const Op& op_;
    StepCode& code_;
    ScriptState& state_;
    const Target& target_;
    CallArguments arguments_;
    /// Whether it was written in the target's own spelling.
    bool isNative_;
    /// Whether the target's form copies where the op gives a view.
    bool copies_ = false;
};

} // namespace

std::filesystem::path frozenFileOf(const ExportOptions& options) {
    return (options.script.empty() ? "script" : std::filesystem::path(options.script))
        .replace_extension(".random.h5");
}

std::string writeCall(const CallRecord& call, StepCode& code, ScriptState& state) {
    if (const Sparse* made = call.result.sparse();
        made != nullptr && call.op().is(Trait::FromArrays) &&
        (state.target().habits.keepsEntriesAsGiven || !made->isCompressed()))
        state.verbatim.insert(made);
    try {
        return CallWriter(call, code, state).write();
    } catch (const Error& error) {
        throw error.at(call.span);
    }
}

std::string writeAssignment(const CallRecord& call, StepCode& code, ScriptState& state,
                            const std::string& written) {
    const Target& target = state.target();
    const Tensor& owner = *call.arguments[0].as<Tensor>();
    const Value& value = call.arguments[2];
    const IndexCode index = writeIndex(call, code, target);
    if (!index.flippedAxes.empty())
        throw Error("it cannot assign through a slice with a negative step");

    const bool detaches = target.habits.arrayWritesDetach && (index.hasArrays || index.key == "...");
    if (detaches && (index.hasArrays || owner.rank() == 0) &&
        (state.shared.contains(owner.storageId()) || !isName(code.at(call.argumentSpans[0].value()))))
        throw Error("an assignment through arrays would not reach the other views of this tensor; take a "
                    "copy() first");
    std::string right = written.empty() ? code.at(call.argumentSpans[2].value()) : written;
    if (!target.habits.assignsAsNumPy) {
        const Tensor* tensor = value.as<Tensor>();
        if (tensor != nullptr && tensor->dtype() != owner.dtype())
            right = target.castCode(right, owner.dtype());
        else if (tensor != nullptr && tensor->storageId() == owner.storageId())
            right = target.copyCode(right);
        else if (tensor == nullptr &&
                 (value.items() != nullptr || (value.is<double>() && !isInexact(owner.dtype())) ||
                  isMangled(value, owner.dtype(), target)))
            right = target.tensorCode(right, owner.dtype());
    }
    return asOperand(code.at(call.argumentSpans[0].value())) + "[" +
           (detaches && !index.hasArrays && owner.rank() > 0 ? ":" : index.key) + "] = " + right;
}

} // namespace tensorscope
