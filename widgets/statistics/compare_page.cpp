#include "widgets/statistics/compare_page.h"

#include "engine/explain/explanation.h"
#include "engine/ops/building_blocks.h"
#include "widgets/common/labels.h"
#include "widgets/pages/slice_bar.h"
#include "widgets/picture/picture_canvas.h"

#include <QGridLayout>
#include <QLabel>

namespace tensorscope {
namespace {

/// In a dtype in which it neither wraps around nor is rounded away.
View differenceOf(const View& a, const View& b) {
    if (isInexact(a.dtype()) || isInexact(b.dtype()) || a.dtype() != b.dtype() || itemSize(a.dtype()) < 8)
        return applyOp("subtract", castTo(b, doubleType(b.dtype())), castTo(a, doubleType(a.dtype())));
    const auto gap = [](const View& from, const View& to) {
        return castTo(castTo(applyOp("subtract", to, from), DType::UInt64), DType::Float64);
    };
    return selected(applyOp("less", b, a), applyOp("negative", gap(b, a)), gap(a, b));
}

} // namespace

ComparePage::ComparePage() : summary_(makeLabel({}, LabelRole::Muted)), slice_(new SliceBar) {
    summary_->setObjectName("comparison");
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->addWidget(summary_, 0, 0, 1, 3);
    grid->addWidget(slice_, 1, 0, 1, 3);
    grid->setRowStretch(3, 1);
    for (int i = 0; i < 3; ++i) {
        grid->addWidget(makeLabel(capitalized(sideName(i)), LabelRole::Title), 2, i, Qt::AlignHCenter);
        grid->addWidget(canvases_[i] = new PictureCanvas, 3, i);
        grid->addWidget(titles_[i] = makeLabel({}, LabelRole::Muted), 4, i);
        grid->setColumnStretch(i, 1);
        titles_[i]->setAlignment(Qt::AlignTop);
        titles_[i]->setFixedHeight(2 * fontMetrics().lineSpacing());
        connect(canvases_[i], &PictureCanvas::readoutChanged, this,
                [this, i](const QString& text) { titles_[i]->setText(text.trimmed()); });
        connect(canvases_[i], &PictureCanvas::moved, this, [this, i] {
            for (PictureCanvas* other : canvases_)
                if (other != canvases_[i])
                    other->follow(canvases_[i]->viewport());
        });
        connect(canvases_[i], &PictureCanvas::chosen, this, [this](Index row, Index column) {
            selection_ = slice_->plane().coordinates(row, column);
            showPlanes();
        });
        // The two get one range once each has found its own.
        connect(canvases_[i], &PictureCanvas::shown, this, [this] {
            const std::optional<Picture>& first = canvases_[0]->picture();
            const std::optional<Picture>& second = canvases_[1]->picture();
            if (!range_ && first && second && !canvases_[0]->isBusy() && !canvases_[1]->isBusy()) {
                range_ = {std::min(first->range.first, second->range.first),
                          std::max(first->range.second, second->range.second)};
                QMetaObject::invokeMethod(this, &ComparePage::showPlanes, Qt::QueuedConnection);
            }
        });
    }
    setFocusProxy(canvases_.back());
    connect(slice_, &SliceBar::changed, this, [this] {
        range_.reset();
        showPlanes();
    });
}

QString ComparePage::sideName(int side) {
    return side == 0 ? tr("first") : side == 1 ? tr("second") : tr("difference");
}

void ComparePage::setSecond(const Value& second, const QString& summary) {
    second_ = second;
    summary_->setText(summary);
}

void ComparePage::present(const Subject& subject, const Selection& selection) {
    stop();
    views_ = {cellsOf(subject.value), cellsOf(second_),
              differenceOf(cellsOf(subject.value), cellsOf(second_))};
    selection_ = selection;
    slice_->setVisible(views_[0].rank() > 2);
    slice_->setPlane(Plane::forValue(subject.name, subject.value, subject.axes()), selection);
    showPlanes();
}

void ComparePage::showPlanes() {
    for (int i = 0; i < 3 && views_[0].node; ++i) {
        Plane plane = slice_->plane();
        plane.name = sideName(i);
        plane.whole = views_[i];
        const Shape extent = plane.view().shape();
        const bool isLine = (extent[0] == 1) != (extent[1] == 1);
        canvases_[i]->setPlane(plane, selection_ ? std::optional(plane.placeOf(*selection_)) : std::nullopt,
                               {.form = isLine ? PictureStyle::Form::Lines : PictureStyle::Form::Heatmap,
                                .scale = i == 2 ? ColorScale::Kind::Centred : ColorScale::Kind::Automatic,
                                .range = i == 2 ? std::nullopt : range_});
    }
}

void ComparePage::stop() {
    slice_->pause();
    views_ = {};
    range_.reset();
    for (PictureCanvas* canvas : canvases_)
        canvas->clear();
}

Figure ComparePage::figure() const {
    std::vector<Figure> sides;
    for (std::size_t i = 0; i < canvases_.size(); ++i)
        sides.push_back(captioned(canvases_[i]->figure(), capitalized(sideName(static_cast<int>(i))),
                                  titles_[i]->text()));
    return captioned(besideEachOther(sides), {}, summary_->text());
}

} // namespace tensorscope
