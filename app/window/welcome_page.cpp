#include "app/window/welcome_page.h"

#include "widgets/common/labels.h"

#include <QAction>
#include <QApplication>
#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace tensorscope {

WelcomePage::WelcomePage(const QList<QAction*>& actions) {
    constexpr int iconSide = 72;
    auto* icon = new QLabel;
    icon->setPixmap(QApplication::windowIcon().pixmap(QSize(iconSide, iconSide), devicePixelRatioF()));
    QLabel* title = makeLabel("Tensorscope", LabelRole::Title);
    title->setStyleSheet(QString("font-size: %1pt").arg(font().pointSizeF() * 2));
    QLabel* pitch = makeLabel(tr("Build a tensor, see how it lies in memory, chain ops on it,\nand look "
                                 "inside HDF5 files of any size."),
                              LabelRole::Muted);

    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    for (QAction* action : actions) {
        auto* button = new QPushButton(action->iconText());
        button->setObjectName(action->objectName() + "Button");
        button->setDefault(action == actions.front());
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        buttons->addWidget(button);
    }
    buttons->addStretch();

    const PanelLayout panel(this);
    panel.body->addStretch(2);
    for (QLabel* label : {icon, title, pitch}) {
        label->setAlignment(Qt::AlignCenter);
        panel.body->addWidget(label);
    }
    panel.body->addSpacing(16);
    panel.body->addLayout(buttons);
    panel.body->addStretch(3);
}

} // namespace tensorscope
