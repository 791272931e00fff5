#include "widgets/memory/storage_strip.h"

#include "widgets/common/theme.h"

#include <algorithm>

#include <QObject>

namespace tensorscope {
namespace {

constexpr double arcRoom = 48;

QString signedText(Index bytes) {
    return (bytes < 0 ? "−" : "+") + QString::number(std::abs(bytes));
}

/// `lift` sets the hops of different axes apart.
void addArrow(Scene& scene, const QRectF& from, const QRectF& to, const Run& label, double lift) {
    const bool isLevel = from.top() == to.top();
    const bool goesDown = to.top() > from.top();
    const double side = from == to ? -7 : to.left() >= from.left() ? 3 : -3;
    const QPointF start(from.center().x() + side, goesDown ? from.bottom() : from.top());
    const QPointF end(to.center().x() - side, isLevel || goesDown ? to.top() : to.bottom());
    const double bend = from == to ? arcRoom - 6
                        : isLevel  ? std::min(16 + lift + std::abs(end.x() - start.x()) / 9, arcRoom - 6)
                                   : arcRoom * 0.7;
    const double flare = from == to ? 12 : isLevel ? (start.x() - end.x()) / 4 : 0;
    const QPointF arrival = end + QPointF(flare, isLevel || goesDown ? -bend : bend);
    QPainterPath curve(start);
    curve.cubicTo(start + QPointF(-flare, goesDown ? bend : -bend), arrival, end);
    scene.addPath(curve, QPen(label.color, 1.8));

    QPainterPath head(end);
    for (const double turn : {-24.0, 24.0})
        head.lineTo(QLineF::fromPolar(9, QLineF(end, arrival).angle() + turn).translated(end).p2());
    scene.addPath(head, Qt::NoPen, label.color);

    Scene text = textScene({{{label}, Face::SmallCode}}, 1e6);
    const QPointF middle = curve.pointAtPercent(0.5);
    const QRectF place(middle - QPointF(text.size().width() / 2, text.size().height() * (isLevel ? 1 : 0.5)),
                       text.size());
    scene.addBox(place.adjusted(-1, 2, 1, -2), Qt::NoPen, theme().panel);
    scene.add(text, place.topLeft());
}

} // namespace

Scene StorageStrip::draw() const {
    constexpr Index mostSingleHops = 5;
    Scene scene =
        textScene({{{{QObject::tr("storage"), {}, true},
                     {"  " + QObject::tr("with the byte at which each element starts"), theme().muted}},
                    Face::SmallProse}},
                  1e6);
    if (lines.empty())
        return scene;
    const Window& last = lines.back().window;
    double width = indexWidthFor((last.shape[0] - 1) * itemBytes);
    for (const Excerpt& line : lines)
        for (const QString& text : line.texts)
            width = std::max<double>(width, cellWidthFor(text.size()));

    double top = std::ceil(scene.size().height());
    for (Index expected = 0; const Excerpt& line : lines) {
        const Index first = line.window.origin[0];
        if (first != std::exchange(expected, first + line.window.size()))
            scene.addLabel({0, top, width, 1.0 * lineHeight()}, {"⋮", theme().muted}, Face::Prose);
        top += arcRoom;
        for (Index i = 0; i < line.window.size(); ++i) {
            const QRectF cell(width * static_cast<double>(i), top, width, cellSide());
            scene.addCell(cell, line.texts[i], style(first + i), {part, {first + i}});
            scene.addLabel({cell.left() + 2, cell.bottom(), width, lineHeight() - 4.0},
                           {QString::number((first + i) * itemBytes), theme().muted}, Face::SmallCode,
                           Qt::AlignLeft);
        }
        top += cellSide() + lineHeight() - 6;
    }
    if (last.origin[0] + last.size() < last.shape[0])
        scene.addLabel({0, top + 2, width, 1.0 * lineHeight()}, {"⋮", theme().muted}, Face::Prose);

    const auto place = [&](Index offset) { return scene.placeOf({part, {offset}}); };
    for (double lift = 0; const auto& [from, count, stride, color] : hops) {
        bool isOneByOne = count <= mostSingleHops && stride != 0;
        for (Index i = 0; isOneByOne && i <= count; ++i)
            isOneByOne = !place(from + i * stride).isNull();
        const Index steps = isOneByOne ? 1 : count;
        const QString label =
            steps == 1 ? signedText(stride * itemBytes)
                       : QString(stride < 0 ? "%1×(%2)" : "%1×%2").arg(steps).arg(stride * itemBytes);
        for (Index i = 0; i < count; i += steps)
            if (const QRectF a = place(from + i * stride), b = place(from + (i + steps) * stride);
                !a.isNull() && !b.isNull())
                addArrow(scene, a, b, {label, color, true}, lift);
        lift += stride == 0 ? 0 : 4;
    }
    return scene;
}

} // namespace tensorscope
