#include "widgets/pages/diagram_page.h"

#include "widgets/common/labels.h"

#include <QBoxLayout>
#include <QKeyEvent>

namespace tensorscope {

DiagramPage::DiagramPage(const QString& accessibleName) : canvas_(new Canvas), controls_(new QHBoxLayout) {
    canvas_->setAccessibleName(accessibleName);
    setFocusProxy(canvas_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->addLayout(controls_);
    column->addWidget(canvas_, 1);
    connect(canvas_, &Canvas::pointed, this, [this](const Spot& spot) {
        hovered_ = spot;
        if (isActive_)
            redraw();
    });
    connect(canvas_, &Canvas::clicked, this, [this](const Spot& spot) {
        choose(spot);
        if (!isEditedAt(spot))
            activate(spot);
    });
    connect(canvas_, &Canvas::doubleClicked, this, [this](const Spot& spot) {
        if (isEditedAt(spot))
            activate(spot);
    });
    connect(canvas_, &Canvas::roomChanged, this, [this] {
        if (isActive_)
            redraw();
    });
    connect(&job_, &Job::failed, this,
            [this](const QString& message) { canvas_->setNotice(capitalized(message), true); });
}

void DiagramPage::present(const Subject& subject, const Selection& selection) {
    job_.cancel();
    subject_ = subject;
    hovered_ = {};
    chosen_ = selection ? Spot{Spot::subject, *selection} : Spot{};
    isActive_ = false; // showing a control resizes the canvas before the page is ready to redraw
    canvas_->startOver();
    begin();
    isActive_ = true;
}

void DiagramPage::stop() {
    isActive_ = false;
    job_.cancel();
    canvas_->setNotice({}, false);
}

void DiagramPage::choose(const Spot& spot) {
    hovered_ = {};
    chosen_ = spot;
    revealsChoice_ = true;
    if (!spot || spot.part == Spot::subject)
        emit selected(spot ? Selection(spot.position) : std::nullopt);
    redraw();
}

void DiagramPage::draw(Scene scene, QList<Paragraph> caption) {
    canvas_->setDrawing(std::move(scene), std::move(caption));
    if (std::exchange(revealsChoice_, false))
        canvas_->reveal(chosen_);
}

Spot DiagramPage::stepFrom(const Spot& spot, QPoint direction) const {
    const Shape shape = spot ? shapeOf(spot.part) : Shape{};
    const Index axis = std::ssize(shape) - (direction.x() != 0 ? 1 : 2);
    Spot next = spot;
    if (axis >= 0) {
        next.position[axis] += direction.x() + direction.y();
        if (next.position[axis] >= 0 && next.position[axis] < shape[axis])
            return next;
    }
    return canvas_->scene().neighbourOf(spot, direction);
}

void DiagramPage::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const QPoint direction = directionOf(*event);
    const bool isDrawn = !canvas_->isStale();
    if (isDrawn && !direction.isNull() && canvas_->hasFocus())
        choose(stepFrom(focus(), direction));
    else if (key == Qt::Key_Escape && focus())
        choose({});
    else if (isDrawn && (key == Qt::Key_Space || key == Qt::Key_Return || key == Qt::Key_Enter) && focus())
        activate(Spot(focus()));
    else
        event->ignore();
}

} // namespace tensorscope
