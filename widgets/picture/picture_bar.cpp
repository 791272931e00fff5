#include "widgets/picture/picture_bar.h"

#include "widgets/common/labels.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QToolButton>

namespace tensorscope {

PictureBar::PictureBar() : hold_(new QCheckBox(tr("Hold"))) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(4);
    const auto addChoice = [&](const char* name, const QString& label, const QStringList& choices) {
        auto* box = new QComboBox;
        box->setObjectName(name);
        box->setAccessibleName(label);
        box->setToolTip(label);
        box->addItems(choices);
        box->setMinimumWidth(1);
        connect(box, &QComboBox::activated, this, &PictureBar::changed);
        row->addWidget(box);
        return box;
    };
    form_ = addChoice("form", tr("Kind of picture"), {tr("Heatmap"), tr("Lines"), "RGB"});
    scale_ = addChoice("scale", tr("Scale"), {tr("Auto"), tr("Linear"), tr("Centred"), tr("Log")});
    part_ =
        addChoice("part", tr("Part of a complex number"), {tr("Abs"), tr("Phase"), tr("Real"), tr("Imag")});
    for (QLineEdit*& end : ends_) {
        end = new QLineEdit;
        end->setObjectName(&end == ends_.data() ? "low" : "high");
        end->setAccessibleName(&end == ends_.data() ? tr("Low end of the scale")
                                                    : tr("High end of the scale"));
        end->setToolTip(end->accessibleName());
        end->setMaximumWidth(fontMetrics().horizontalAdvance("-0.0000e-000"));
        connect(end, &QLineEdit::editingFinished, this, &PictureBar::applyTypedRange);
        row->addWidget(end, 1);
    }
    hold_->setObjectName("hold");
    hold_->setToolTip(tr("Keep this range for all slices"));
    connect(hold_, &QCheckBox::clicked, this, &PictureBar::changed);
    row->addWidget(hold_);
    row->addStretch();
    for (const auto& [text, label, factor] : {std::tuple{QString("−"), tr("Zoom out"), 0.5},
                                              {"+", tr("Zoom in"), 2.0},
                                              {tr("Fit"), tr("Show all"), 0.0}}) {
        auto* button = new QToolButton;
        button->setText(text);
        button->setObjectName(factor > 1 ? "zoomIn" : factor > 0 ? "zoomOut" : "fit");
        button->setAccessibleName(label);
        button->setToolTip(label);
        button->setStyleSheet("padding: 5px 2px");
        connect(button, &QToolButton::clicked, this, [this, by = factor] { emit zoomRequested(by); });
        row->addWidget(button);
    }
}

void PictureBar::setPlane(const Plane& plane, bool isNewTensor) {
    using enum PictureStyle::Form;
    const Shape extent = plane.view().shape();
    const bool hasChannels = plane.channelAxis() >= 0;
    const bool isImage = hasChannels && plane.channelAxis() == plane.whole.rank() - 1;
    if (isNewTensor)
        hold_->setChecked(false);
    const bool keepsForm = !isNewTensor && (hasChannels || chosenStyle().form != Rgb);
    const int form = keepsForm ? form_->currentIndex()
                               : static_cast<int>(isImage                                ? Rgb
                                                  : (extent[0] == 1) != (extent[1] == 1) ? Lines
                                                                                         : Heatmap);
    form_->removeItem(static_cast<int>(Rgb));
    if (hasChannels)
        form_->addItem("RGB");
    form_->setCurrentIndex(form);
    part_->setVisible(kindOf(plane.whole.dtype()) == Kind::Complex);
}

void PictureBar::showRange(PictureStyle::Range range) {
    range_ = range;
    for (std::size_t i = 0; i < ends_.size(); ++i) {
        if (!ends_[i]->isModified()) {
            ends_[i]->setText(
                numberWithin(i == 0 ? range.first : range.second, range.second - range.first, 4));
            ends_[i]->setCursorPosition(0);
        }
    }
}

void PictureBar::applyTypedRange() {
    PictureStyle::Range typed = range_;
    bool isValid = false;
    for (std::size_t i = 0; i < ends_.size(); ++i)
        if (ends_[i]->isModified())
            (i == 0 ? typed.first : typed.second) = ends_[i]->text().replace(',', '.').toDouble(&isValid);
    for (QLineEdit* end : ends_)
        end->setModified(false);
    isValid = isValid && std::isfinite(typed.first) && std::isfinite(typed.second);
    showRange(isValid ? PictureStyle::Range(std::minmax(typed.first, typed.second)) : range_);
    if (isValid) {
        // Auto would widen the range to centre it.
        if (chosenStyle().scale == ColorScale::Kind::Automatic && range_.first < 0 && range_.second > 0 &&
            range_.first != -range_.second)
            scale_->setCurrentIndex(static_cast<int>(ColorScale::Kind::Linear));
        hold_->setChecked(true);
        emit changed();
    }
}

PictureStyle PictureBar::chosenStyle() const {
    return {static_cast<PictureStyle::Form>(form_->currentIndex()),
            static_cast<ColorScale::Kind>(scale_->currentIndex()),
            static_cast<PictureStyle::ComplexPart>(part_->currentIndex()),
            hold_->isChecked() ? std::optional(range_) : std::nullopt};
}

} // namespace tensorscope
