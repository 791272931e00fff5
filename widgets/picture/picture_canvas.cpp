#include "widgets/picture/picture_canvas.h"

#include "engine/eval/evaluate.h"
#include "engine/support/error.h"
#include "engine/tensor/number_text.h"
#include "widgets/common/labels.h"
#include "widgets/drawing/canvas.h"

#include <QMouseEvent>
#include <QPainter>
#include <QTimer>

namespace tensorscope {
namespace {

/// Larger windows are sampled first; the largest stay sampled.
constexpr Index mostAtOnce = Index{1} << 25;
constexpr Index mostExact = Index{1} << 32;
constexpr Index coarsest = 1 << 10;
constexpr Index finestSampled = Index{1} << 18;
constexpr Index mostLines = 6;

} // namespace

PictureCanvas::PictureCanvas() {
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName(tr("Picture"));
    connect(&job_, &Job::failed, this, [this](const QString& message) {
        // A sampled picture is still worth having after Cancel.
        failure_ = picture_ && picture_->isSampled() && message == Job::tr("Cancelled.")
                       ? QString()
                       : capitalized(message);
        requested_ = {};
        update();
    });
}

void PictureCanvas::clear() {
    job_.cancel();
    valueJob_.cancel();
    plane_ = {};
    picture_.reset();
    requested_ = {};
    failure_.clear();
    update();
}

void PictureCanvas::setPlane(const Plane& plane, const std::optional<Plane::Place>& chosen,
                             const PictureStyle& style) {
    const bool hadPlane = plane_.whole.node != nullptr;
    const bool isAlike = hadPlane && plane_.name == plane.name && plane_.rowAxis == plane.rowAxis &&
                         plane_.columnAxis == plane.columnAxis &&
                         (style.form == PictureStyle::Form::Lines) == isLines();
    if (!hadPlane || plane_.view().key() != plane.view().key() || style != style_)
        knownRange_.reset();
    // The zoom outlasts an error, as when a file is briefly unreadable.
    const Key framing = Key::digest(plane.name.toStdString(), plane.rowAxis, plane.columnAxis,
                                    plane.view().shape(), style.form);
    if (std::exchange(framing_, framing) != framing && !isAlike)
        viewport_.reset();
    // While sliding through one tensor, the last frame stays until the next is ready.
    if (!isAlike || plane_.whole.key() != plane.whole.key() || style.form != style_.form ||
        !failure_.isEmpty())
        clear();
    plane_ = plane;
    style_ = style;
    chosen_ = chosen;
    arrange();
    if (chosen && !viewport_.window().holds(toViewport(*chosen)))
        viewport_.reveal(toViewport(*chosen));
    request();
}

void PictureCanvas::arrange() {
    if (!hasElements())
        return;
    const Shape extent = plane_.view().shape();
    viewport_.arrange(isLines() ? Shape{1, extent[lineAxisOf(extent)]} : extent,
                      QRectF(rect()).marginsRemoved(PicturePainter::margins(extent, style_.form)), isLines());
}

Shape PictureCanvas::toViewport(Plane::Place place) const {
    return !isLines() ? Shape{place.row, place.column}
                      : Shape{0, lineAxisOf(plane_.view().shape()) == 0 ? place.row : place.column};
}

Window PictureCanvas::wantedWindow() const {
    const Window visible = viewport_.window();
    if (!isLines())
        return visible;
    Window window = Window::whole(plane_.view().shape());
    const std::size_t along = lineAxisOf(window.shape);
    window.origin[along] = visible.origin[1];
    window.extent[along] = visible.extent[1];
    const Index line = !chosen_ ? 0 : along == 0 ? chosen_->column : chosen_->row;
    window.origin[1 - along] = line / mostLines * mostLines;
    window.extent[1 - along] = std::min(window.shape[1 - along] - window.origin[1 - along], mostLines);
    return window;
}

void PictureCanvas::request() {
    constexpr int patience = 150;
    update();
    if (!hasElements())
        return;
    updateReadout(pointed_ ? pointed_ : chosen_);
    // A quick frame is finished first, or dragging a slider would show nothing until it stops.
    if (job_.isRunning() && picture_ && requestAge_.elapsed() < patience) {
        if (!std::exchange(isOutdated_, true))
            QTimer::singleShot(patience, this, [this] {
                if (std::exchange(isOutdated_, false))
                    request();
            });
        return;
    }
    const Window window = wantedWindow();
    const PictureStyle::Range range = style_.range.value_or(PictureStyle::Range{1, 0});
    const Key key = Key::digest(plane_.view().key(), window.origin, window.extent, width(), height(),
                                style_.form, style_.scale, style_.part, range.first, range.second);
    if (std::exchange(requested_, key) != key)
        read(window.size() <= mostAtOnce ? mostAtOnce : coarsest);
}

void PictureCanvas::read(Index mostSamples) {
    requestAge_.start();
    job_.start(
        [plane = plane_, style = style_, window = wantedWindow(),
         pixels = (viewport_.area().size() * devicePixelRatioF()).toSize(), known = knownRange_,
         mostSamples](Context& context) {
            return Picture::read(plane, style, window, pixels, mostSamples, known, context);
        },
        [this, mostSamples](Picture picture) {
            picture_ = std::move(picture);
            const bool wasOutdated = std::exchange(isOutdated_, false);
            knownRange_ = wasOutdated ? knownRange_ : picture_->range;
            emit shown();
            request();
            if (!job_.isRunning() && picture_->isSampled() &&
                (mostSamples < finestSampled || picture_->window.size() <= mostExact))
                read(mostSamples < finestSampled ? mostSamples * 16 : mostExact);
        });
}

QString PictureCanvas::caption() const {
    QStringList parts;
    if (picture_ && picture_->isSampled())
        parts << tr("Sampled: one in every %1 rows and %2 columns. Zoom in to see every element.")
                     .arg(picture_->steps[0])
                     .arg(picture_->steps[1]);
    if (picture_ && picture_->scale.isLogarithmic() && picture_->rasters.front().lowest <= 0)
        parts << (isLines() ? tr("Values of 0 or less are left out.") : tr("Grey is 0 or less."));
    return parts.join(' ');
}

void PictureCanvas::updateReadout(const std::optional<Plane::Place>& place) {
    const Shape extent = hasElements() ? plane_.view().shape() : Shape{0, 0};
    if (!place || place->row >= extent[0] || place->column >= extent[1]) {
        valueJob_.cancel();
        emit readoutChanged(caption());
        return;
    }
    const Index channels = style_.form == PictureStyle::Form::Rgb ? plane_.channelAxis() : -1;
    Shape cell = plane_.coordinates(place->row, place->column);
    QString name = plane_.elementName(place->row, place->column);
    Layout layout{plane_.whole.layout.offsetAt(cell), {1}, {0}};
    if (channels >= 0) {
        cell[channels] = 0;
        layout = {plane_.whole.layout.offsetAt(cell),
                  {plane_.whole.shape()[channels]},
                  {plane_.whole.layout.strides[channels]}};
        name = plane_.sliceName({{plane_.rowAxis, QString::number(place->row)},
                                 {plane_.columnAxis, QString::number(place->column)},
                                 {channels, ":"}});
    }
    valueJob_.start([view = plane_.whole.with(layout)](Context& context) { return compute(view, context); },
                    [this, name](const Elements& values) {
                        QStringList texts;
                        for (Index i = 0; i < values.size(); ++i)
                            texts << qt(toText(values[i]));
                        emit readoutChanged(name + " = " + texts.join(", ") + "    " + caption());
                    });
}

void PictureCanvas::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    if (failure_.isEmpty() && picture_)
        PicturePainter{*picture_, style_.form, plane_, viewport_, chosen_}.paint(painter);
    else if (plane_.whole.node)
        paintNotice(painter, rect(), hasElements() ? failure_ : tr("This tensor has no elements."),
                    hasElements());
}

Figure PictureCanvas::figure() const {
    if (!hasElements())
        return captioned({{0, 0}, [](QPainter&) {}}, {}, tr("This tensor has no elements."));
    if (!failure_.isEmpty())
        throw Error("{}", failure_.toStdString());
    if (!picture_)
        throw Error("there is no picture yet");
    return {viewport_.area().marginsAdded(PicturePainter::margins(plane_.view().shape(), style_.form)).size(),
            [this](QPainter& painter) {
                PicturePainter{*picture_, style_.form, plane_, viewport_, chosen_}.paint(painter);
            }};
}

void PictureCanvas::resizeEvent(QResizeEvent*) {
    arrange();
    request();
}

void PictureCanvas::follow(const Viewport& other) {
    viewport_ = other;
    arrange();
    request();
}

void PictureCanvas::viewportMoved() {
    request();
    emit moved();
}

void PictureCanvas::zoom(double factor) {
    const Shape cell = chosen_ && hasElements() ? toViewport(*chosen_) : Shape{};
    const bool isInSight = !cell.empty() && viewport_.window().holds(cell);
    viewport_.zoom(factor, isInSight ? viewport_.pointOf(static_cast<double>(cell[0]) + 0.5,
                                                         static_cast<double>(cell[1]) + 0.5)
                                     : viewport_.area().center());
    viewportMoved();
}

void PictureCanvas::wheelEvent(QWheelEvent* event) {
    constexpr double notch = 120;
    viewport_.zoom(std::pow(1.5, event->angleDelta().y() / notch), event->position());
    viewportMoved();
}

std::optional<Plane::Place> PictureCanvas::placeAt(QPointF point) const {
    if (!picture_ || !viewport_.area().contains(point))
        return std::nullopt;
    const Shape cell = viewport_.cellAt(point);
    const Plane::Place line = chosen_.value_or(Plane::Place{});
    return !isLines()                               ? Plane::Place{cell[0], cell[1]}
           : lineAxisOf(plane_.view().shape()) == 0 ? Plane::Place{cell[1], line.column}
                                                    : Plane::Place{line.row, cell[1]};
}

void PictureCanvas::choose(Plane::Place place) {
    const Shape extent = plane_.view().shape();
    chosen_ = {std::clamp<Index>(place.row, 0, extent[0] - 1),
               std::clamp<Index>(place.column, 0, extent[1] - 1)};
    pointed_.reset();
    viewport_.reveal(toViewport(*chosen_));
    viewportMoved();
    emit chosen(chosen_.value().row, chosen_.value().column);
}

void PictureCanvas::mousePressEvent(QMouseEvent* event) {
    dragged_ = event->position();
    isDragging_ = false;
}

void PictureCanvas::mouseMoveEvent(QMouseEvent* event) {
    constexpr int slack = 4;
    if (event->buttons().testFlag(Qt::LeftButton) &&
        (isDragging_ || (event->position() - dragged_).manhattanLength() > slack)) {
        isDragging_ = true;
        viewport_.pan(event->position() - std::exchange(dragged_, event->position()));
        viewportMoved();
        return;
    }
    pointed_ = placeAt(event->position());
    updateReadout(pointed_ ? pointed_ : chosen_);
}

void PictureCanvas::mouseReleaseEvent(QMouseEvent* event) {
    if (const std::optional<Plane::Place> place = placeAt(event->position()); place && !isDragging_)
        choose(*place);
}

void PictureCanvas::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    QPoint direction = directionOf(*event);
    if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus || key == Qt::Key_0) {
        zoom(key == Qt::Key_0 ? 0 : key == Qt::Key_Minus ? 0.5 : 2);
    } else if (!direction.isNull() && picture_) {
        direction = isLines() && lineAxisOf(plane_.view().shape()) == 0 ? direction.transposed() : direction;
        const Plane::Place from = chosen_.value_or(Plane::Place{});
        choose({from.row + direction.y() * static_cast<Index>(picture_->binLength(0)),
                from.column + direction.x() * static_cast<Index>(picture_->binLength(1))});
    } else {
        event->ignore();
    }
}

void PictureCanvas::leaveEvent(QEvent*) {
    pointed_.reset();
    updateReadout(chosen_);
}

} // namespace tensorscope
