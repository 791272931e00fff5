#pragma once

#include "engine/tensor/layout.h"

#include <QObject>

class QAbstractSlider;

namespace tensorscope {

/// A 64-bit position behind a scroll bar or slider, whose own range is only an int.
class Scroller : public QObject {
    Q_OBJECT

public:
    explicit Scroller(QAbstractSlider* bar);

    /// `visible` of `total` items show at a time.
    void setRange(Index total, Index visible);
    Index first() const { return first_; }
    Index visible() const { return visible_; }
    void moveTo(Index first);
    void reveal(Index item);

Q_SIGNALS:
    void moved();

private:
    Index last() const { return std::max<Index>(total_ - visible_, 0); }
    void followBar(int action);
    void updateBar();

    QAbstractSlider* bar_;
    Index total_ = 0;
    Index visible_ = 1;
    Index first_ = 0;
};

} // namespace tensorscope
