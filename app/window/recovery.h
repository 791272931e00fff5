#pragma once

#include <QLockFile>
#include <QObject>

class QWidget;

namespace tensorscope {

class Document;

/// Keeps a record of the document on disk from each edit on, and removes it when the window closes. A
/// record that is left behind tells of a crash or a kill.
class Recovery : public QObject {
    Q_OBJECT

public:
    Recovery(Document& document, QWidget* window);
    ~Recovery() override;

    const QString& record() const { return record_; }
    /// Those that are open for browsing.
    void setDataFiles(const QStringList& files);

    /// Goes on from the record of a window that is gone.
    void resume(const QString& record);
    /// Asks about the unsaved work of such windows, newest first, until some is taken up.
    void offerAbandoned();

Q_SIGNALS:
    void dataFilesRecovered(const QStringList& files);
    void failed(const QString& message);

private:
    void write();

    Document& document_;
    QWidget* window_;
    QStringList dataFiles_;
    QString record_;
    QLockFile lock_;
};

} // namespace tensorscope
