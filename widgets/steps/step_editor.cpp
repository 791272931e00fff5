#include "widgets/steps/step_editor.h"

#include "engine/workbook/edits.h"
#include "engine/workbook/file_references.h"
#include "widgets/common/labels.h"
#include "widgets/forms/op_form.h"
#include "widgets/steps/code_edit.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>

#include <algorithm>

namespace tensorscope {
namespace {

void setIfDifferent(CodeEdit* editor, const std::string& text) {
    if (editor->toPlainText() != qt(text))
        editor->setPlainText(qt(text));
    editor->document()->clearUndoRedoStacks();
    editor->document()->setModified(false);
}

} // namespace

StepEditor::StepEditor()
    : content_(new QWidget), naming_(new Fields), form_(new OpForm), help_(makeLabel({}, LabelRole::Muted)),
      code_(new CodeEdit), note_(new CodeEdit), run_(new QPushButton(tr("Run step"))),
      locate_(new QPushButton(tr("Locate…"))) {
    const PanelLayout panel(this, tr("Edit step"));
    title_ = panel.title;
    naming_->addText("name", {});
    naming_->addText("axis names", {}, tr("batch, time"));
    code_->setObjectName("stepCode");
    code_->setAccessibleName(tr("Code"));
    code_->setScopeSource([this] { return namesBefore(workspace_->results, step_); });
    note_->setObjectName("stepNote");
    note_->setAccessibleName(tr("Note"));
    note_->setFont(font());
    note_->setPlaceholderText(tr("Add a note"));

    content_->setObjectName("content");
    auto* column = new QVBoxLayout(content_);
    column->setContentsMargins(0, 0, 0, 0);
    for (QWidget* part : std::initializer_list<QWidget*>{locate_, naming_, form_, help_, code_, note_, run_})
        column->addWidget(part);
    column->addStretch();
    auto* scroller = new QScrollArea;
    scroller->setWidget(content_);
    scroller->setWidgetResizable(true);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller->setFocusPolicy(Qt::NoFocus);
    panel.body->addWidget(scroller);

    connect(naming_, &Fields::committed, this, &StepEditor::applyName);
    connect(form_, &Fields::committed, this, &StepEditor::applyForm);
    for (const auto finished : {&CodeEdit::submitted, &CodeEdit::focusLost}) {
        connect(code_, finished, this, &StepEditor::applyCode);
        connect(note_, finished, this, &StepEditor::applyNote);
    }
    locate_->setObjectName("locate");
    connect(locate_, &QPushButton::clicked, this, [this] { emit locateRequested(missingFile_); });
    connect(run_, &QPushButton::clicked, this, &StepEditor::runRequested);
}

void StepEditor::setStep(const WorkspacePtr& workspace, int number) {
    const bool sameStep = workspace_ && number == step_ && number >= 0 &&
                          workspace_->workbook.steps[step_] == workspace->workbook.steps[number];
    const bool typing = sameStep && (code_->document()->isModified() || note_->document()->isModified() ||
                                     form_->isModified() || naming_->isModified());
    workspace_ = workspace;
    if (typing)
        return;
    step_ = -1; // fields that lose focus while they are refilled must apply nothing
    content_->setVisible(number >= 0);
    title_->setText(tr("Edit step"));
    if (number < 0)
        return;
    const Step& step = workspace->workbook.steps[number];
    const StepResult& result = workspace->results[number];
    const std::vector<std::string> names = step.assignedNames();
    name_ = !names.empty() ? names.back() : result.outputs.empty() ? "" : result.outputs.back().name;
    naming_->setText("name", qt(name_));
    naming_->setText("axis names", qt(step.directive("axes")));
    rank_ = !result.outputs.empty() && result.outputs.back().value.isTensor()
                ? result.outputs.back().value.shape().size()
                : 0;
    naming_->setFieldVisible("axis names", rank_ > 0);
    naming_->clearError();
    naming_->setVisible(!name_.empty());

    call_ = formOf(step, result);
    form_->setVisible(call_.has_value());
    help_->setVisible(call_.has_value());
    if (call_) {
        title_->setText(tr("Edit step: %1").arg(qt(call_->op->name)));
        help_->setText(qt(translated(call_->op->help.c_str())));
        form_->load(*call_, workspace->tensorsBefore(number));
        setTabOrder(form_->tabAfter(naming_->tabAfter(title_)), code_);
        setTabOrder(code_, note_);
    }
    setIfDifferent(code_, step.code());
    setIfDifferent(note_, step.note());
    code_->markError(result.error ? result.error->span() : std::nullopt);
    run_->setVisible(std::ranges::any_of(result.effects, &Effect::waitsToBeAsked));
    missingFile_ = missingFileOf(result, workspace->folder).value_or("");
    locate_->setVisible(!missingFile_.empty());
    step_ = number;
}

void StepEditor::focusName() {
    naming_->focusField("name");
}

void StepEditor::focusCode() {
    code_->setFocus();
    code_->moveCursor(QTextCursor::End);
}

void StepEditor::applyName() {
    const std::string wanted = naming_->text("name").trimmed().toStdString();
    naming_->clearError();
    try {
        if (step_ >= 0 && wanted != name_)
            emit edited(workspace_->workbook, tr("Rename"),
                        renamed(workspace_->workbook, step_, name_, wanted));
        else if (step_ >= 0)
            applyAxisNames();
    } catch (const Error& error) {
        naming_->showError(error.what());
    }
}

void StepEditor::applyAxisNames() {
    const std::string text = naming_->text("axis names").simplified().toStdString();
    if (const std::size_t count = axisNamesIn(text).size(); count > rank_)
        throw Error("axis names: there are {} names for {} axes", count, rank_);
    apply(tr("Name axes"), {workspace_->workbook.steps[step_].withDirective("axes", text)});
}

void StepEditor::applyForm() {
    form_->clearError();
    try {
        if (CallForm changed = call_.value_or(CallForm{}); step_ >= 0 && call_ && form_->read(changed))
            apply(tr("Edit step"), {workspace_->workbook.steps[step_].withCode(codeOf(changed))});
    } catch (const Error& error) {
        form_->showError(error.what());
    }
}

void StepEditor::applyCode() {
    if (step_ < 0 || !code_->document()->isModified())
        return;
    code_->document()->setModified(false);
    try {
        std::vector<Step> steps = Workbook::fromText(code_->toPlainText().toStdString()).steps;
        if (!steps.empty())
            steps.front() = Step(steps.front().code(),
                                 workspace_->workbook.steps[step_].preamble() + steps.front().preamble());
        apply(tr("Edit step"), steps);
    } catch (const Error& error) {
        help_->setText(capitalized(error.what()));
        help_->show();
    }
}

void StepEditor::applyNote() {
    if (step_ < 0 || !note_->document()->isModified())
        return;
    note_->document()->setModified(false);
    apply(tr("Edit note"), {workspace_->workbook.steps[step_].withNote(note_->toPlainText().toStdString())});
}

void StepEditor::apply(const QString& label, const std::vector<Step>& replacement) {
    Workbook changed = workspace_->workbook;
    changed.steps.insert(changed.steps.erase(changed.steps.begin() + step_), replacement.begin(),
                         replacement.end());
    emit edited(workspace_->workbook, label, changed);
}

} // namespace tensorscope
