#pragma once

#include "engine/io/file_version.h"
#include "widgets/files/address.h"

#include <QFrame>
#include <QSet>

class QBoxLayout;
class QLabel;
class QLineEdit;
class QTreeView;

namespace tensorscope {

class FileModel;

/// The open data files, with a search field.
class FileTree : public QFrame {
    Q_OBJECT

public:
    FileTree();

    /// Opens the file, or reads it again, and chooses the key. Without a key, a file that holds
    /// only one tensor chooses that.
    void open(const Address& address);
    /// Opens a file without choosing anything in it.
    void add(const QString& file);
    /// Lists the files again, or only those that have changed, and keeps what is expanded and chosen.
    void reload(bool onlyChanged);
    /// Moves the selection there without a signal, once its groups are listed.
    void mark(const Address& address);
    void clearSelection();

    QStringList files() const;
    /// The selection; else the last file. Its file is empty if none is open.
    Address current() const;
    /// For the buttons beside the title, and the context menu.
    void setActions(QAction* audit, QAction* compare, QAction* close);
    void closeCurrent();
    void focusSearch();

Q_SIGNALS:
    /// A group, a file or any other object.
    void chosen(const Address& address);
    void failed(const QString& message);
    void stepRequested(const Address& address);
    void filesChanged();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void follow(const QModelIndex& group);
    void selectQuietly(const QModelIndex& index);
    void updateControls();
    QModelIndex selected() const;
    void addSelected();

    FileModel* model_;
    QTreeView* tree_;
    QLineEdit* search_;
    QLabel* hint_;
    QAction* add_;
    QBoxLayout* heading_;
    /// To be selected when it arrives.
    std::optional<Address> wanted_;
    /// A file that was just opened, whose only tensor would be chosen.
    QString opening_;
    QSet<QString> expanded_;
    bool isQuiet_ = false;
};

} // namespace tensorscope
