#pragma once

#include <QDialog>
#include <QPointer>

class QLineEdit;
class QMenu;
class QMenuBar;
class QTreeWidget;
class QTreeWidgetItem;

namespace tensorscope {

/// Finds any entry of the menus by its words, and runs it.
class CommandPalette : public QDialog {
    Q_OBJECT

public:
    CommandPalette(const QMenuBar& menus, QWidget* parent);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addCommands(QMenu& menu, const QString& path);
    void search(const QString& words);
    void run(QTreeWidgetItem* item);

    QLineEdit* search_;
    QTreeWidget* list_;
    QList<QPointer<QAction>> actions_;
};

} // namespace tensorscope
