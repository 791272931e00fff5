#pragma once

#include "engine/io/data_file.h"

#include <QFrame>

class QLabel;
class QToolButton;
class QTreeWidget;
class QTreeWidgetItem;

namespace tensorscope {

/// A tensor in a file.
struct Address {
    QString file;
    QString key;

    /// Takes FILE or FILE::KEY.
    static Address parse(const QString& text);
    /// A name for a variable that holds it; perhaps not yet a valid one.
    QString name() const;
    /// The `load(…)` that gives it, in a workbook that lies in `folder`.
    std::string loadCall(const std::filesystem::path& folder) const;
};

/// The open data files. Groups are listed in the background, when they are expanded.
class FileTree : public QFrame {
    Q_OBJECT

public:
    FileTree();

    /// Opens the file, or reads it again, and chooses the key. Without a key, a file that holds
    /// only one tensor chooses that.
    void open(const Address& address) { show(address, true); }
    /// Lists every file again, keeping the chosen dataset.
    void reload();
    void clearSelection();
    bool isEmpty() const;

Q_SIGNALS:
    void previewRequested(const Address& address);
    /// For what is no tensor, or cannot be read.
    void noticeRequested(const QString& text, bool isError);
    void stepRequested(const Address& address);

private:
    void show(const Address& address, bool takesOver);
    void list(QTreeWidgetItem* group, const QString& wantedKey = {});
    void fill(QTreeWidgetItem* group, const std::vector<Entry>& entries, const QString& wantedKey);
    void showCurrent();
    void addCurrent();
    void closeCurrent();

    QTreeWidget* tree_;
    QToolButton* add_;
    QLabel* hint_;
};

} // namespace tensorscope
