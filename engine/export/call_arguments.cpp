#include "engine/export/call_arguments.h"

#include "engine/eval/elementwise.h"
#include "engine/export/value_hazards.h"
#include "engine/ops/elementwise_op.h"
#include "engine/ops/registry.h"
#include "engine/values/conversion.h"
#include "engine/workbook/code_text.h"
#include "engine/workbook/lexer.h"

#include <algorithm>
#include <format>
#include <ranges>

namespace tensorscope {
namespace {

bool holdsTensors(const Value& value) {
    return value.isTensor() || (value.items() != nullptr && value.as<Sequence>()->holdsTensors);
}

std::string pathCode(const std::string& path, const ScriptState& state) {
    const std::filesystem::path file = std::filesystem::absolute(state.folder / path).lexically_normal();
    const std::filesystem::path relative =
        state.options.script.empty()
            ? ""
            : file.lexically_relative(std::filesystem::absolute(state.options.script).parent_path());
    if (relative.empty() || *relative.begin() == "..")
        return pythonLiteral(file.string());
    return relative == "." ? "HERE" : "HERE / " + pythonLiteral(relative.string());
}

/// A name that is worked out stays so, and thus follows an edit of the script.
std::string fileCode(const std::string& path, const std::string& written, const ScriptState& state) {
    const std::vector<Token> tokens = tokenize(written);
    if (written.empty() ||
        (tokens.size() == 2 && tokens.front().kind == Token::Kind::String && !written.contains('{')))
        return pathCode(path, state);
    return std::format("pathlib.Path({}, {})", pathCode(".", state), written);
}

/// For an initializer that is given as a name or a number.
std::string initializerCode(const Value& given, StepCode& code, const ScriptState& state) {
    const Op& op = given.is<std::string>() ? initializerNamed(*given.as<std::string>())
                                           : Registry::instance().op("Constant");
    const Spelling& spelling = *Registry::instance().spellingsOf(op).front();
    std::vector<Argument> arguments;
    if (!given.is<std::string>())
        arguments.push_back({{}, given});
    const Spelling::Binding binding = spelling.bind(arguments);
    const CallRecord call{{}, &spelling, homeFamily, binding.values, binding.spans, {}, {}};
    return CallArguments(call, code, state).codeFor(state.target().recipesFor(op).front());
}

/// The word after the colon in a condition such as [a:sparse].
bool isOfKind(const Value& value, const std::string& word) {
    if (word == "number" || word == "several" || word == "text" || word == "nested")
        return word == "number" ? value.numberKind().has_value()
               : word == "text" ? value.is<std::string>()
                                : value.items() != nullptr && (word == "several" || holdsTensors(value));
    if (!value.isTensor())
        return false;
    const Sparse* sparse = value.sparse();
    const Kind kind = kindOf(value.dtype());
    return word == toText(value.shape().size()) || word == toText(value.dtype()) ||
           word == (sparse != nullptr ? "sparse" : "dense") ||
           (sparse != nullptr && word == className(sparse->format)) ||
           word == (kind == Kind::Bool   ? "bool"
                    : kind < Kind::Float ? "integer"
                                         : "inexact") ||
           (word == "complex" && kind == Kind::Complex);
}

} // namespace

std::vector<DType> dtypesOf(const Value& value) {
    return tensorsIn(value) | std::views::transform(&Value::dtype) | std::ranges::to<std::vector>();
}

CallArguments::CallArguments(const CallRecord& call, StepCode& code, const ScriptState& state)
    : call_(call), op_(call.op()), target_(state.target()), context_(state.context) {
    for (std::size_t i = 0; i < call.arguments.size(); ++i) {
        const Parameter& parameter = op_.parameters[i];
        const Value& value = call.arguments[i];
        const std::optional<Span>& span = call.argumentSpans[i];
        const bool isPlain = value.numberKind() || value.is<None>() || value.is<std::string>();
        Written& argument = arguments_.emplace_back(
            Written{{}, value, !isPlain || target_.literalCode(value) != parameter.fallback});
        if (parameter.kind == ParameterKind::DType && !value.is<None>())
            argument.code = target_.dtypeCode(toDType(value, call.family));
        else if (parameter.kind == ParameterKind::Flag && value.is<BigInt>())
            argument.code = *value.as<BigInt>() != 0 ? "True" : "False";
        else if (parameter.name == "file")
            argument.code = fileCode(*value.as<std::string>(), span ? code.at(*span) : "", state);
        else if (parameter.kind == ParameterKind::Index && op_.is(Trait::Subscript))
            argument.code = "";
        else
            argument.code = span ? code.at(*span) : target_.literalCode(value);
        // A lone tensor, given to a spelling that takes them one by one.
        if (parameter.kind == ParameterKind::Tensors && value.items() != nullptr &&
            value.items()->size() == 1 && span && code.itemsAt(*span).empty() &&
            std::ranges::any_of(call.spelling->slots, &Spelling::Slot::variadic))
            argument.code += ",";
        // Not every library takes a list of axes.
        if (parameter.name == "axis" && value.items() != nullptr && value.as<Sequence>()->isList &&
            rulesOf(call.family).shapes.takesAxisLists)
            argument = {toText(toIndices(value, state.context)), Value::tuple(*value.items()), true};
        if (parameter.name == "init" && !value.is<Initializer>() && !target_.habits.takesInitializerNames)
            argument.code = initializerCode(value, code, state);
        argument.original = argument.code;
        const bool isData = parameter.kind == ParameterKind::Tensor && value.items() != nullptr;
        const bool isNative = target_.habits.takesPlainData && call.family == target_.family;
        if (isData && !isNative)
            convert(argument, toView(value, call.family).dtype());
    }
    for (const Argument& extra : call.extras)
        extras_ += ", " + (extra.keyword.empty() ? "" : extra.keyword + "=") +
                   (extra.span ? code.at(*extra.span) : target_.literalCode(extra.value));
}

void CallArguments::convert(Written& argument, DType dtype) const {
    if (const Sparse* sparse = argument.value.sparse()) {
        Sparse converted = *sparse;
        converted.values = castTo(sparse->values, dtype);
        argument = {target_.castCode(argument.code, dtype), converted, true, argument.original};
        return;
    }
    argument.code = argument.value.isTensor() ? target_.castCode(argument.code, dtype)
                    : holdsTensors(argument.value) && !target_.habits.takesPlainData
                        ? "_stack(" + argument.code + ", " + target_.dtypeCode(dtype) + ")"
                        : target_.tensorCode(argument.code, dtype);
    argument.value = Tensor(toView(argument.value, call_.family, dtype), call_.family);
}

std::string CallArguments::tensorCode(std::size_t parameter) const {
    Written argument = arguments_[parameter];
    if (!argument.value.isTensor())
        convert(argument, toView(argument.value, call_.family).dtype());
    return argument.code;
}

std::vector<std::string> CallArguments::forForm() const {
    std::vector<std::string> codes;
    for (const auto& [argument, span] : std::views::zip(arguments_, call_.argumentSpans))
        codes.push_back(argument.isGiven || (span && !argument.value.is<None>()) ? argument.code : "");
    return codes;
}

std::vector<Value> CallArguments::valuesInTarget() const {
    std::vector<Value> values;
    for (const Written& argument : arguments_)
        values.push_back(argument.value.is<Tensor>() ? argument.value.as<Tensor>()->inFamily(target_.family)
                                                     : argument.value);
    return values;
}

bool CallArguments::isOperand(std::size_t parameter) const {
    const Parameter& declared = op_.parameters[parameter];
    const bool selects = declared.name == "indices" || declared.name == "indptr" || declared.name == "mask" ||
                         declared.name == "condition";
    return (declared.kind <= ParameterKind::Tensors || arguments_[parameter].value.is<Tensor>()) &&
           !selects && !arguments_[parameter].value.is<None>() && declared.kind != ParameterKind::Integers &&
           declared.kind != ParameterKind::Integer;
}

DType CallArguments::workingType() const {
    std::vector<Value> operands;
    for (std::size_t i = 0; i < arguments_.size(); ++i)
        for (const Value& tensor : isOperand(i) ? tensorsIn(arguments_[i].value) : std::vector<Value>{})
            operands.emplace_back(
                operand(tensor.sparse() != nullptr ? tensor.sparse()->values : tensor.as<Tensor>()->view()));
    const DType common = commonDType(operands, Family::NumPy);
    const std::vector<Value> results = tensorsIn(call_.result);
    // Magnitudes of complex numbers are real, and answers about closeness are bool.
    const bool narrows =
        results.empty() || (!operands.empty() && kindOf(results.front().dtype()) < kindOf(common));
    return narrows ? common : results.front().dtype();
}

void CallArguments::castOperands(DType dtype) {
    for (std::size_t i = 0; i < arguments_.size(); ++i) {
        Written& argument = arguments_[i];
        if (!isOperand(i) || argument.value.numberKind())
            continue;
        if (op_.parameters[i].kind != ParameterKind::Tensors) {
            if (!argument.value.isTensor() || argument.value.dtype() != dtype)
                convert(argument, dtype);
            continue;
        }
        std::vector<Value> items = unpacked(argument.value);
        if (std::ranges::all_of(items,
                                [&](const Value& item) { return item.isTensor() && item.dtype() == dtype; }))
            continue;
        const bool areTensors = std::ranges::all_of(items, &Value::isTensor);
        const std::string each = areTensors ? target_.castCode("t", dtype)
                                 : target_.habits.takesPlainData
                                     ? target_.tensorCode("t", dtype)
                                     : "_stack(t, " + target_.dtypeCode(dtype) + ")";
        argument.code = "[" + each + " for t in " + asArgument(argument.code) + "]";
        for (Value& item : items)
            item = Tensor(toView(item, call_.family, dtype), call_.family);
        argument.value = Value::tuple(std::move(items));
    }
}

void CallArguments::passThrough(std::size_t parameter, const std::string& function) {
    arguments_[parameter].code = function + "(" + arguments_[parameter].code + ")";
}

void CallArguments::wrapNumbers(DType dtype) {
    for (std::size_t i = 0; i < arguments_.size(); ++i)
        if (op_.parameters[i].kind == ParameterKind::Tensor && arguments_[i].value.numberKind())
            convert(arguments_[i], isOperand(i) ? dtype : toView(arguments_[i].value, call_.family).dtype());
}

bool CallArguments::setDType(std::optional<DType> dtype) {
    const auto parameter = std::ranges::find(op_.parameters, "dtype", &Parameter::name);
    if (parameter == op_.parameters.end() || !call_.arguments[parameter - op_.parameters.begin()].is<None>())
        return false;
    arguments_[parameter - op_.parameters.begin()] =
        dtype ? Written{target_.dtypeCode(*dtype), DTypeValue{*dtype, target_.family}, true}
              : Written{"None", {}};
    return true;
}

bool CallArguments::holds(const std::string& condition, std::vector<bool>& mentioned) const {
    const std::size_t mark = condition.find_first_of(":=");
    const std::string name = condition.substr(0, mark);
    const std::string word = condition.substr(mark + 1);
    if (name == "result")
        return word != "empty" ? isOfKind(call_.result, word) : elementCount(call_.result.shape()) == 0;
    const Value& value = call_.arguments[op_.position(name)];
    if (word == "nonfinite" || word == "zero")
        return call_.family != target_.family &&
               (word == "zero" ? mayHoldZero : mayHoldNonFinite)(value, context_);
    if (word == "open")
        return std::ranges::contains(toIndices(value, context_), -1);
    if (condition[mark] == ':')
        return isOfKind(value, word) || (word == "0" && value.numberKind());
    mentioned[op_.position(name)] = true;
    return !holdsTensors(value) && target_.literalCode(value) == word;
}

std::string CallArguments::styled(const Written& argument, std::string_view style) const {
    const Value& value = argument.value;
    if (style == "all" && value.is<None>())
        return toText(identityAxes(toTensor(call_.arguments.front(), call_.family).rank()));
    if ((style == "all" || style == "tuple") && value.items() == nullptr)
        return value.is<Tensor>() && !value.shape().empty()
                   ? "tuple(" + asOperand(argument.code) + ".tolist())"
                   : "(" + argument.code + ",)";
    if ((style == "all" || style == "tuple") && value.as<Sequence>()->isList)
        return "tuple(" + argument.code + ")";
    if (style == "spread")
        return asArgument(argument.code) != argument.code
                   ? argument.code.substr(0, argument.code.find_last_not_of(',') + 1)
                   : "*" + asOperand(argument.code);
    if (style == "raw")
        return argument.original;
    if (style == "rows")
        return target_.literalCode(value.items() != nullptr ? value.items()->front() : value);
    const bool converts =
        style == "long" || style == "bool" || (style == "ordered" && value.dtype() == DType::Bool);
    const DType dtype = style == "bool" ? DType::Bool : DType::Int64;
    return converts && value.dtype() != dtype ? target_.castCode(argument.code, dtype) : argument.code;
}

std::optional<std::string> CallArguments::placeholder(const std::string& field,
                                                      std::vector<bool>& mentioned) const {
    if (field == "...")
        return extras_;
    if (field == ".dtype")
        return target_.dtypeCode(tensorsIn(call_.result).front().dtype());
    if (field == ".shape")
        return placeholder("shape:tuple", mentioned).value_or(toText(call_.result.shape()));
    const std::size_t begin = field.starts_with('-') ? 1 : 0;
    const std::size_t mark = std::min(field.find_first_of(":?"), field.size());
    const std::size_t position = op_.position(field.substr(begin, mark - begin));
    const std::string rest = field.substr(std::min(mark + 1, field.size()));
    const Written& argument = arguments_[position];
    mentioned[position] = true;
    if (begin == 1 || (field[mark] == '?' && !argument.isGiven))
        return "";
    if (field[mark] == '?')
        return ", " + rest + "=" + asArgument(argument.code);
    return argument.value.is<None>() && rest != "all" && rest != "any"
               ? std::nullopt
               : std::optional(styled(argument, rest));
}

std::string CallArguments::codeFor(const Recipe& recipe) const {
    if (std::optional<std::string> code = filledIn(recipe))
        return std::move(*code);
    throw Error("it has no form of {} with these arguments", op_.name);
}

std::optional<std::string> CallArguments::filledIn(const Recipe& recipe) const {
    std::vector<bool> mentioned(arguments_.size(), recipe.code.starts_with('?'));
    if (!std::ranges::all_of(recipe.conditions,
                             [&](const std::string& condition) { return holds(condition, mentioned); }))
        return std::nullopt;
    std::string code;
    for (std::string_view rest = recipe.code; !rest.empty();) {
        const std::size_t open = std::min(rest.find('{'), rest.size());
        code += rest.substr(0, open);
        if (open == rest.size())
            break;
        const std::string field(rest.substr(open + 1, rest.find('}') - open - 1));
        rest.remove_prefix(rest.find('}') + 1);
        const std::optional<std::string> text = placeholder(field, mentioned);
        if (!text)
            return std::nullopt;
        const bool isOptional =
            text->empty() || text->starts_with(", ") || field.ends_with("spread") || field.ends_with("rows");
        const bool standsAlone = (code.ends_with('(') || code.ends_with(", ") || code.ends_with('=')) &&
                                 rest.find_first_of(",){") == 0;
        code += isOptional    ? text->substr(code.ends_with('(') && text->starts_with(", ") ? 2 : 0)
                : standsAlone ? asArgument(*text)
                              : asOperand(*text);
    }
    for (std::size_t i = 0; i < arguments_.size(); ++i)
        if (arguments_[i].isGiven && !mentioned[i])
            return std::nullopt;
    return code;
}

} // namespace tensorscope
