#include "widgets/pages/slice_bar.h"

#include "widgets/common/labels.h"
#include "widgets/pages/scroller.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QEvent>
#include <QLabel>
#include <QLineEdit>
#include <QScrollArea>
#include <QSlider>
#include <QTimer>
#include <QToolButton>

#include <algorithm>

namespace tensorscope {
namespace {

QWidget* rowOf(std::initializer_list<QWidget*> parts) {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins(0, 0, 0, 0);
    for (QWidget* part : parts)
        layout->addWidget(part, part == parts.begin()[1] ? 1 : 0);
    return row;
}

} // namespace

SliceBar::SliceBar() {
    (new QVBoxLayout(this))->setContentsMargins(0, 0, 0, 0);
}

void SliceBar::setPlane(const Plane& plane, const std::optional<Shape>& cell) {
    const Plane before = std::exchange(plane_, plane);
    const Shape& shape = plane.whole.shape();
    const bool isEqual = before.whole.node && before.whole.shape() == shape;
    const bool hasGrown = before.whole.node && before.name == plane.name &&
                          std::ranges::equal(before.whole.shape(), shape, std::less_equal{});
    if (isEqual || hasGrown)
        std::tie(plane_.position, plane_.rowAxis, plane_.columnAxis) =
            std::tie(before.position, before.rowAxis, before.columnAxis);
    plane_.position = cell.value_or(plane_.position);
    const bool keepsControls =
        isEqual || (hasGrown && std::ranges::equal(before.whole.shape(), shape, [](Index old, Index now) {
                        return old > 1 || old == now;
                    }));
    if (!keepsControls || plane.axes != before.axes || plane_.coordinates(0, 0) != before.coordinates(0, 0))
        rebuild();
    else if (!isEqual)
        emit grown();
}

void SliceBar::setWholeAxis(Index axis) {
    wholeAxis_ = axis;
    for (const auto& [own, row] : positions_)
        row->setEnabled(own != axis);
}

void SliceBar::pause() {
    for (QToolButton* play : findChildren<QToolButton*>())
        play->setChecked(false);
}

void SliceBar::changeEvent(QEvent* event) {
    // The labels hold the theme's axis colours.
    if (event->type() == QEvent::PaletteChange && content_ != nullptr)
        QMetaObject::invokeMethod(this, &SliceBar::rebuild, Qt::QueuedConnection);
}

void SliceBar::rebuild() {
    if (content_ != nullptr) {
        pause();
        disconnect(this, &SliceBar::grown, nullptr, nullptr);
        content_->hide();
        content_->deleteLater(); // one of its controls may be the caller
    }
    positions_.clear();
    auto* scroller = new QScrollArea;
    auto* controls = new QWidget;
    controls->setObjectName("content");
    content_ = scroller;
    layout()->addWidget(scroller);
    auto* grid = new QGridLayout(controls);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setHorizontalSpacing(20);
    scroller->setWidget(controls);
    scroller->setWidgetResizable(true);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    if (plane_.whole.rank() <= 2)
        return;
    grid->addWidget(axisChooser(tr("Rows"), &Plane::rowAxis, &Plane::columnAxis), 0, 0);
    grid->addWidget(axisChooser(tr("Columns"), &Plane::columnAxis, &Plane::rowAxis), 0, 1);
    int place = 2;
    for (Index axis = 0; axis < plane_.whole.rank(); ++axis) {
        if (axis != plane_.rowAxis && axis != plane_.columnAxis && plane_.whole.shape()[axis] > 1) {
            grid->addWidget(positions_[axis] = positionChooser(axis), place / 2, place % 2);
            ++place;
        }
    }
    setWholeAxis(wholeAxis_);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
    constexpr int mostLines = 4;
    const int lineHeight = grid->itemAt(0)->widget()->sizeHint().height() + grid->verticalSpacing();
    scroller->setFixedHeight(std::min(grid->rowCount(), mostLines) * lineHeight);
}

QWidget* SliceBar::axisChooser(const QString& name, Index Plane::* chosen, Index Plane::* other) {
    auto* box = new QComboBox;
    box->setAccessibleName(name);
    box->addItems(QStringList(plane_.whole.rank()));
    const auto showLengths = [box, this] {
        for (int axis = 0; axis < box->count(); ++axis)
            box->setItemText(
                axis, tr("%1, of %2")
                          .arg(axisName(plane_.axes, axis), QString::number(plane_.whole.shape()[axis])));
    };
    showLengths();
    connect(this, &SliceBar::grown, box, showLengths);
    box->setCurrentIndex(static_cast<int>(plane_.*chosen));
    connect(box, &QComboBox::activated, this, [=, this](int axis) {
        if (plane_.*other == axis)
            plane_.*other = plane_.*chosen;
        plane_.*chosen = axis;
        rebuild();
        emit changed();
    });
    return rowOf({makeLabel(name), box});
}

QWidget* SliceBar::playButton(Scroller& scroller, Index axis) {
    // A pass takes about four seconds, at no more than 40 slices a second.
    const auto interval =
        std::chrono::milliseconds(std::clamp<Index>(4000 / plane_.whole.shape()[axis], 25, 500));
    auto* button = new QToolButton;
    button->setObjectName("play");
    button->setText(tr("Play"));
    button->setCheckable(true);
    auto* clock = new QTimer(button);
    clock->setTimerType(Qt::PreciseTimer);
    connect(button, &QToolButton::toggled, clock, [=](bool plays) {
        button->setText(plays ? tr("Pause") : tr("Play"));
        plays ? clock->start(interval) : clock->stop();
    });
    connect(clock, &QTimer::timeout, this, [=, this, &scroller] {
        using namespace std::chrono_literals;
        const bool waits = isBusy_ && isBusy_();
        clock->start(waits ? 2ms : interval);
        if (!waits)
            scroller.moveTo((scroller.first() + 1) % plane_.whole.shape()[axis]);
    });
    return button;
}

QWidget* SliceBar::positionChooser(Index axis) {
    QLabel* label = makeLabel(axisName(plane_.axes, axis));
    label->setStyleSheet("color: " + plane_.colorOf(axis).name());
    auto* slider = new QSlider(Qt::Horizontal);
    auto* number = new QLineEdit(QString::number(plane_.position[axis]));
    slider->setObjectName(label->text());
    slider->setAccessibleName(label->text());
    number->setAccessibleName(tr("Position on axis %1").arg(axis));

    auto* scroller = new Scroller(slider);
    const auto fitExtent = [=, this] {
        const Index extent = plane_.whole.shape()[axis];
        number->setFixedWidth(number->fontMetrics().horizontalAdvance(QString::number(extent) + "0") + 20);
        scroller->setRange(extent, 1);
    };
    fitExtent();
    connect(this, &SliceBar::grown, scroller, fitExtent);
    scroller->moveTo(plane_.position[axis]);
    connect(scroller, &Scroller::moved, this, [=, this] {
        plane_.position[axis] = scroller->first();
        number->setText(QString::number(scroller->first()));
        emit changed();
    });
    connect(number, &QLineEdit::editingFinished, scroller, [=, this] {
        bool valid = false;
        if (const Index wanted = number->text().toLongLong(&valid); valid)
            scroller->moveTo(wanted < 0 ? wanted + plane_.whole.shape()[axis] : wanted);
        number->setText(QString::number(scroller->first()));
    });
    return rowOf({label, slider, number, playButton(*scroller, axis)});
}

} // namespace tensorscope
