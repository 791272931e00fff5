#include "widgets/memory/layout_sliders.h"

#include "widgets/common/labels.h"
#include "widgets/common/theme.h"

#include <QGridLayout>
#include <QLabel>
#include <QSlider>

namespace tensorscope {

LayoutSliders::LayoutSliders() : grid_(new QGridLayout(this)) {
    grid_->setContentsMargins(0, 0, 0, 0);
    grid_->setVerticalSpacing(2);
    for (const int column : {1, 4})
        grid_->setColumnStretch(column, 1);
}

bool LayoutSliders::suits(const View& view) {
    constexpr Index mostElements = Index{1} << 30;
    return view.rank() <= 6 && view.node->size() > 0 &&
           std::max(view.node->size(), view.size()) <= mostElements;
}

void LayoutSliders::start(const View& view, const AxisLabels& axes) {
    constexpr Index roomyExtent = 8;
    constexpr Index roomyStride = 12;
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
    trial_ = view.layout;
    const Index size = view.node->size();
    const Index bytes = itemSize(view.dtype());
    addSlider(0, 0, tr("offset"), theme().text, trial_.offset, 0, size - 1, bytes);
    for (int axis = 0; axis < view.rank(); ++axis) {
        const QColor color = theme().axis(axes[axis].color);
        const Index reach = std::max(std::abs(trial_.strides[axis]), std::min(size, roomyStride));
        addSlider(axis + 1, 0, QString("shape[%1]").arg(axis), color, trial_.shape[axis], 1,
                  std::max(trial_.shape[axis], roomyExtent), 0);
        addSlider(axis + 1, 3, QString("strides[%1]").arg(axis), color, trial_.strides[axis], -reach, reach,
                  bytes);
    }
}

/// A unit of 0 shows a plain count, and any other bytes.
void LayoutSliders::addSlider(int row, int column, const QString& name, const QColor& color, Index& value,
                              Index lowest, Index highest, Index unit) {
    QLabel* label = makeLabel(name);
    label->setStyleSheet("color: " + color.name());
    QLabel* number = makeLabel();
    number->setMinimumWidth(number->fontMetrics().horizontalAdvance(QString("-%1 B").arg(highest * unit)));
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setObjectName(name);
    slider->setAccessibleName(name);
    slider->setRange(static_cast<int>(lowest), static_cast<int>(highest));
    slider->setPageStep(1);
    slider->setValue(static_cast<int>(value));
    const auto showNumber = [number, unit, &value] {
        number->setText(unit == 0 ? QString::number(value) : QString("%1 B").arg(value * unit));
    };
    showNumber();
    connect(slider, &QSlider::valueChanged, this, [this, showNumber, &value](int position) {
        value = position;
        showNumber();
        emit changed();
    });
    for (QWidget* part : std::initializer_list<QWidget*>{label, slider, number})
        grid_->addWidget(part, row, column++);
}

} // namespace tensorscope
