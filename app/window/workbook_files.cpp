#include "app/window/workbook_files.h"

#include "app/window/document.h"
#include "widgets/common/labels.h"

#include <QFileDialog>
#include <QMessageBox>

namespace tensorscope {

void showFailure(QWidget* window, const QString& message) {
    auto* box = new QMessageBox(QMessageBox::Warning, {}, {}, QMessageBox::Ok, window);
    box->setTextFormat(Qt::PlainText);
    box->setText(capitalized(message));
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

void reportingFailure(QWidget* window, const std::function<void()>& action) {
    try {
        action();
    } catch (const Error& error) {
        showFailure(window, error.what());
    }
}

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
    return document_.path().endsWith(".tensors", Qt::CaseInsensitive) ? saveTo(document_.path()) : saveAs();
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

bool WorkbookFiles::mayDiscard() {
    if (document_.history().isClean())
        return true;
    const auto answer = QMessageBox::question(window_, {}, tr("Save the changes to this workbook?"),
                                              QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

} // namespace tensorscope
