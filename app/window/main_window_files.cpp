// The main window's side of data files: previews, audits, comparisons and recent files.

#include "app/window/main_window.h"

#include "app/window/stage.h"
#include "engine/io/formats.h"
#include "engine/workbook/edits.h"
#include "widgets/common/labels.h"
#include "widgets/files/details_panel.h"
#include "widgets/inspector/inspector.h"
#include "widgets/lessons/lesson_bar.h"
#include "widgets/statistics/compare_dialog.h"
#include "widgets/views/tensor_view.h"

#include <QFileInfo>
#include <QMenu>
#include <QRegularExpression>
#include <QSettings>
#include <QSplitter>

namespace tensorscope {
namespace {

struct Preview {
    Entry entry;
    Details details;
    Value value;
    QString failure;
};

Preview previewOf(const Address& address, Context& context) {
    const std::shared_ptr<const DataFile> file = openDataFile(address.file.toStdString());
    const std::string key = address.key.toStdString();
    Preview preview{{.kind = Entry::Kind::Group}};
    try {
        if (!key.empty())
            preview.entry = file->describe({key, key}, context);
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

void MainWindow::connectFiles() {
    connect(tree_, &FileTree::chosen, this,
            [this](const Address& address) { preview(address, std::nullopt); });
    connect(tree_, &FileTree::failed, this, [this](const QString& message) { showNotice(message, true); });
    connect(tree_, &FileTree::stepRequested, this,
            [this](const Address& address) { addDataset(address, {}); });
    connect(tree_, &FileTree::filesChanged, this, [this] {
        for (const char* name : {"audit", "closeFile"})
            findChild<QAction*>(name)->setEnabled(!tree_->files().isEmpty());
        recovery_.setDataFiles(tree_->files());
    });
    connect(fileDetails_, &DetailsPanel::followUpChosen, this,
            [this](const std::string& expression) { addDataset(previewed_, expression); });
    connect(report_, &ReportPanel::failed, this,
            [this](const QString& message) { showNotice(message, true); });
    connect(report_, &ReportPanel::outdated, this, [this] {
        if (stage_->view().showsComparison())
            showNotice(tr("A file has changed since this comparison."), false);
    });
    connect(report_, &ReportPanel::datasetChosen, this,
            [this](const QString& file, const QString& key, const Selection& cell) {
                tree_->mark({file, key});
                preview({file, key}, cell);
            });
    connect(report_, &ReportPanel::findingChosen, this, [this](const Finding& finding) {
        tree_->clearSelection();
        showNotice((finding.name.empty() ? "" : qt(finding.name) + ": ") + qt(finding.text()), false);
        if (finding.first.isTensor() && finding.second.isTensor() &&
            finding.first.shape() == finding.second.shape())
            stage_->view().showComparison(finding);
    });
    tree_->setActions(findChild<QAction*>("audit"), findChild<QAction*>("compare"),
                      findChild<QAction*>("closeFile"));
    for (const char* name : {"audit", "closeFile"})
        findChild<QAction*>(name)->setEnabled(false);
}

void MainWindow::open(const QString& text) {
    constexpr qsizetype mostRecent = 10;
    const Address address = Address::parse(text);
    if (QFileInfo::exists(address.file)) {
        QStringList recent = QSettings().value("recent").toStringList();
        recent.removeAll(address.file);
        QSettings().setValue("recent", (QStringList{address.file} + recent).mid(0, mostRecent));
    }
    if (WorkbookFiles::isWorkbook(address.file) && address.key.isEmpty()) {
        files_.open(address.file);
        return;
    }
    if (tree_->files().isEmpty() && !QSettings().contains("layout/lists")) {
        const bool isBrowsing = document_.workbook().steps.empty();
        lists_->setSizes(isBrowsing ? QList{140, 700} : QList{420, 420});
        if (auto* columns = qobject_cast<QSplitter*>(centralWidget());
            isBrowsing && !QSettings().contains("layout/columns"))
            columns->setSizes({400, width() - 400 - 280, 260});
    }
    tree_->open(address);
}

void MainWindow::addRecentMenu(QMenu* menu) {
    QMenu* recent = menu->addMenu(tr("Open recen&t"));
    recent->setObjectName("recent");
    connect(menu, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString& path : QSettings().value("recent").toStringList())
            recent->addAction(QString(path).replace('&', "&&"), this, [this, path] { open(path); });
        recent->setEnabled(!recent->isEmpty());
    });
}

void MainWindow::reloadChangedFiles() {
    tree_->reload(true);
    report_->checkFiles();
    if (document_.isDescribed() &&
        !std::ranges::all_of(document_.workspace()->files, &FileVersion::isCurrent))
        document_.refresh();
}

void MainWindow::preview(const Address& address, const Selection& cell) {
    if (!isPreviewing_)
        showNotice({}, false);
    previewJob_.start(
        [address](Context& context) { return previewOf(address, context); },
        [this, address, cell](const Preview& preview) {
            if (preview.value.is<None>())
                showNotice(preview.failure.isEmpty() ? tr("Click a dataset in the Files tree to see it.")
                                                     : preview.failure,
                           !preview.failure.isEmpty());
            previewed_ = address;
            fileDetails_->setDetails(preview.entry, preview.details);
            fileDetails_->show();
            details_->show();
            if (preview.value.is<None>())
                return;
            Subject subject{address.name(), preview.value};
            subject.code = qt(address.loadCall(document_.workspace()->folder));
            subject.labels = plainLabels(preview.value.shape().size());
            for (std::size_t axis = 0;
                 axis < std::min(subject.labels.size(), preview.details.axisNames.size()); ++axis)
                subject.labels[axis].name = preview.details.axisNames[axis];
            inspector_->setPreview({subject.name.toStdString(), subject.value}, subject.labels);
            inspector_->show();
            if (cell)
                stage_->view().requestView({}, cell);
            stage_->view().showValue(subject);
        });
}

void MainWindow::addDataset(const Address& address, const std::string& followUp) {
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
            const bool needsArray = followUp.empty() || followUp.find("{x}") != std::string::npos;
            QString code = !needsArray ? ""
                                       : qt((axes.empty() ? "" : "#: axes " + joined(axes, ", ") + ",\n") +
                                            name + " = " + address.loadCall(folder) + "\n");
            if (!followUp.empty())
                code += qt(name + " = ") + qt(followUp)
                                               .replace("{x}", qt(name))
                                               .replace("{source}", qt(address.loadArguments(folder)));
            attempt([&] { document_.append(tr("Add dataset"), code.trimmed()); });
        });
}

void MainWindow::audit() {
    showNotice({}, false);
    report_->audit(tree_->current().file);
}

void MainWindow::compare() {
    QStringList addresses = tree_->files();
    if (const Address chosen = tree_->current(); !chosen.key.isEmpty())
        for (const QString& file : tree_->files())
            addresses << Address{file, chosen.key}.text();
    auto* dialog = new CompareDialog(document_.workspace(), addresses, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        attempt([&] { dialog->startOn(*report_); });
        showNotice({}, false);
    });
    dialog->open();
}

void MainWindow::showNotice(const QString& text, bool isError) {
    previewJob_.cancel();
    isPreviewing_ = true;
    document_.select(-1);
    inspector_->setChoices({}, nullptr);
    for (QWidget* part :
         std::initializer_list<QWidget*>{inspector_, fileDetails_, details_, &stage_->lessonBar()})
        part->hide();
    stage_->view().showText(text, isError);
}

} // namespace tensorscope
