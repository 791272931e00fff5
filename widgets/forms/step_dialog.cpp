#include "widgets/forms/step_dialog.h"

#include "engine/workbook/edits.h"
#include "engine/workbook/lexer.h"
#include "widgets/common/labels.h"
#include "widgets/common/theme.h"
#include "widgets/forms/fields.h"
#include "widgets/views/tensor_view.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>
#include <QSettings>

namespace tensorscope {

StepDialog::StepDialog(WorkspacePtr workspace, const QString& title, QWidget* parent)
    : QDialog(parent), workspace_(std::move(workspace)), columns_(new QHBoxLayout), naming_(new Fields),
      preview_(new TensorView), summary_(makeLabel({}, LabelRole::Title)),
      codeLine_(makeLabel({}, LabelRole::Muted)) {
    setWindowTitle(title);
    resize(QSize(1120, 680).boundedTo(parent->size()));
    naming_->addText("name", {});
    QStringList libraries;
    for (const Family family : allFamilies)
        libraries << qt(toText(family));
    naming_->addChoice("library", libraries);
    naming_->setText("library", QSettings().value("library", libraries.front()).toString());
    summary_->setObjectName("summary");
    summary_->setMinimumWidth(1);
    codeLine_->setObjectName("code");
    codeLine_->setFont(monoFont(0.95));
    codeLine_->setTextInteractionFlags(Qt::TextSelectableByMouse);

    auto* result = new QVBoxLayout;
    result->addWidget(summary_);
    result->addWidget(preview_, 1);
    columns_->setSpacing(12);
    columns_->addLayout(result, 1);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    add_ = buttons->addButton(tr("Add"), QDialogButtonBox::AcceptRole);
    add_->setObjectName("add");
    add_->setDefault(true);
    auto* whole = new QVBoxLayout(this);
    whole->addLayout(columns_, 1);
    whole->addLayout(bottomRow(codeLine_, buttons));

    connect(buttons, &QDialogButtonBox::accepted, this, &StepDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&job_, &Job::failed, this, &StepDialog::fail);
    connect(naming_, &Fields::changed, this, [this](const QString& field) {
        nameWasTyped_ = nameWasTyped_ || field == "name";
        if (field == "library")
            QSettings().setValue("library", naming_->text(field));
        refresh();
    });
}

void StepDialog::suggestName(const QString& wanted) {
    if (!nameWasTyped_)
        naming_->setText("name", qt(freshName(workspace_->workbook, wanted.toStdString())));
}

void StepDialog::setFamilyVisible(bool visible) {
    naming_->setFieldVisible("library", visible);
}

void StepDialog::refresh() {
    constexpr qsizetype longestShown = 180;
    acceptWhenReady_ = false;
    const std::string name = naming_->text("name").trimmed().toStdString();
    try {
        if (!isName(name))
            throw Error("name: use letters, digits and _, and start with a letter");
        code_ = qt(write(name, allFamilies.at(naming_->choiceIndex("library"))));
    } catch (const Error& error) {
        job_.cancel();
        codeLine_->clear();
        fail(error.what());
        return;
    }
    codeLine_->setText(code_.size() > longestShown ? code_.left(longestShown) + "…" : code_);
    add_->setEnabled(true);
    job_.start(
        [workspace = workspace_, code = code_.toStdString()](Context& context) {
            return workspace->tryAt(workspace->stepCount(), code, context).outputs.back();
        },
        [this](const NamedValue& output) {
            clearError();
            naming_->clearError();
            summary_->setText(summaryOf(output.value));
            const bool several = output.value.items() != nullptr && !output.value.items()->empty() &&
                                 output.value.items()->front().isTensor();
            preview_->showValue({qt(output.name) + (several ? "[0]" : ""),
                                 several ? output.value.items()->front() : output.value});
            if (acceptWhenReady_)
                QDialog::accept();
        });
}

void StepDialog::fail(const QString& message) {
    clearError();
    naming_->clearError();
    const bool placed = message.startsWith("name: ") ? naming_->showError(message) : showError(message);
    summary_->setText(tr("No result yet"));
    preview_->showText(placed ? QString() : capitalized(message), true);
    add_->setEnabled(false);
}

void StepDialog::accept() {
    // Enter may come before the preview has shown whether the step works.
    acceptWhenReady_ = job_.isRunning();
    if (add_->isEnabled() && !acceptWhenReady_)
        QDialog::accept();
}

} // namespace tensorscope
