#include "widgets/forms/compare_dialog.h"

#include "widgets/common/labels.h"
#include "widgets/files/address.h"
#include "widgets/forms/fields.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLabel>
#include <QPushButton>

#include <algorithm>

namespace tensorscope {

CompareDialog::CompareDialog(const WorkspacePtr& workspace, const QStringList& addresses, QWidget* parent)
    : QDialog(parent), tensors_(workspace->tensorsBefore(workspace->stepCount())), fields_(new Fields) {
    setWindowTitle(tr("Compare"));
    setMinimumWidth(std::min(680, parent->width()));
    QStringList choices = addresses;
    for (const NamedValue& tensor : tensors_)
        choices << qt(tensor.name);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(tr("Compare"), QDialogButtonBox::AcceptRole)->setDefault(true);
    for (const bool isFirst : {true, false}) {
        const QString name = isFirst ? "first" : "second";
        fields_->addChoiceOrPath(name, choices, [this, workspace] {
            return QFileDialog::getOpenFileName(this, tr("Compare"), qt(workspace->folder.string()));
        });
        fields_->setLabel(name, isFirst ? tr("first") : tr("second"));
        // A file against one of its own datasets is never what was meant.
        const bool isOwnPart = choices.value(1).startsWith(choices.value(0) + "::");
        fields_->setText(name, isFirst ? choices.value(0) : isOwnPart ? QString() : choices.value(1));
    }
    for (const char* tolerance : {"rtol", "atol"})
        fields_->addText(tolerance, {}, "0");
    connect(buttons, &QDialogButtonBox::accepted, this, &CompareDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* whole = new QVBoxLayout(this);
    whole->addWidget(fields_);
    whole->addStretch();
    whole->addLayout(bottomRow(
        makeLabel(tr("Each side is a tensor's name, a file, or FILE::KEY."), LabelRole::Muted), buttons));
}

ReportPanel::Items CompareDialog::itemsIn(const QString& field) const {
    const QString text = fields_->text(field).trimmed();
    if (const auto found = std::ranges::find(tensors_, text.toStdString(), &NamedValue::name);
        found != tensors_.end())
        return [named = *found](Context&) {
            return std::vector{Loadable{{}, named.name, [named](Context&) { return named.value; }, true}};
        };
    const Address address = Address::parse(text);
    if (!QFileInfo(address.file).isFile())
        throw Error("{}: there is no tensor or file '{}'", field.toStdString(), text.toStdString());
    return [address](Context& context) {
        return loadablesOf(address.file.toStdString(), address.key.toStdString(), context);
    };
}

double CompareDialog::toleranceIn(const QString& field) const {
    const QString text = fields_->text(field).trimmed().replace(',', '.');
    bool isNumber = true;
    const double value = text.isEmpty() ? 0 : text.toDouble(&isNumber);
    if (!isNumber || !(value >= 0))
        throw Error("{}: this takes a number that is not negative", field.toStdString());
    return value;
}

void CompareDialog::accept() {
    try {
        for (const char* side : {"first", "second"})
            itemsIn(side);
        for (const char* tolerance : {"rtol", "atol"})
            toleranceIn(tolerance);
        QDialog::accept();
    } catch (const Error& error) {
        fields_->showError(error.what());
    }
}

void CompareDialog::startOn(ReportPanel& report) const {
    const auto nameIn = [this](const char* field) { return fields_->text(field).section('/', -1); };
    report.compare(tr("%1 and %2").arg(nameIn("first"), nameIn("second")), itemsIn("first"),
                   itemsIn("second"), {toleranceIn("rtol"), toleranceIn("atol")},
                   {Address::parse(fields_->text("first").trimmed()).file,
                    Address::parse(fields_->text("second").trimmed()).file});
}

} // namespace tensorscope
