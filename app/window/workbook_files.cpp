#include "app/window/workbook_files.h"

#include "app/window/document.h"
#include "app/window/messages.h"
#include "engine/workbook/file_references.h"
#include "widgets/common/labels.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>

namespace tensorscope {

WorkbookFiles::WorkbookFiles(Document& document, QWidget* window) : document_(document), window_(window) {}

bool WorkbookFiles::isWorkbook(const QString& path) {
    return path.endsWith(".tensors", Qt::CaseInsensitive) || path.endsWith(".py", Qt::CaseInsensitive);
}

void WorkbookFiles::startNew() {
    if (mayDiscard())
        document_.reset({}, {});
}

void WorkbookFiles::open(const QString& path) {
    try {
        Workbook::read(path.toStdString()); // a bad file should not first ask about saving
        if (mayDiscard())
            document_.reset(Workbook::read(path.toStdString()), QFileInfo(path).absoluteFilePath());
    } catch (const Error& error) {
        showFailure(window_, error.what());
    }
}

void WorkbookFiles::openLesson(const Workbook& lesson) {
    if (mayDiscard())
        document_.reset(lesson, {});
}

bool WorkbookFiles::save() {
    // A Python script that was opened is never overwritten unasked.
    if (!document_.path().endsWith(".tensors", Qt::CaseInsensitive))
        return saveAs();
    if (!document_.hasChangedOnDisk())
        return saveTo(document_.path());
    QMessageBox box(QMessageBox::Warning, {},
                    tr("Another program has changed this workbook's file since it was opened."),
                    QMessageBox::Cancel, window_);
    const QPushButton* overwrite = box.addButton(tr("Overwrite"), QMessageBox::DestructiveRole);
    QPushButton* elsewhere = box.addButton(tr("Save as…"), QMessageBox::AcceptRole);
    box.setDefaultButton(elsewhere);
    box.exec();
    return box.clickedButton() == overwrite ? saveTo(document_.path())
                                            : box.clickedButton() == elsewhere && saveAs();
}

bool WorkbookFiles::saveAs() {
    const QFileInfo current(document_.path().isEmpty() ? tr("untitled") : document_.path());
    QFileDialog dialog(window_, tr("Save workbook"),
                       current.dir().absoluteFilePath(current.completeBaseName() + ".tensors"),
                       tr("Workbooks (*.tensors)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("tensors");
    return dialog.exec() == QDialog::Accepted && saveTo(dialog.selectedFiles().front());
}

bool WorkbookFiles::saveTo(const QString& path) {
    try {
        document_.saveAs(path);
        return true;
    } catch (const Error& error) {
        showFailure(window_, error.what());
        return false;
    }
}

void WorkbookFiles::locate(const std::string& written) {
    const QString found = QFileDialog::getOpenFileName(
        window_, tr("Locate %1").arg(QFileInfo(qt(written)).fileName()), qt(document_.folder().string()));
    if (!found.isEmpty())
        reportingFailure(window_, [&] {
            document_.edit(tr("Locate file"),
                           relocated(document_.workbook(), written,
                                     pathLiteral(found.toStdString(), document_.folder())),
                           document_.selected());
        });
}

bool WorkbookFiles::mayDiscard() {
    if (document_.history().isClean())
        return true;
    const auto answer = QMessageBox::question(window_, {}, tr("Save the changes to this workbook?"),
                                              QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

} // namespace tensorscope
