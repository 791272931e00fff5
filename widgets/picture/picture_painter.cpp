#include "widgets/picture/picture_painter.h"

#include "widgets/common/labels.h"
#include "widgets/common/theme.h"
#include "widgets/drawing/cell_painter.h"

#include <QObject>
#include <QPaintEngine>
#include <QPainter>
#include <QPainterPath>

#include <algorithm>

namespace tensorscope {
namespace {

using Form = PictureStyle::Form;

constexpr int barWidth = 12;
constexpr int scaleCharacters = 9;
constexpr Index mostGlyphs = 150;

/// A cross for NaN and a triangle for each infinity, so that one pixel of them is seen, and without colour
/// too.
void paintMark(QPainter& painter, QPointF centre, std::uint8_t marks) {
    QPainterPath glyph;
    const double tip = (marks & Raster::PositiveInfinity) != 0 ? -6 : 6;
    if ((marks & Raster::Nan) != 0)
        glyph.addPolygon(QList<QPointF>{{-6, -4},
                                        {-4, -6},
                                        {0, -2},
                                        {4, -6},
                                        {6, -4},
                                        {2, 0},
                                        {6, 4},
                                        {4, 6},
                                        {0, 2},
                                        {-4, 6},
                                        {-6, 4},
                                        {-2, 0}});
    else
        glyph.addPolygon(QList<QPointF>{{0, tip}, {6, -tip * 0.7}, {-6, -tip * 0.7}});
    glyph.closeSubpath();
    painter.setPen(QPen(Qt::white, 1));
    painter.setBrush(QColor(markColor(marks)));
    painter.drawPath(glyph.translated(centre));
}

/// Round positions from `first` up to `end`, at least `spacing` apart.
Shape ticksBetween(Index first, Index end, double spacing) {
    Index step = 1;
    for (int i = 0; static_cast<double>(step) < spacing && step < (Index{1} << 61); ++i)
        step = i % 3 == 1 ? step / 2 * 5 : step * 2;
    Shape ticks;
    for (Index tick = ceilDivide(first, step) * step; tick < end; tick += step)
        ticks.push_back(tick);
    return ticks;
}

void paintPositions(QPainter& painter, const PicturePainter& own, std::size_t side, Index axis) {
    if (axis < 0)
        return;
    const Window window = own.viewport.window();
    const QRectF area = own.viewport.area();
    const double spacing = side == 0
                               ? 2.0 * lineHeight() / own.viewport.cellSize().height()
                               : (indexWidthFor(window.shape[1]) + 20) / own.viewport.cellSize().width();
    for (const Index tick :
         ticksBetween(window.origin[side], window.origin[side] + window.extent[side], spacing)) {
        const QPointF at =
            own.viewport.pointOf(static_cast<double>(tick) + 0.5, static_cast<double>(tick) + 0.5);
        if (side == 0 && at.y() >= area.top() && at.y() <= area.bottom())
            paintHeading(painter, {area.left() - 5, at.y(), 0, 0}, QString::number(tick),
                         own.plane.colorOf(axis), Qt::AlignRight | Qt::AlignVCenter);
        else if (side == 1 && at.x() >= std::max(area.left(), indexWidthFor(tick) / 2.0) &&
                 at.x() <= area.right())
            paintHeading(painter, {at.x(), area.top() - 3, 0, 0}, QString::number(tick),
                         own.plane.colorOf(axis), Qt::AlignHCenter | Qt::AlignBottom);
    }
}

/// Values along the right edge of `bar`, and the marks that occur below it.
void paintScale(QPainter& painter, const Picture& picture, const QRectF& bar) {
    const int parts = picture.range.first == picture.range.second ? 0
                      : bar.height() > 8 * lineHeight()           ? 4
                                                                  : 2;
    // Values that share their leading digits would all read the same, so the first is said once.
    const double first = picture.scale.valueAt(0);
    const double span = picture.scale.valueAt(1) - first;
    const bool isRelative = parts > 0 && span < std::abs(first) / 100;
    if (isRelative)
        paintHeading(painter, {bar.right() + cellWidthFor(scaleCharacters), bar.bottom() + 7, 0, 0},
                     QObject::tr("above %1").arg(numberWithin(first, span, 4)), theme().muted,
                     Qt::AlignRight | Qt::AlignTop);
    for (int i = 0; i <= parts; ++i) {
        const double fraction = parts == 0 ? 0.5 : 1.0 * i / parts;
        const double value = parts == 0 ? picture.range.first : picture.scale.valueAt(fraction);
        paintHeading(painter, {bar.right() + 5, bar.bottom() - fraction * bar.height(), 0, 0},
                     isRelative ? "+" + QString::number(value - first, 'g', 3)
                                : QString::number(value, 'g', 4),
                     theme().muted, Qt::AlignLeft | Qt::AlignVCenter);
    }
}

void paintLegend(QPainter& painter, const Picture& picture, QPointF corner) {
    for (const auto& [mark, name] : {std::pair{Raster::Nan, "NaN"},
                                     {Raster::PositiveInfinity, "+inf"},
                                     {Raster::NegativeInfinity, "−inf"}}) {
        if ((picture.marks & mark) == 0)
            continue;
        paintMark(painter, corner, mark);
        paintHeading(painter, {corner + QPointF(10, 0), QSizeF(0, 0)}, name, theme().text,
                     Qt::AlignLeft | Qt::AlignVCenter);
        corner.rx() += cellWidthFor(4) + 20;
    }
}

void paintImage(QPainter& painter, const PicturePainter& own) {
    const Picture& picture = own.picture;
    const Raster& raster = picture.rasters.front();
    const auto pointOf = [&](double row, double column) {
        return own.viewport.pointOf(
            static_cast<double>(picture.window.origin[0]) + row * picture.binLength(0),
            static_cast<double>(picture.window.origin[1]) + column * picture.binLength(1));
    };
    const QRectF place(pointOf(0, 0), pointOf(picture.image.height(), picture.image.width()));
    const QSizeF bin(place.width() / picture.image.width(), place.height() / picture.image.height());
    // Viewers of SVG and PDF would blur a small image, so it is enlarged for them.
    const bool isVector = painter.paintEngine()->type() != QPaintEngine::Raster;
    painter.drawImage(place, isVector
                                 ? picture.image.scaled((2 * place.size()).toSize().boundedTo({4096, 4096}))
                                 : picture.image);

    const QSizeF cell = own.viewport.cellSize();
    qsizetype longest = 0;
    for (const QString& text : picture.numbers ? picture.numbers->texts : QStringList())
        longest = std::max(longest, text.size());
    const bool hasNumbers =
        picture.numbers &&
        cell.width() >= indexWidthFor(0) - 4 +
                            static_cast<double>(longest - 1) * (indexWidthFor(10) - indexWidthFor(0)) &&
        cell.height() >= lineHeight();
    const bool hasGlyphs =
        picture.marks != 0 && std::ssize(raster.marks) - std::ranges::count(raster.marks, 0) <= mostGlyphs;
    for (int i = 0; (hasNumbers || hasGlyphs) && i < std::ssize(raster.marks); ++i) {
        const int row = i / picture.image.width();
        const int column = i % picture.image.width();
        if (hasNumbers && raster.binShape == Shape{1, 1})
            paintHeading(painter, {pointOf(row, column), bin}, picture.numbers->texts[i],
                         qGray(picture.image.pixel(column, row)) > 125 ? Qt::black : Qt::white,
                         Qt::AlignCenter);
        else if (raster.marks[i] != 0)
            paintMark(painter, pointOf(row + 0.5, column + 0.5), raster.marks[i]);
    }
    if (!own.chosen)
        return;
    QRectF mark({}, cell.expandedTo({16, 16}));
    mark.moveCenter(own.viewport.pointOf(static_cast<double>(own.chosen->row) + 0.5,
                                         static_cast<double>(own.chosen->column) + 0.5));
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {QPen(Qt::black, 3), QPen(Qt::white, 1)}) {
        painter.setPen(pen);
        painter.drawRect(mark);
    }
}

void paintLines(QPainter& painter, const PicturePainter& own) {
    const Picture& picture = own.picture;
    const Raster& raster = picture.rasters.front();
    const std::size_t along = lineAxisOf(picture.window.shape);
    const QRectF area = own.viewport.area();
    const auto yOf = [&](double value) {
        return area.bottom() - std::clamp(picture.scale.fractionOf(value), -1.0, 2.0) * area.height();
    };
    const auto xOf = [&](double place) { return own.viewport.pointOf(0, place).x(); };
    const double binWidth = picture.binLength(along) * own.viewport.cellSize().width();
    painter.setPen(theme().border);
    for (int quarter = 0; quarter <= 4; ++quarter)
        painter.drawLine(QLineF(area.topLeft(), area.topRight()).translated(0, area.height() * quarter / 4));
    for (Index line = 0; line < raster.bins[1 - along]; ++line) {
        const QColor color = theme().axis(picture.window.origin[1 - along] + line);
        QList<QLineF> strokes;
        QPointF last;
        for (Index i = 0; i < raster.bins[along]; ++i) {
            const Index bin = along == 1 ? line * raster.bins[1] + i : i * raster.bins[1] + line;
            const double x = xOf(static_cast<double>(picture.window.origin[along]) +
                                 (static_cast<double>(i) + 0.5) * picture.binLength(along));
            if (raster.marks[bin] != 0)
                paintMark(painter,
                          {x, (raster.marks[bin] & Raster::NegativeInfinity) != 0 ? area.bottom() - 7
                                                                                  : area.top() + 7},
                          raster.marks[bin]);
            const double top = yOf(raster.peaks[bin]);
            if (std::isnan(raster.values[bin]) || std::isnan(top)) {
                last = {};
                continue;
            }
            // From the lowest to the highest of each bin, so that no spike is lost.
            const double bottom =
                std::isnan(yOf(raster.values[bin])) ? area.bottom() : yOf(raster.values[bin]);
            const QPointF middle(x, (top + bottom) / 2);
            strokes << QLineF(x, top - 0.4, x, bottom + 0.4) << QLineF(last.isNull() ? middle : last, middle);
            last = middle;
            if (binWidth > 8) {
                painter.setPen(Qt::NoPen);
                painter.setBrush(color);
                painter.drawEllipse(middle, 2.5, 2.5);
            }
        }
        painter.setPen(QPen(color, 1.3));
        painter.drawLines(strokes);
    }
    if (own.chosen) {
        const double x = xOf(static_cast<double>(along == 0 ? own.chosen->row : own.chosen->column) + 0.5);
        painter.setPen(QPen(theme().text, 1, Qt::DashLine));
        painter.drawLine(QLineF(x, area.top(), x, area.bottom()));
    }
}

} // namespace

QMarginsF PicturePainter::margins(const Shape& extent, Form form) {
    return QMargins(form == Form::Lines ? 8 : indexWidthFor(extent[0]) + 2, lineHeight() + 4,
                    form == Form::Rgb ? 8 : cellWidthFor(scaleCharacters) + 2 * barWidth, lineHeight() + 10);
}

void PicturePainter::paint(QPainter& painter) const {
    const QRectF area = viewport.area();
    const bool isLines = form == Form::Lines;
    const std::size_t along = lineAxisOf(picture.window.shape);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.save();
    painter.setClipRect(isLines ? area.adjusted(0, -3, 0, 3) : area);
    isLines ? paintLines(painter, *this) : paintImage(painter, *this);
    painter.restore();
    paintPositions(painter, *this, 0, isLines ? -1 : plane.rowAxis);
    paintPositions(painter, *this, 1, isLines && along == 0 ? plane.rowAxis : plane.columnAxis);

    QRectF bar(area.right() + (isLines ? 0 : barWidth), area.top(), isLines ? 0 : barWidth, area.height());
    if (form == Form::Heatmap) {
        QLinearGradient gradient(bar.bottomLeft(), bar.topLeft());
        for (int i = 0; i <= 24; ++i)
            gradient.setColorAt(i / 24.0,
                                picture.scale.colorAt(picture.range.first < picture.range.second
                                                          ? i / 24.0
                                                          : picture.scale.fractionOf(picture.range.first)));
        painter.fillRect(bar, gradient);
    }
    if (form != Form::Rgb)
        paintScale(painter, picture, bar);
    QPointF corner = area.bottomLeft() + QPointF(8, lineHeight() / 2.0 + 7);
    for (Index line = 0;
         isLines && picture.window.shape[1 - along] > 1 && line < picture.window.extent[1 - along]; ++line) {
        const Index number = picture.window.origin[1 - along] + line;
        paintHeading(painter, {corner, QSizeF(0, 0)}, "— " + QString::number(number), theme().axis(number),
                     Qt::AlignLeft | Qt::AlignVCenter);
        corner.rx() += indexWidthFor(number) + 22;
    }
    paintLegend(painter, picture, corner);
}

} // namespace tensorscope
