#include "widgets/drawing/canvas.h"

#include "engine/support/error.h"
#include "widgets/common/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

namespace tensorscope {
namespace {

constexpr double smallestZoom = 0.78;
constexpr double usualZoom = 1.15;
constexpr double largestZoom = 2.6;
constexpr double enlargedText = 1.5;
constexpr int inset = 3;
constexpr int captionGap = 12;

} // namespace

QPoint directionOf(const QKeyEvent& event) {
    const auto is = [&](Qt::Key key) { return event.key() == key ? 1 : 0; };
    return {is(Qt::Key_Right) - is(Qt::Key_Left), is(Qt::Key_Down) - is(Qt::Key_Up)};
}

Canvas::Canvas() {
    using namespace std::chrono_literals;
    setFrameShape(NoFrame);
    viewport()->setMouseTracking(true);
    expiry_.setSingleShot(true);
    expiry_.setInterval(150ms);
    connect(&expiry_, &QTimer::timeout, this, [this] { setNotice({}, false); });
}

void Canvas::setDrawing(Scene scene, QList<Paragraph> caption) {
    constexpr qsizetype mostPatches = 64;
    const QTransform before = toViewport();
    const QRect captionBefore = captionRect();
    const QList<QRectF> changes = scene.changesFrom(scene_);
    const bool wasOther = std::exchange(isStale_, false) || !notice_.isEmpty();
    expiry_.stop();
    notice_.clear();
    scene_ = std::move(scene);
    caption_ = std::move(caption);
    reserved_ = wasOther ? scene_.size() : reserved_.expandedTo(scene_.size());
    arrange();
    setAccessibleDescription(captionText());
    if (wasOther || before != toViewport() || changes.size() > mostPatches) {
        viewport()->update();
        return;
    }
    viewport()->update(captionBefore | captionRect());
    for (const QRectF& change : changes)
        viewport()->update(before.mapRect(change).toAlignedRect());
}

void Canvas::setNotice(const QString& text, bool isError) {
    isStale_ = true;
    setDrawing({}, {});
    isStale_ = true;
    notice_ = text;
    isError_ = isError;
    setAccessibleDescription(text);
}

void Canvas::startOver() {
    isStale_ = true;
    pointed_ = {};
    if (!expiry_.isActive())
        expiry_.start();
}

void Canvas::setEnlarged(bool enlarged) {
    isEnlarged_ = enlarged;
    reserved_ = {};
    emit roomChanged();
}

double Canvas::room() const {
    // Measured as if the scroll bar showed, so that its coming and going changes nothing.
    return (width() - verticalScrollBar()->sizeHint().width() - 2 * inset) /
           (isEnlarged_ ? 1.1 : smallestZoom);
}

void Canvas::arrange() {
    const double across = width() - verticalScrollBar()->sizeHint().width() - 2 * inset;
    captionZoom_ = isEnlarged_ ? enlargedText : 1;
    captionScene_ = textScene(caption_, across / captionZoom_);
    const double captionRoom =
        captionGap + captionZoom_ * std::max(captionScene_.size().height(), 3.0 * lineHeight());
    const double down = height() - 2 * inset - captionGap - captionZoom_ * 4 * lineHeight();
    const double fitting =
        std::min(across / std::max(reserved_.width(), 1.0), down / std::max(reserved_.height(), 1.0));
    // Shrinking pays only if it spares scrolling in at least one direction.
    const double wide = across / std::max(reserved_.width(), 1.0);
    zoom_ = std::clamp(fitting >= smallestZoom ? fitting : std::min(wide, 1.0), smallestZoom,
                       isEnlarged_ ? largestZoom : usualZoom);
    const QSizeF needed = reserved_.expandedTo({0, 0}) * zoom_;
    horizontalScrollBar()->setRange(0, std::max(qRound(needed.width() - across), 0));
    verticalScrollBar()->setRange(0,
                                  std::max(qRound(needed.height() + captionRoom + 2 * inset - height()), 0));
    for (QScrollBar* bar : {horizontalScrollBar(), verticalScrollBar()}) {
        bar->setPageStep(bar == verticalScrollBar() ? height() : width());
        bar->setSingleStep(cellSide() / 2);
    }
}

QTransform Canvas::toViewport() const {
    const int centring =
        isEnlarged_ ? std::max(qRound(width() - reserved_.width() * zoom_) / 2 - inset, 0) : 0;
    return QTransform::fromTranslate(inset + centring - horizontalScrollBar()->value(),
                                     inset - verticalScrollBar()->value())
        .scale(zoom_, zoom_);
}

QRect Canvas::captionRect() const {
    const int height =
        caption_.isEmpty() ? 0 : qRound(captionScene_.size().height() * captionZoom_) + captionGap;
    const int belowScene = qRound(toViewport().map(QPointF(0, reserved_.height())).y()) + inset;
    return {0, std::min(belowScene, viewport()->height() - height), viewport()->width(), height};
}

void Canvas::reveal(const Spot& spot) {
    const QRect place = rectOf(spot).adjusted(-8, -lineHeight(), 8, 8);
    if (scene_.placeOf(spot).isNull())
        return;
    const auto shift = [](QScrollBar* bar, int begin, int end, int room) {
        bar->setValue(bar->value() + (begin < 0 ? begin : std::max(end - room, 0)));
    };
    shift(horizontalScrollBar(), place.left(), place.right(), viewport()->width());
    shift(verticalScrollBar(), place.top(), place.bottom(), viewport()->height() - captionRect().height());
}

Figure Canvas::figure() const {
    constexpr double narrowestCaption = 440;
    if (isStale_) {
        if (notice_.isEmpty())
            throw Error("this view is still being computed");
        throw Error("{}", notice_.toStdString());
    }
    Scene whole = scene_;
    QList<Paragraph> caption = caption_;
    caption.removeIf([](const Paragraph& paragraph) { return paragraph.isHint; });
    whole.addBelow(textScene(caption, std::max(scene_.size().width(), narrowestCaption)), captionGap);
    return {whole.size(), [whole](QPainter& painter) { whole.paint(painter); }};
}

void Canvas::paintEvent(QPaintEvent* event) {
    QPainter painter(viewport());
    paintNotice(painter, viewport()->rect(), notice_, isError_);
    const QRect caption = captionRect();
    for (const QRect& part : event->region() - caption) {
        painter.resetTransform();
        painter.setClipRect(part);
        painter.setTransform(toViewport());
        scene_.paint(painter, toViewport().inverted().mapRect(QRectF(part)));
    }
    painter.setClipping(false);
    const double spare =
        isEnlarged_ ? (caption.width() - captionScene_.size().width() * captionZoom_) / 2 : inset;
    painter.setTransform(QTransform::fromTranslate(spare, caption.top() + captionGap - inset)
                             .scale(captionZoom_, captionZoom_));
    captionScene_.paint(painter);
}

void Canvas::resizeEvent(QResizeEvent*) {
    arrange();
    // The viewport is also resized when a scroll bar comes or goes.
    if (std::exchange(laidOutFor_, size()) != size()) {
        reserved_ = {};
        emit roomChanged();
    }
}

void Canvas::scrollContentsBy(int, int) {
    viewport()->update();
}

Spot Canvas::spotAt(QPointF point) const {
    return isStale_ || captionRect().contains(point.toPoint())
               ? Spot{}
               : scene_.spotAt(toViewport().inverted().map(point));
}

void Canvas::point(const Spot& spot) {
    if (std::exchange(pointed_, spot) != spot)
        emit pointed(spot);
}

void Canvas::mouseMoveEvent(QMouseEvent* event) {
    point(spotAt(event->position()));
}

void Canvas::mousePressEvent(QMouseEvent* event) {
    if (const Spot spot = spotAt(event->position()); spot && event->button() == Qt::LeftButton)
        emit clicked(spot);
}

void Canvas::mouseDoubleClickEvent(QMouseEvent* event) {
    if (const Spot spot = spotAt(event->position()))
        emit doubleClicked(spot);
}

void Canvas::leaveEvent(QEvent*) {
    point({});
}

void Canvas::keyPressEvent(QKeyEvent* event) {
    event->ignore();
}

} // namespace tensorscope
