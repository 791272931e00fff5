#include "widgets/views/heatmap.h"

#include "engine/support/error.h"
#include "engine/tensor/number_text.h"
#include "widgets/common/labels.h"
#include "widgets/common/theme.h"
#include "widgets/drawing/canvas.h"
#include "widgets/drawing/cell_painter.h"

#include <QMouseEvent>
#include <QPainter>

namespace tensorscope {
namespace {

constexpr Index mostExact = Index{1} << 24;
constexpr Index coarsest = 1 << 10;
constexpr Index finestSampled = Index{1} << 18;
constexpr int scaleWidth = 14;
constexpr int scaleCharacters = 9;

} // namespace

Heatmap::Heatmap() {
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName(tr("Picture"));
    connect(&job_, &Job::failed, this, [this](const QString& message) {
        failure_ = capitalized(message);
        update();
    });
}

void Heatmap::clear() {
    job_.cancel();
    plane_ = {};
    picture_ = {};
    failure_.clear();
    update();
}

void Heatmap::setPlane(const Plane& plane, const std::optional<Plane::Place>& chosen) {
    chosen_ = chosen;
    update();
    if (!plane_.whole.node || plane_.view().key() != plane.view().key() || !failure_.isEmpty()) {
        // While sliding through one tensor, the last frame stays until the next is ready.
        if (!plane_.whole.node || plane_.whole.key() != plane.whole.key() ||
            plane_.view().shape() != plane.view().shape() || !failure_.isEmpty())
            clear();
        plane_ = plane;
        if (plane.view().size() > 0)
            refine(plane.view().size() <= mostExact ? mostExact : coarsest);
    }
    plane_ = plane;
    describe(chosen_);
}

void Heatmap::refine(Index samples) {
    job_.start(
        [view = plane_.view(), samples](Context& context) { return Picture::of(view, samples, context); },
        [this, samples](Picture picture) {
            picture_ = std::move(picture);
            shrunk_ = {};
            describe(chosen_);
            update();
            if (picture_.isSampled() && samples < finestSampled)
                refine(samples * 16);
        });
}

QString Heatmap::caption() const {
    QStringList parts;
    if (picture_.isSampled())
        parts << tr("Sampled: 1 row in %1 and 1 column in %2. Slice the tensor to see every element.")
                     .arg(picture_.rowStep)
                     .arg(picture_.columnStep);
    if (kindOf(picture_.samples.dtype) == Kind::Complex)
        parts << tr("Colours show the magnitude.");
    if (picture_.hasNonFinite)
        parts << tr("Red is NaN or infinite.");
    return parts.join(' ');
}

QRect Heatmap::imageRect() const {
    constexpr double thinnest = 48;
    constexpr double largestCell = 72;
    const Shape extent = plane_.view().shape();
    const QRect room = rect().adjusted(indexWidthFor(extent[0]) + 4, fontMetrics().height() + 6,
                                       -cellWidthFor(scaleCharacters) - 2 * scaleWidth, -4);
    const auto rows = static_cast<double>(extent[0]);
    const auto columns = static_cast<double>(extent[1]);
    const double cell = std::min({room.width() / columns, room.height() / rows, largestCell});
    const auto side = [&](double count, int most) {
        return qRound(std::min<double>(
            std::max(cell * count, std::min(thinnest * std::sqrt(count), 3 * thinnest)), most));
    };
    return {room.topLeft(), QSize(side(columns, room.width()), side(rows, room.height()))};
}

void Heatmap::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    if (!failure_.isEmpty() || picture_.image.isNull()) {
        const bool isEmpty = plane_.whole.node && plane_.view().size() == 0;
        paintNotice(painter, rect(), isEmpty ? tr("This tensor has no elements.") : failure_, !isEmpty);
        return;
    }
    const QSize pixels = picture_.image.size().boundedTo(imageRect().size() * devicePixelRatioF());
    if (shrunk_.size() != pixels)
        shrunk_ = picture_.image.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    paintPicture(painter, shrunk_);
}

Figure Heatmap::figure() const {
    if (picture_.image.isNull() || !failure_.isEmpty())
        throw failure_.isEmpty() ? Error("there is no picture yet") : Error("{}", failure_.toStdString());
    const QRect place = imageRect();
    // Viewers of SVG and PDF would blur a small image, so it is enlarged here.
    const bool shrinks =
        picture_.image.width() > 2 * place.width() || picture_.image.height() > 2 * place.height();
    const QImage image = picture_.image.scaled(2 * place.size(), Qt::IgnoreAspectRatio,
                                               shrinks ? Qt::SmoothTransformation : Qt::FastTransformation);
    return {QSize(place.right() + 2 * scaleWidth + cellWidthFor(scaleCharacters), place.bottom() + 4),
            [this, image](QPainter& painter) { paintPicture(painter, image); }};
}

void Heatmap::paintPicture(QPainter& painter, const QImage& image) const {
    const QRect place = imageRect();
    painter.drawImage(place, image);

    const Shape extent = plane_.view().shape();
    for (const bool last : {false, true}) {
        if (plane_.rowAxis >= 0 && (!last || extent[0] > 1))
            paintIndex(painter, QRect(0, place.top(), place.left() - 7, place.height()),
                       last ? extent[0] - 1 : 0, plane_.colorOf(plane_.rowAxis),
                       Qt::AlignRight | (last ? Qt::AlignBottom : Qt::AlignTop));
        if (plane_.columnAxis >= 0 && (!last || extent[1] > 1))
            paintIndex(painter, QRect(place.left(), 0, place.width(), place.top()), last ? extent[1] - 1 : 0,
                       plane_.colorOf(plane_.columnAxis),
                       Qt::AlignVCenter | (last ? Qt::AlignRight : Qt::AlignLeft));
    }
    paintScale(painter, place);
    if (!chosen_)
        return;
    const QSizeF cell(place.width() / static_cast<double>(extent[1]),
                      place.height() / static_cast<double>(extent[0]));
    QRectF mark({}, cell.expandedTo({8, 8}));
    mark.moveCenter(place.topLeft() + QPointF(cell.width() * (static_cast<double>(chosen_->column) + 0.5),
                                              cell.height() * (static_cast<double>(chosen_->row) + 0.5)));
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {QPen(Qt::black, 4), QPen(Qt::white, 2)}) {
        painter.setPen(pen);
        painter.drawRect(mark);
    }
}

void Heatmap::paintScale(QPainter& painter, const QRect& image) const {
    const QRect bar(image.right() + scaleWidth, image.top(), scaleWidth, image.height());
    QLinearGradient gradient(bar.bottomLeft(), bar.topLeft());
    for (int eighth = 0; eighth <= 8; ++eighth)
        gradient.setColorAt(eighth / 8.0, scaleColor(picture_.low < picture_.high ? eighth / 8.0 : 0.5));
    painter.fillRect(bar, gradient);
    painter.setPen(theme().muted);
    painter.setFont(monoFont(0.88));
    const QRect labels(bar.right() + 6, bar.top(), width() - bar.right(), bar.height());
    for (const auto& [value, side] :
         {std::pair{picture_.high, Qt::AlignTop}, {picture_.low, Qt::AlignBottom}})
        painter.drawText(labels, side, QString::number(value, 'g', 5));
}

std::optional<Plane::Place> Heatmap::placeAt(QPoint point) const {
    if (picture_.image.isNull() || !imageRect().contains(point))
        return std::nullopt;
    const QRect place = imageRect();
    const QPoint within = point - place.topLeft();
    return Plane::Place{within.y() * picture_.samples.shape[0] / place.height() * picture_.rowStep,
                        within.x() * picture_.samples.shape[1] / place.width() * picture_.columnStep};
}

void Heatmap::describe(const std::optional<Plane::Place>& place) {
    const bool isKnown = place && !picture_.image.isNull() && (!job_.isRunning() || picture_.isSampled()) &&
                         place->row % picture_.rowStep == 0 && place->column % picture_.columnStep == 0;
    const auto value = [&] {
        return picture_.samples[place->row / picture_.rowStep * picture_.samples.shape[1] +
                                place->column / picture_.columnStep];
    };
    emit described((isKnown
                        ? plane_.elementName(place->row, place->column) + " = " + qt(toText(value())) + "    "
                        : "") +
                   caption());
}

void Heatmap::choose(Plane::Place place) {
    const Shape extent = plane_.view().shape();
    chosen_ = {std::clamp<Index>(place.row, 0, extent[0] - 1),
               std::clamp<Index>(place.column, 0, extent[1] - 1)};
    describe(chosen_);
    update();
    emit chosen(chosen_->row, chosen_->column);
}

void Heatmap::mouseMoveEvent(QMouseEvent* event) {
    const std::optional<Plane::Place> place = placeAt(event->pos());
    describe(place ? place : chosen_);
}

void Heatmap::mousePressEvent(QMouseEvent* event) {
    if (const std::optional<Plane::Place> place = placeAt(event->pos()))
        choose(*place);
}

void Heatmap::keyPressEvent(QKeyEvent* event) {
    const QPoint direction = directionOf(*event);
    const Plane::Place from = chosen_.value_or(Plane::Place{});
    if (direction.isNull() || picture_.image.isNull())
        event->ignore();
    else
        choose(
            {from.row + direction.y() * picture_.rowStep, from.column + direction.x() * picture_.columnStep});
}

void Heatmap::leaveEvent(QEvent*) {
    describe(chosen_);
}

} // namespace tensorscope
