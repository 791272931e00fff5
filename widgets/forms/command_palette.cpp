#include "widgets/forms/command_palette.h"

#include "widgets/common/labels.h"

#include <QApplication>
#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMenuBar>
#include <QTreeWidget>

#include <algorithm>

namespace tensorscope {

CommandPalette::CommandPalette(const QMenuBar& menus, QWidget* parent)
    : QDialog(parent), search_(new QLineEdit), list_(new QTreeWidget) {
    setWindowTitle(tr("Find a command"));
    resize(fontMetrics().averageCharWidth() * 76, fontMetrics().lineSpacing() * 24);
    search_->setObjectName("search");
    search_->setAccessibleName(tr("Search commands"));
    search_->setPlaceholderText(tr("Search commands"));
    search_->installEventFilter(this);
    list_->setAccessibleName(tr("Commands"));
    list_->setColumnCount(2);
    list_->setHeaderHidden(true);
    list_->setRootIsDecorated(false);
    list_->setFocusPolicy(Qt::NoFocus);
    list_->header()->setStretchLastSection(false);
    list_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    list_->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    auto* column = new QVBoxLayout(this);
    column->addWidget(search_);
    column->addWidget(list_);
    column->addWidget(makeLabel(tr("Ops are under Add step."), LabelRole::Muted));

    for (const QAction* entry : menus.actions())
        addCommands(*entry->menu(), withoutMnemonic(entry->text()));
    connect(search_, &QLineEdit::textChanged, this, &CommandPalette::search);
    connect(search_, &QLineEdit::returnPressed, this, [this] { run(list_->currentItem()); });
    connect(list_, &QTreeWidget::itemClicked, this, &CommandPalette::run);
    search({});
}

void CommandPalette::addCommands(QMenu& menu, const QString& path) {
    // Menus fill themselves, and say what applies now, as they open.
    emit menu.aboutToShow();
    for (QAction* action : menu.actions()) {
        const QString title = path + " › " + withoutMnemonic(action->text());
        if (action->menu() != nullptr) {
            addCommands(*action->menu(), title);
        } else if (action->isVisible() && !action->isSeparator()) {
            auto* item =
                new QTreeWidgetItem(list_, {title, action->shortcut().toString(QKeySequence::NativeText)});
            item->setToolTip(0, toolTipOf(action->toolTip()));
            item->setData(0, Qt::UserRole, title + " " + action->toolTip());
            item->setDisabled(!action->isEnabled());
            actions_ << action;
        }
    }
    emit menu.aboutToHide();
}

void CommandPalette::search(const QString& words) {
    QTreeWidgetItem* first = nullptr;
    for (int row = 0; row < list_->topLevelItemCount(); ++row) {
        QTreeWidgetItem* item = list_->topLevelItem(row);
        item->setHidden(!std::ranges::all_of(words.split(' '), [item](const QString& word) {
            return item->data(0, Qt::UserRole).toString().contains(word, Qt::CaseInsensitive);
        }));
        first = first == nullptr && !item->isHidden() && !item->isDisabled() ? item : first;
    }
    list_->setCurrentItem(first);
}

void CommandPalette::run(QTreeWidgetItem* item) {
    const bool applies = item != nullptr && !item->isHidden() && !item->isDisabled();
    QAction* action = applies ? actions_[list_->indexOfTopLevelItem(item)].get() : nullptr;
    if (action == nullptr)
        return;
    accept();
    QMetaObject::invokeMethod(action, &QAction::trigger, Qt::QueuedConnection);
}

bool CommandPalette::eventFilter(QObject* watched, QEvent* event) {
    return movesInList(*event) ? QApplication::sendEvent(list_, event) : QDialog::eventFilter(watched, event);
}

} // namespace tensorscope
