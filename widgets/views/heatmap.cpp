#include "widgets/views/heatmap.h"

#include "engine/tensor/number_text.h"
#include "widgets/common/labels.h"
#include "widgets/common/theme.h"
#include "widgets/views/cell_painter.h"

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

void Heatmap::setPlane(const Plane& plane) {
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
    emit described(caption());
}

void Heatmap::refine(Index samples) {
    job_.start(
        [view = plane_.view(), samples](Context& context) { return Picture::of(view, samples, context); },
        [this, samples](Picture picture) {
            picture_ = std::move(picture);
            shrunk_ = {};
            emit described(caption());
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
    const QRect place = imageRect();
    const QSize pixels = picture_.image.size().boundedTo(place.size() * devicePixelRatioF());
    if (shrunk_.size() != pixels)
        shrunk_ = picture_.image.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    painter.drawImage(place, shrunk_);

    const Shape extent = plane_.view().shape();
    for (const bool last : {false, true}) {
        if (plane_.rowAxis >= 0 && (!last || extent[0] > 1))
            paintIndex(painter, QRect(0, place.top(), place.left() - 7, place.height()),
                       last ? extent[0] - 1 : 0, theme().axis(plane_.rowAxis),
                       Qt::AlignRight | (last ? Qt::AlignBottom : Qt::AlignTop));
        if (plane_.columnAxis >= 0 && (!last || extent[1] > 1))
            paintIndex(painter, QRect(place.left(), 0, place.width(), place.top()), last ? extent[1] - 1 : 0,
                       theme().axis(plane_.columnAxis),
                       Qt::AlignVCenter | (last ? Qt::AlignRight : Qt::AlignLeft));
    }
    paintScale(painter, place);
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

void Heatmap::mouseMoveEvent(QMouseEvent* event) {
    if (picture_.image.isNull() || (job_.isRunning() && !picture_.isSampled()) ||
        !imageRect().contains(event->pos())) {
        emit described(caption());
        return;
    }
    const QRect place = imageRect();
    const QPoint within = event->pos() - place.topLeft();
    const Index row = within.y() * picture_.samples.shape[0] / place.height();
    const Index column = within.x() * picture_.samples.shape[1] / place.width();
    emit described(plane_.elementName(row * picture_.rowStep, column * picture_.columnStep) + " = " +
                   qt(toText(picture_.samples[row * picture_.samples.shape[1] + column])) + "    " +
                   caption());
}

void Heatmap::leaveEvent(QEvent*) {
    emit described(caption());
}

} // namespace tensorscope
