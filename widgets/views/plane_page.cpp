#include "widgets/views/plane_page.h"

#include "engine/explain/explanation.h"
#include "widgets/common/labels.h"
#include "widgets/drawing/scene.h"
#include "widgets/views/heatmap.h"
#include "widgets/views/slice_bar.h"
#include "widgets/views/values_grid.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>

namespace tensorscope {

PlanePage::PlanePage()
    : slice_(new SliceBar), legend_(makeLabel()), grid_(new ValuesGrid), heatmap_(new Heatmap),
      footer_(makeLabel({}, LabelRole::Muted)) {
    legend_->setTextFormat(Qt::RichText);
    legend_->setMinimumWidth(1);
    footer_->setObjectName("footer");
    footer_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    footer_->setAlignment(Qt::AlignBottom);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->addWidget(slice_);
    column->addWidget(legend_);
    column->addWidget(grid_, 1);
    column->addWidget(heatmap_, 1);
    column->addWidget(footer_);

    connect(slice_, &SliceBar::changed, this, [this] {
        showPlane();
        if (selection_) {
            const auto [row, column] = slice_->plane().placeOf(*selection_);
            select(row, column);
        }
    });
    connect(grid_, &ValuesGrid::edited, this, &ViewPage::cellEdited);
    connect(grid_, &ValuesGrid::chosen, this, &PlanePage::select);
    connect(heatmap_, &Heatmap::chosen, this, &PlanePage::select);
    connect(grid_, &ValuesGrid::described, footer_, &QLabel::setText);
    connect(heatmap_, &Heatmap::described, footer_, &QLabel::setText);
}

void PlanePage::present(const Subject& subject, const Selection& selection) {
    isEditable_ = subject.isEditable && subject.value.is<Tensor>();
    selection_ = selection;
    grid_->setVisible(!isPicture_);
    heatmap_->setVisible(isPicture_);
    setFocusProxy(isPicture_ ? static_cast<QWidget*>(heatmap_) : grid_);
    if (isPicture_)
        grid_->stop();
    else
        heatmap_->clear();
    slice_->setVisible(subject.value.shape().size() > 2);
    // Reserved, so that the view does not jump as the text under it changes.
    footer_->setMinimumHeight(fontMetrics().lineSpacing() * (isPicture_ ? 2 : 1));
    footer_->clear();
    slice_->setTensor(subject.name, cellsOf(subject.value), subject.axes(), selection);
    showPlane();
}

void PlanePage::showPlane() {
    const Plane& plane = slice_->plane();
    const std::optional<Plane::Place> place =
        selection_ ? std::optional(plane.placeOf(*selection_)) : std::nullopt;
    legend_->setText(plane.legend());
    legend_->setVisible(!legend_->text().isEmpty());
    if (isPicture_)
        heatmap_->setPlane(plane, place);
    else
        grid_->setPlane(plane, place, isEditable_);
}

void PlanePage::select(Index row, Index column) {
    selection_ = slice_->plane().coordinates(row, column);
    emit selected(selection_);
}

void PlanePage::stop() {
    grid_->stop();
    heatmap_->clear();
}

Figure PlanePage::figure() const {
    const Figure body = isPicture_ ? heatmap_->figure() : grid_->figure();
    const Scene title = textScene({{{{slice_->plane().title(), {}, true}}, Face::Code}}, 1e6);
    const Scene caption = textScene({{{{footer_->text()}}}}, std::max(body.size.width(), 300.0));
    return {{std::max({title.size().width(), body.size.width(), caption.size().width()}),
             title.size().height() + body.size.height() + caption.size().height() + 4},
            [=](QPainter& painter) {
                title.paint(painter);
                painter.translate(0, title.size().height());
                body.paint(painter);
                painter.translate(0, body.size.height() + 4);
                caption.paint(painter);
            }};
}

} // namespace tensorscope
