#include "app/window/action_registry.h"

#include "widgets/common/labels.h"

#include <QAbstractButton>
#include <QActionGroup>
#include <QMenu>
#include <QMetaEnum>
#include <QSettings>

#include <utility>

namespace tensorscope {

QAction* ActionRegistry::make(QMenu* menu, const QString& text, const QKeySequence& shortcut,
                              const Run& run) {
    auto* action = new QAction(text, &window_);
    action->setShortcut(shortcut);
    action->setIconText(withoutMnemonic(text));
    QObject::connect(action, &QAction::triggered, &window_, [this, run] {
        beforeEach_();
        run();
    });
    menu->addAction(action);
    window_.addAction(action);
    return action;
}

QAction* ActionRegistry::add(QMenu* menu, ActionId id, const QString& text, const QKeySequence& shortcut,
                             const Run& run) {
    QAction* action = make(menu, text, shortcut, run);
    QString name = QMetaEnum::fromType<Id>().valueToKey(std::to_underlying(id)); // buttons are named after it
    name[0] = name[0].toLower();
    action->setObjectName(name);
    return byId_[id] = action;
}

void ActionRegistry::addButtonPress(QMenu* menu, const char* button, const QString& text,
                                    const QKeySequence& shortcut) {
    const auto inSight = [this, button]() -> QAbstractButton* {
        for (QAbstractButton* each : window_.findChildren<QAbstractButton*>(button))
            if (each->isVisible() && each->isEnabled())
                return each;
        return nullptr;
    };
    QAction* action = make(menu, text, shortcut, [inSight] {
        if (QAbstractButton* found = inSight())
            found->click();
    });
    QObject::connect(menu, &QMenu::aboutToShow, action, [=] { action->setEnabled(inSight() != nullptr); });
    QObject::connect(menu, &QMenu::aboutToHide, action, [=] { action->setEnabled(true); }); // for its keys
}

void ActionRegistry::addChoices(QMenu* menu, const char* setting, const QStringList& names,
                                const std::function<void(int)>& apply) {
    auto* group = new QActionGroup(menu);
    for (int choice = 0; choice < names.size(); ++choice) {
        QAction* action = group->addAction(make(menu, names[choice], {}, [=] {
            QSettings().setValue(setting, choice);
            apply(choice);
        }));
        action->setObjectName(setting);
        action->setCheckable(true);
        action->setChecked(QSettings().value(setting).toInt() == choice);
    }
}

void ActionRegistry::clear() {
    qDeleteAll(window_.findChildren<QAction*>(Qt::FindDirectChildrenOnly));
    byId_.clear();
}

void ActionRegistry::setEnabled(std::initializer_list<ActionId> ids, bool enabled) const {
    for (const ActionId id : ids)
        byId_.at(id)->setEnabled(enabled);
}

} // namespace tensorscope
