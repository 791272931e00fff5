#include "widgets/common/player.h"

#include "widgets/common/labels.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace tensorscope {

Player::Player() : progress_(makeLabel({}, LabelRole::Muted)) {
    using namespace std::chrono_literals;
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(2);
    row->setSizeConstraint(QLayout::SetFixedSize);
    const auto addButton = [&](const char* name, const QString& text, const std::function<void()>& run) {
        auto* button = new QToolButton;
        button->setObjectName(name);
        button->setText(text);
        connect(button, &QToolButton::clicked, this, run);
        row->addWidget(button);
        return button;
    };
    addButton("back", tr("‹ Back"), [this] { stepBy(-1); });
    play_ = addButton("play", {}, [this] { toggle(); });
    addButton("forward", tr("Forward ›"), [this] { stepBy(1); });
    progress_->setWordWrap(false);
    progress_->setMinimumWidth(0);
    row->addSpacing(8);
    row->addWidget(progress_);
    clock_.setInterval(900ms);
    connect(&clock_, &QTimer::timeout, this, [this] {
        moveTo(position_ + 1);
        if (position_ + 1 >= count_)
            pause();
    });
    pause();
}

void Player::setPosition(Index position, Index count) {
    position_ = position;
    count_ = count;
    setEnabled(count > 1);
    progress_->setText(count > 0 ? QString("%1 / %2").arg(position + 1).arg(count) : QString());
}

void Player::pause() {
    clock_.stop();
    play_->setText(tr("Play"));
}

void Player::stepBy(Index change) {
    pause();
    moveTo(position_ + change);
}

void Player::toggle() {
    if (clock_.isActive()) {
        pause();
        return;
    }
    play_->setText(tr("Pause"));
    clock_.start();
    moveTo(position_ + 1 < count_ ? position_ + 1 : 0);
}

void Player::moveTo(Index position) {
    if (position < 0 || position >= count_)
        return;
    setPosition(position, count_);
    emit moved(position);
}

} // namespace tensorscope
