#include "app/window/recovery.h"

#include "app/window/document.h"
#include "engine/workbook/file_references.h"
#include "widgets/common/labels.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLocale>
#include <QMessageBox>
#include <QPushButton>
#include <QStandardPaths>
#include <QUuid>

namespace tensorscope {
namespace {

QDir recordFolder() {
    const QString parent = QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation);
    QDir().mkpath(parent);
    QDir(parent).mkdir("recovery", QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    return parent + "/recovery";
}

QJsonObject read(const QString& record) {
    QFile file(record);
    return file.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(file.readAll()).object() : QJsonObject();
}

} // namespace

Recovery::Recovery(Document& document, QWidget* window)
    : document_(document), window_(window),
      record_(recordFolder().filePath(QUuid::createUuid().toString(QUuid::Id128) + ".json")),
      lock_(record_ + ".lock") {
    lock_.tryLock();
    connect(&document_, &Document::edited, this, &Recovery::write);
}

Recovery::~Recovery() {
    QFile::remove(record_);
}

void Recovery::setDataFiles(const QStringList& files) {
    if (std::exchange(dataFiles_, files) != files)
        write();
}

// At once, before the edit is computed, since that may be what ends the program. Not by QSaveFile,
// whose wait for the disk would be felt at each edit.
void Recovery::write() {
    const QByteArray text = QJsonDocument(QJsonObject{{"workbook", qt(document_.workbook().text())},
                                                      {"saved", qt(document_.saved().text())},
                                                      {"path", document_.path()},
                                                      {"folder", qt(document_.folder().string())},
                                                      {"files", QJsonArray::fromStringList(dataFiles_)}})
                                .toJson(QJsonDocument::Compact);
    QFile file(record_ + ".part");
    std::error_code failure;
    if (file.open(QIODevice::WriteOnly) && file.write(text) == text.size() && file.flush())
        std::filesystem::rename(file.filesystemFileName(), record_.toStdString(), failure);
    if (failure || file.error() != QFile::NoError) {
        emit failed(tr("Changes cannot be kept for recovery: %1")
                        .arg(failure ? qt(failure.message()) : file.errorString()));
        file.remove();
    }
}

void Recovery::resume(const QString& record) {
    const QJsonObject kept = read(record);
    const auto text = [&](const char* key) { return kept[key].toString().toStdString(); };
    document_.reset(Workbook::fromText(text("saved")), kept["path"].toString());
    const Workbook workbook = Workbook::fromText(text("workbook"));
    document_.edit(tr("Recover"),
                   text("folder") == document_.folder() ? workbook
                                                        : moved(workbook, text("folder"), document_.folder()),
                   static_cast<int>(workbook.steps.size()) - 1);
    if (read(record_)["workbook"].toString() == qt(document_.workbook().text()))
        QFile::remove(record);
    QFile::remove(record + ".lock");
    emit dataFilesRecovered(kept["files"].toVariant().toStringList());
}

void Recovery::offerAbandoned() {
    for (const QFileInfo& record : recordFolder().entryInfoList({"*.json"}, QDir::Files, QDir::Time)) {
        QLockFile owner(record.filePath() + ".lock");
        owner.setStaleLockTime(0); // only the death of its process frees it
        if (!owner.tryLock())
            continue;
        const QJsonObject kept = read(record.filePath());
        if (kept["workbook"] == kept["saved"]) {
            QFile::remove(record.filePath());
            continue;
        }
        const QString path = kept["path"].toString();
        QMessageBox box(QMessageBox::Question, {}, {}, QMessageBox::Discard, window_);
        box.setTextFormat(Qt::PlainText);
        box.setText(tr("Tensorscope ended unexpectedly, with unsaved changes to %1 from %2.")
                        .arg(path.isEmpty() ? tr("an untitled workbook") : path,
                             QLocale().toString(record.lastModified(), QLocale::ShortFormat)));
        box.setDetailedText(kept["workbook"].toString());
        QPushButton* recover = box.addButton(tr("Recover"), QMessageBox::AcceptRole);
        box.setEscapeButton(box.addButton(tr("Later"), QMessageBox::RejectRole));
        box.setDefaultButton(recover);
        if (box.exec() == QMessageBox::Discard)
            QFile::remove(record.filePath());
        if (box.clickedButton() == recover) {
            owner.unlock();
            resume(record.filePath());
            return;
        }
    }
}

} // namespace tensorscope
