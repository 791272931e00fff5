#include "app/window/preview_controller.h"

#include "app/window/messages.h"
#include "app/window/stage.h"
#include "engine/io/formats.h"
#include "engine/workbook/edits.h"
#include "widgets/common/labels.h"
#include "widgets/files/details_panel.h"
#include "widgets/forms/compare_dialog.h"
#include "widgets/inspector/inspector.h"
#include "widgets/lessons/lesson_bar.h"
#include "widgets/views/tensor_view.h"

#include <QRegularExpression>

namespace tensorscope {
namespace {

struct Preview {
    Entry entry;
    Details details = {};
    Value value = {};
    QString failure = {};
};

Preview previewOf(const Address& address, Context& context) {
    const std::shared_ptr<const DataFile> file = openDataFile(address.file.toStdString());
    const std::string key = address.key.toStdString();
    Preview preview{{.kind = Entry::Kind::Group}};
    try {
        if (!key.empty())
            preview.entry = file->entryOf({key, key}, context);
        else if (const std::optional<Entry> only = loneArrayOf(*file, context))
            preview.entry = *only;
        preview.details = file->details(key, context);
        if (preview.entry.kind != Entry::Kind::Group)
            preview.value = Value::loaded(file->load(key, context));
    } catch (const Error& error) {
        preview.failure = capitalized(error.what());
    }
    return preview;
}

} // namespace

PreviewController::PreviewController(Document& document, const Panels& panels, QWidget* window)
    : document_(document), panels_(panels), window_(window) {
    connect(&previewJob_, &Job::failed, this,
            [this](const QString& message) { showNotice(capitalized(message), true); });
    connect(&addJob_, &Job::failed, this, [this](const QString& message) { showFailure(window_, message); });
    connectPanels();
}

std::optional<Address> PreviewController::shown() const {
    return isActive_ && !previewed_.file.isEmpty() ? std::optional(previewed_) : std::nullopt;
}

void PreviewController::leave() {
    isActive_ = false;
    previewJob_.cancel();
    panels_.tree->clearSelection();
    panels_.fileDetails->hide();
    panels_.inspector->show();
}

void PreviewController::connectPanels() {
    connect(panels_.tree, &FileTree::chosen, this,
            [this](const Address& address) { preview(address, std::nullopt); });
    connect(panels_.tree, &FileTree::failed, this,
            [this](const QString& message) { showNotice(message, true); });
    connect(panels_.tree, &FileTree::stepRequested, this,
            [this](const Address& address) { addDataset(address); });
    connect(panels_.fileDetails, &DetailsPanel::followUpChosen, this,
            [this](const std::string& expression) { addDataset(previewed_, expression); });
    connect(panels_.report, &ReportPanel::failed, this,
            [this](const QString& message) { showNotice(message, true); });
    connect(panels_.report, &ReportPanel::outdated, this, [this] {
        if (panels_.stage->view().showsComparison())
            showNotice(tr("A file has changed since this comparison."), false);
    });
    connect(panels_.report, &ReportPanel::datasetChosen, this,
            [this](const QString& file, const QString& key, const Selection& cell) {
                panels_.tree->mark({file, key});
                preview({file, key}, cell);
            });
    connect(panels_.report, &ReportPanel::findingChosen, this, [this](const Finding& finding) {
        panels_.tree->clearSelection();
        showNotice((finding.name.empty() ? "" : qt(finding.name) + ": ") + qt(finding.text()), false);
        if (finding.first.isTensor() && finding.second.isTensor() &&
            finding.first.shape() == finding.second.shape())
            panels_.stage->view().showComparison(finding);
    });
}

void PreviewController::preview(const Address& address, const Selection& cell) {
    if (!isActive_)
        showNotice({}, false);
    previewJob_.start(
        [address](Context& context) { return previewOf(address, context); },
        [this, address, cell](const Preview& preview) {
            if (preview.value.is<None>())
                showNotice(preview.failure.isEmpty() ? tr("Click a dataset in the Files tree to see it.")
                                                     : preview.failure,
                           !preview.failure.isEmpty());
            previewed_ = address;
            panels_.fileDetails->setDetails(preview.entry, preview.details);
            panels_.fileDetails->show();
            panels_.side->show();
            if (preview.value.is<None>())
                return;
            Subject subject{address.name(), preview.value};
            subject.code = qt(address.loadCall(document_.workspace()->folder));
            subject.labels = plainLabels(preview.value.shape().size());
            for (std::size_t axis = 0;
                 axis < std::min(subject.labels.size(), preview.details.axisNames.size()); ++axis)
                subject.labels[axis].name = preview.details.axisNames[axis];
            panels_.inspector->setPreview({subject.name.toStdString(), subject.value}, subject.labels);
            panels_.inspector->show();
            if (cell)
                panels_.stage->view().requestView({}, cell);
            panels_.stage->view().showValue(subject);
        });
}

void PreviewController::addDataset(const Address& address, const std::string& followUp) {
    addJob_.start(
        [address](Context& context) {
            return openDataFile(address.file.toStdString())
                ->details(address.key.toStdString(), context)
                .axisNames;
        },
        [this, address, followUp](std::vector<std::string> axes) {
            for (std::string& axis : axes)
                axis = axis.empty() ? "_"
                                    : qt(axis)
                                          .replace('(', '[')
                                          .replace(')', ']')
                                          .replace(QRegularExpression("[,;，、]"), " ")
                                          .simplified()
                                          .toStdString();
            const std::string name = freshName(document_.workbook(), address.name().toStdString());
            const std::filesystem::path& folder = document_.workspace()->folder;
            const bool needsArray = followUp.empty() || followUp.contains("{x}");
            QString code = !needsArray ? ""
                                       : qt((axes.empty() ? "" : "#: axes " + joined(axes, ", ") + ",\n") +
                                            name + " = " + address.loadCall(folder) + "\n");
            if (!followUp.empty())
                code += qt(name + " = ") + qt(followUp)
                                               .replace("{x}", qt(name))
                                               .replace("{source}", qt(address.loadArguments(folder)));
            reportingFailure(window_, [&] { document_.append(tr("Add dataset"), code.trimmed()); });
        });
}

void PreviewController::audit() {
    showNotice({}, false);
    panels_.report->audit(panels_.tree->current().file);
}

void PreviewController::compare() {
    QStringList addresses = panels_.tree->files();
    if (const Address chosen = panels_.tree->current(); !chosen.key.isEmpty())
        for (const QString& file : panels_.tree->files())
            addresses << Address{file, chosen.key}.text();
    auto* dialog = new CompareDialog(document_.workspace(), addresses, window_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        reportingFailure(window_, [&] { dialog->startOn(*panels_.report); });
        showNotice({}, false);
    });
    dialog->open();
}

void PreviewController::showNotice(const QString& text, bool isError) {
    previewJob_.cancel();
    isActive_ = true;
    document_.select(-1);
    panels_.inspector->setChoices({}, nullptr);
    for (QWidget* part : std::initializer_list<QWidget*>{panels_.inspector, panels_.fileDetails, panels_.side,
                                                         &panels_.stage->lessonBar()})
        part->hide();
    panels_.stage->view().showText(text, isError);
}

} // namespace tensorscope
