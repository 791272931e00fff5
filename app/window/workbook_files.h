#pragma once

#include <QObject>

class QWidget;

namespace tensorscope {

class Document;
struct Workbook;

/// Opens and saves the document, asking before anything would be lost.
class WorkbookFiles : public QObject {
    Q_OBJECT

public:
    WorkbookFiles(Document& document, QWidget* window);

    static bool isWorkbook(const QString& path);

    void startNew();
    void open(const QString& path);
    void openLesson(const Workbook& lesson);
    bool save();
    bool saveAs();
    /// Asks where a data file has gone, and rewrites the steps that name it so.
    void locate(const std::string& written);
    /// Offers to save any changes. False if the user cancels.
    bool mayDiscard();

private:
    bool saveTo(const QString& path);

    Document& document_;
    QWidget* window_;
};

/// Tells the user why something could not be done.
void showFailure(QWidget* window, const QString& message);
void showReport(QWidget* window, const QString& text);
/// Runs `action`, and shows its error instead of throwing it.
void reportingFailure(QWidget* window, const std::function<void()>& action);

} // namespace tensorscope
