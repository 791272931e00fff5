#include "widgets/forms/export_data_dialog.h"

#include "engine/io/formats.h"
#include "widgets/common/activity_indicator.h"
#include "widgets/common/labels.h"
#include "widgets/forms/fields.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QDir>
#include <QFileDialog>
#include <QListWidget>
#include <QPushButton>

#include <ranges>

namespace tensorscope {

ExportDataDialog::ExportDataDialog(const Workspace& workspace, QWidget* parent)
    : QDialog(parent), tensors_(workspace.tensorsBefore(workspace.stepCount())),
      folder_(qt(workspace.folder.string())), choices_(new QListWidget), fields_(new Fields) {
    setWindowTitle(tr("Export tensors"));
    resize(560, 460);
    for (const auto& [step, result] : std::views::zip(workspace.workbook.steps, workspace.results))
        footprints_.append_range(footprintsOf(step, result));
    choices_->setAccessibleName(tr("Tensors to export"));
    for (const auto& [name, value] : tensors_) {
        constexpr Index largestUnasked = Index{1} << 30;
        const Index bytes =
            value.sparse() != nullptr ? value.sparse()->byteCount() : value.as<Tensor>()->view().byteCount();
        (new QListWidgetItem(qt(name) + "    " + summaryOf(value), choices_))
            ->setCheckState(bytes <= largestUnasked ? Qt::Checked : Qt::Unchecked);
    }
    fields_->addPath("file", [this] {
        QStringList filters;
        for (const Format& format : formats())
            if (format.write != nullptr)
                filters << qt(format.name + " (*" + joined(format.extensions, " *") + ")");
        return QFileDialog::getSaveFileName(this, windowTitle(), path(), filters.join(";;"), nullptr,
                                            QFileDialog::DontConfirmOverwrite);
    });
    fields_->setText("file", QDir(folder_).filePath("tensors.h5"));
    fields_->addChoice("if it exists", {tr("stop"), tr("replace it"), tr("add to it")});
    fields_->addFlag("gzip");
    fields_->addFlag("with the steps");

    auto* frame = new QFrame;
    const PanelLayout panel(frame, tr("Tensors"));
    panel.body->addWidget(choices_, 1);
    panel.body->addWidget(fields_);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    export_ = buttons->addButton(tr("Export"), QDialogButtonBox::AcceptRole);
    export_->setDefault(true);
    auto* whole = new QVBoxLayout(this);
    whole->addWidget(frame, 1);
    whole->addLayout(bottomRow(new ActivityIndicator, buttons));
    fields_->focusField("file");

    connect(buttons, &QDialogButtonBox::accepted, this, &ExportDataDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &ExportDataDialog::reject);
    connect(&job_, &Job::failed, this, &ExportDataDialog::fail);
}

QString ExportDataDialog::path() const {
    const QString typed = QDir(folder_).absoluteFilePath(fields_->text("file").trimmed());
    return QFileInfo(typed).suffix().isEmpty() ? typed + ".h5" : typed;
}

void ExportDataDialog::accept() {
    std::vector<NamedValue> ticked;
    for (int row = 0; row < choices_->count(); ++row)
        if (choices_->item(row)->checkState() == Qt::Checked)
            ticked.push_back(tensors_[row]);
    std::vector<NamedTensor> chosen;
    for (const auto& [name, value] : ticked)
        chosen.push_back(
            {name, value.sparse() != nullptr ? Stored(*value.sparse()) : Stored(value.as<Tensor>()->view())});
    SaveOptions options{static_cast<SaveOptions::Existing>(fields_->choiceIndex("if it exists")),
                        fields_->text("gzip") == "True"};
    if (fields_->text("with the steps") == "True") {
        std::vector<Footprint> footprints = footprints_;
        footprints.push_back(Footprint::ofReading(ticked));
        options.workbook = workbookFor(footprints);
    }
    if (options.existing == SaveOptions::Existing::Refuse && QFileInfo::exists(path())) {
        fail(tr("This file exists. Choose below whether to replace it or add to it."));
        return;
    }
    fields_->clearError();
    export_->setEnabled(false);
    job_.start(
        [file = path().toStdString(), chosen, options](Context& context) {
            saveTensors(file, chosen, options, context);
            return true;
        },
        [this](bool) { QDialog::accept(); });
}

void ExportDataDialog::reject() {
    job_.cancel();
    QDialog::reject();
}

void ExportDataDialog::fail(const QString& message) {
    fields_->showError("file: " + message);
    export_->setEnabled(true);
}

} // namespace tensorscope
