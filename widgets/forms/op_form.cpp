#include "widgets/forms/op_form.h"

#include "engine/ops/registry.h"
#include "engine/workbook/typed_data.h"
#include "widgets/common/labels.h"

#include <QComboBox>
#include <QLineEdit>

#include <algorithm>

namespace tensorscope {
namespace {

std::optional<Expression> parsedExpression(const std::string& code) {
    const Step step(code);
    return step.parsed() != nullptr && step.parsed()->size() == 1
               ? std::optional(step.parsed()->front().value)
               : std::nullopt;
}

/// How an argument reads in its field: without the brackets, quotes or module that Python needs.
QString shownText(const Parameter& parameter, const std::string& code) {
    constexpr std::size_t longestParsed = 10'000;
    if (parameter.kind == ParameterKind::Flag)
        return qt(code.empty() ? parameter.fallback : code);
    const std::optional<Expression> parsed =
        code.size() < longestParsed ? parsedExpression(code) : std::nullopt;
    if (!parsed)
        return qt(code);
    if (parameter.kind == ParameterKind::Text && parsed->constant.is<std::string>())
        return qt(*parsed->constant.as<std::string>());
    if (const std::optional<DType> dtype = dtypeNamed(parsed->text);
        dtype && parameter.kind == ParameterKind::DType)
        return qt(toText(*dtype));
    const bool isSeveral =
        parameter.kind == ParameterKind::Integers || parameter.kind == ParameterKind::Tensors;
    if (isSeveral && parsed->kind == Syntax::Tuple && parsed->children.size() > 1 &&
        parsed->children.front().span.begin > 0)
        return qt(code.substr(1, code.size() - 2));
    return qt(code);
}

std::string argumentText(const Parameter& parameter, const QString& shown, Family family) {
    const std::string text = (parameter.kind == ParameterKind::Text ? shown : shown.trimmed()).toStdString();
    if (text.empty() || (parameter.kind == ParameterKind::Flag && text == parameter.fallback))
        return {};
    if (parameter.kind == ParameterKind::Text)
        return pythonLiteral(text);
    if (const std::optional<DType> dtype = dtypeNamed(lowercase(text));
        dtype && parameter.kind == ParameterKind::DType)
        return spelled(*dtype, family);
    return parameter.kind == ParameterKind::Integers ? typedIntegers(text) : text;
}

/// The slots through which the op's spellings give a parameter its value.
std::vector<Spelling::Slot> slotsFor(const Op& op, const Parameter& parameter) {
    std::vector<Spelling::Slot> found;
    for (const Spelling* spelling : Registry::instance().spellingsOf(op))
        for (const auto* list : {&spelling->slots, &spelling->fixed})
            std::ranges::copy_if(*list, std::back_inserter(found), [&](const Spelling::Slot& slot) {
                return slot.parameter == op.position(parameter.name);
            });
    return found;
}

} // namespace

void OpForm::load(const CallForm& form, const std::vector<NamedValue>& tensors) {
    const bool sameFields = form.op == loaded_.op &&
                            std::ranges::equal(tensors, tensors_, {}, &NamedValue::name, &NamedValue::name);
    loaded_ = form;
    tensors_ = tensors;
    if (!sameFields) {
        removeAll();
        for (const Parameter& parameter : form.op->parameters)
            addField(parameter);
        if (takesKeywords(*form.op))
            addText("by name", {}, "h=2, w=3");
    }
    clearError();
    if (takesKeywords(*form.op))
        setText("by name", qt(form.keywords));
    for (std::size_t i = 0; i < form.arguments.size(); ++i)
        setText(qt(form.op->parameters[i].name), shownText(form.op->parameters[i], form.arguments[i]));
}

void OpForm::addField(const Parameter& parameter) {
    const QString name = qt(parameter.name);
    QStringList names;
    for (const NamedValue& tensor : tensors_)
        names << qt(tensor.name);
    const std::vector<Spelling::Slot> ways = slotsFor(*loaded_.op, parameter);
    const bool mayBeNeeded =
        std::ranges::any_of(ways, [](const Spelling::Slot& slot) { return slot.fallback.empty(); });
    const QString hint = parameter.fallback != "None" ? qt(parameter.fallback).remove('\'')
                         : mayBeNeeded                ? QString()
                                                      : tr("optional");
    if (parameter.kind == ParameterKind::Flag)
        addFlag(name);
    else if (parameter.kind == ParameterKind::Tensor || parameter.kind == ParameterKind::DType)
        addChoice(name, parameter.kind == ParameterKind::Tensor ? names : dtypeChoices(), true)
            ->lineEdit()
            ->setPlaceholderText(hint);
    else
        addText(name, {}, hint);
    setFieldVisible(name, !ways.empty());
    if (name == "a" && !std::ranges::contains(loaded_.op->parameters, "b", &Parameter::name))
        setLabel(name, tr("input"));
}

bool OpForm::read(CallForm& form) const {
    const std::vector<Parameter>& parameters = loaded_.op->parameters;
    const auto input = std::ranges::find_if(
        parameters, [](const Parameter& each) { return each.kind <= ParameterKind::Tensors; });
    const QString firstName =
        input == parameters.end() ? QString() : text(qt(input->name)).section(',', 0, 0).trimmed();
    const auto tensor = std::ranges::find(tensors_, firstName.toStdString(), &NamedValue::name);
    if (tensor != tensors_.end() &&
        (form.spelling == nullptr || form.spelling->isMethod() || form.spelling->isOperator())) {
        form.onSparse = tensor->value.sparse() != nullptr;
        form.family = form.onSparse ? homeFamily : tensor->value.as<Tensor>()->family();
    }
    for (std::size_t i = 0; i < parameters.size(); ++i) {
        const QString shown = text(qt(parameters[i].name));
        // An untouched field keeps its argument exactly as it was written.
        const bool untouched =
            form.spelling != nullptr && shown == shownText(parameters[i], loaded_.arguments[i]);
        form.arguments[i] =
            untouched ? loaded_.arguments[i] : argumentText(parameters[i], shown, form.family);
    }
    if (takesKeywords(*form.op))
        form.keywords = text("by name").trimmed().toStdString();
    return form.arguments != loaded_.arguments || form.keywords != loaded_.keywords;
}

} // namespace tensorscope
