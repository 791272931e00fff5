#pragma once

#include <QFrame>

namespace tensorscope {

/// What the window shows while there is nothing else: a button for each way to begin.
class WelcomePage : public QFrame {
    Q_OBJECT

public:
    explicit WelcomePage(const QList<QAction*>& actions);
};

} // namespace tensorscope
