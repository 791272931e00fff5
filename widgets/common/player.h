#pragma once

#include "engine/tensor/layout.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QToolButton;

namespace tensorscope {

/// Back, play and forward, over numbered positions.
class Player : public QWidget {
    Q_OBJECT

public:
    Player();

    /// Emits no signal.
    void setPosition(Index position, Index count);
    Index position() const { return position_; }
    void pause();
    void stepBy(Index change);

Q_SIGNALS:
    void moved(Index position);

private:
    void moveTo(Index position);
    void toggle();

    Index position_ = 0;
    Index count_ = 0;
    QToolButton* play_;
    QLabel* progress_;
    QTimer clock_;
};

} // namespace tensorscope
