#include "widgets/forms/export_code_dialog.h"

#include "widgets/common/labels.h"
#include "widgets/common/theme.h"
#include "widgets/forms/fields.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollBar>
#include <QSettings>

#include <algorithm>

namespace tensorscope {

ExportCodeDialog::ExportCodeDialog(WorkspacePtr workspace, int step, QWidget* parent)
    : QDialog(parent), workspace_(std::move(workspace)), step_(step), fields_(new Fields),
      code_(new QPlainTextEdit), status_(makeLabel({}, LabelRole::Muted)),
      error_(makeLabel({}, LabelRole::Error)) {
    setWindowTitle(tr("Export code"));
    resize(QSize(1000, 680).boundedTo(parent->size()));
    QStringList targets;
    for (const Target* target : allTargets())
        targets << qt(target->name);
    const bool usesTensors = std::ranges::any_of(workspace_->results, [](const StepResult& result) {
        return std::ranges::contains(result.calls, mindSporeTarget().family, &CallRecord::family);
    });
    fields_->addChoice("library", targets);
    fields_->setText("library",
                     QSettings()
                         .value("exportTarget", qt((usesTensors ? mindSporeTarget() : numPyTarget()).name))
                         .toString());
    fields_->addChoice("steps", step < 0
                                    ? QStringList{tr("all")}
                                    : QStringList{tr("all"), tr("only what step %1 needs").arg(step + 1)});
    fields_->addChoice("random", {tr("drawn by the library, so the numbers differ"),
                                  tr("saved beside the script, so the numbers match those here")});
    code_->setObjectName("script");
    code_->setAccessibleName(tr("Script"));
    code_->setReadOnly(true);
    code_->setFont(monoFont(0.95));
    code_->setLineWrapMode(QPlainTextEdit::NoWrap);
    error_->setObjectName("exportError");

    auto* frame = new QFrame;
    const PanelLayout panel(frame);
    panel.body->addWidget(fields_);
    panel.body->addWidget(error_);
    panel.body->addWidget(code_, 1);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    copy_ = buttons->addButton(tr("Copy"), QDialogButtonBox::ActionRole);
    save_ = buttons->addButton(tr("Save…"), QDialogButtonBox::ActionRole);
    copy_->setObjectName("copy");
    addAction(tr("Save"), QKeySequence::Save, save_, &QPushButton::click);
    copy_->setDefault(true);
    auto* whole = new QVBoxLayout(this);
    whole->addWidget(frame, 1);
    whole->addLayout(bottomRow(status_, buttons));

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(fields_, &Fields::changed, this, [this] {
        QSettings().setValue("exportTarget", fields_->text("library"));
        refresh();
    });
    connect(save_, &QPushButton::clicked, this, &ExportCodeDialog::save);
    connect(copy_, &QPushButton::clicked, this, [this] {
        QApplication::clipboard()->setText(code_->toPlainText());
        showStatus(tr("Copied."), false);
    });
    connect(&job_, &Job::failed, this,
            [this](const QString& message) { showStatus(capitalized(message), true); });
    refresh();
}

ExportOptions ExportCodeDialog::options() const {
    return {allTargets()[fields_->choiceIndex("library")],
            fields_->choiceIndex("steps") == 1 ? std::optional<std::size_t>(step_) : std::nullopt,
            {},
            fields_->choiceIndex("random") == 1};
}

void ExportCodeDialog::showStatus(const QString& text, bool failed) {
    status_->setText(failed ? QString() : text);
    error_->setText(text);
    error_->setVisible(failed);
}

void ExportCodeDialog::refresh() {
    code_->clear();
    copy_->setEnabled(false);
    save_->setEnabled(false);
    job_.start(
        [workspace = workspace_, options = options()](Context& context) {
            return exportCode(workspace->workbook, workspace->results, workspace->folder, options, context);
        },
        [this](const Script& script) {
            code_->setPlainText(qt(script.code));
            code_->moveCursor(QTextCursor::End); // the steps come after any helpers
            copy_->setEnabled(script.frozen.empty());
            save_->setEnabled(true);
            showStatus(script.frozen.empty() ? QString()
                                             : tr("Save the script, to write the random numbers beside it."),
                       false);
        });
}

void ExportCodeDialog::save() {
    QFileDialog dialog(this, tr("Save script"), qt((workspace_->folder / "exported.py").string()),
                       tr("Python (*.py)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("py");
    if (dialog.exec() != QDialog::Accepted)
        return;
    ExportOptions chosen = options();
    chosen.script = dialog.selectedFiles().front().toStdString();
    job_.start(
        [workspace = workspace_, chosen](Context& context) {
            writeScript(
                exportCode(workspace->workbook, workspace->results, workspace->folder, chosen, context),
                chosen, context);
            return qt(chosen.script.string());
        },
        [this](const QString& path) { showStatus(tr("Saved to %1").arg(path), false); });
}

} // namespace tensorscope
