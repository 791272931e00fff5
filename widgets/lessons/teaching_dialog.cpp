#include "widgets/lessons/teaching_dialog.h"

#include "widgets/common/labels.h"
#include "widgets/forms/fields.h"
#include "widgets/pages/view_page.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>

namespace tensorscope {

TeachingDialog::TeachingDialog(Workbook workbook, std::size_t step, const QString& view, const QString& cell,
                               const QStringList& views, QWidget* parent)
    : QDialog(parent), workbook_(std::move(workbook)), step_(step), fields_(new Fields) {
    setWindowTitle(tr("Teach with this step"));
    setMinimumWidth(std::min(640, parent->width()));
    const auto add = [&](const char* key, const QString& label, const QString& text, const QString& hint) {
        fields_->addText(key, text.simplified(), hint)->setFont(font());
        fields_->setLabel(key, label);
    };
    const Step& own = workbook_.steps[step];
    add("title", tr("lesson title"), qt(workbook_.steps.front().directive("title")),
        tr("With a title, notes show above the view"));
    add("ask", tr("question"), qt(own.directive("ask")), tr("It hides the result until Reveal"));
    add("answer", tr("answer"), qt(own.directive("answer")), tr("Shown with the result"));
    const QString opening = view.isEmpty() ? qt(own.directive("view")) : view;
    QStringList choices = QStringList{"", opening} + views;
    choices.removeDuplicates();
    fields_->addChoice("view", choices);
    fields_->setLabel("view", tr("view"));
    fields_->setText("view", opening);
    add("cell", tr("cell"), view.isEmpty() ? qt(own.directive("cell")) : cell, tr("None is chosen"));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, [this] {
        if (const QString typed = fields_->text("cell").trimmed(); typed.isEmpty() || parseCell(typed))
            accept();
        else
            fields_->showError(Error("cell: this takes indices, as in 1, 2").what());
    });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* whole = new QVBoxLayout(this);
    whole->addWidget(fields_);
    whole->addStretch();
    whole->addLayout(bottomRow(
        makeLabel(tr("The step will open in this view, on this cell."), LabelRole::Muted), buttons));
}

Workbook TeachingDialog::changed() const {
    Workbook workbook = workbook_;
    for (const char* key : {"title", "ask", "answer", "view", "cell"}) {
        Step& step = workbook.steps[key == std::string_view("title") ? 0 : step_];
        if (fields_->text(key) != qt(step.directive(key)).simplified())
            step = step.withDirective(key, fields_->text(key).toStdString());
    }
    return workbook;
}

} // namespace tensorscope
