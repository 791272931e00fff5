#include "widgets/pages/scroller.h"

#include <QAbstractSlider>
#include <QApplication>

namespace tensorscope {
namespace {

constexpr Index mostBarSteps = Index{1} << 30;

Index rescaled(Index value, Index from, Index to) {
    return from == 0 ? 0 : static_cast<Index>(__int128_t{value} * to / from);
}

} // namespace

Scroller::Scroller(QAbstractSlider* bar) : QObject(bar), bar_(bar) {
    connect(bar, &QAbstractSlider::actionTriggered, this, &Scroller::followBar);
}

void Scroller::setRange(Index total, Index visible) {
    total_ = total;
    visible_ = std::max<Index>(visible, 1);
    first_ = std::min(first_, last());
    updateBar();
}

void Scroller::moveTo(Index first) {
    const Index before = std::exchange(first_, std::clamp<Index>(first, 0, last()));
    updateBar();
    if (first_ != before)
        emit moved();
}

void Scroller::reveal(Index item) {
    moveTo(std::clamp(first_, item - visible_ + 1, item));
}

void Scroller::followBar(int action) {
    const bool steps =
        action >= QAbstractSlider::SliderSingleStepAdd && action <= QAbstractSlider::SliderPageStepSub;
    const bool wheel = action == QAbstractSlider::SliderMove && !bar_->isSliderDown();
    // Keys and the wheel move by items even where one step of the bar stands for many.
    const Index change = bar_->sliderPosition() - bar_->value();
    moveTo(steps || wheel ? first_ + change : rescaled(bar_->sliderPosition(), bar_->maximum(), last()));
}

void Scroller::updateBar() {
    const Index steps = std::min(last(), mostBarSteps);
    Index position = rescaled(first_, last(), steps);
    if (first_ > 0 && first_ < last() && steps < last())
        position = std::clamp<Index>(position, visible_, steps - visible_); // leaves room to step either way
    bar_->setRange(0, static_cast<int>(steps));
    bar_->setPageStep(static_cast<int>(std::min(visible_, mostBarSteps)));
    bar_->setValue(static_cast<int>(position));
}

} // namespace tensorscope
