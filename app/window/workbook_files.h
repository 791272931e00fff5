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

} // namespace tensorscope
