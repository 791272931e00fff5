#include "widgets/drawing/scene.h"

#include "widgets/common/theme.h"

#include <algorithm>
#include <ranges>

#include <QPainter>
#include <QTextLayout>

namespace tensorscope {

void Scene::add(Item item) {
    size_ = size_.expandedTo({item.place.right(), item.place.bottom()});
    items_.push_back(std::move(item));
}

void Scene::addCell(const QRectF& place, const QString& text, const CellStyle& style, const Spot& spot) {
    add({place, Cell{text, style}, spot});
}

void Scene::addLabel(const QRectF& place, const Run& run, Face face, Qt::Alignment alignment) {
    const QFontMetricsF metrics(fontOf(face, run.bold));
    const QSizeF size(metrics.horizontalAdvance(run.text), metrics.height());
    const QSizeF spare = place.size() - size;
    const QPointF corner(alignment.testFlag(Qt::AlignRight)  ? spare.width()
                         : alignment.testFlag(Qt::AlignLeft) ? 0
                                                             : spare.width() / 2,
                         spare.height() / 2);
    add({{place.topLeft() + corner, size},
         Label{run.text,
               run.color.isValid() ? run.color : theme().text,
               face,
               run.bold,
               {0, metrics.ascent()}}});
}

QRectF Scene::addText(QPointF corner, const Paragraph& paragraph, double width) {
    QString whole;
    QList<QTextLayout::FormatRange> formats;
    for (const Run& run : paragraph.runs) {
        formats.append({static_cast<int>(whole.size()), static_cast<int>(run.text.size()), {}});
        formats.back().format.setFont(fontOf(paragraph.face, run.bold));
        whole += QString(run.text).replace('\n', QChar::LineSeparator);
    }
    QTextLayout layout(whole, fontOf(paragraph.face));
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setUseDesignMetrics(true);
    layout.setTextOption(option);
    layout.setFormats(formats);
    const double spacing = QFontMetricsF(layout.font()).height() + 3;
    QRectF taken(corner, QSizeF(0, 0));
    layout.beginLayout();
    for (QTextLine line; (line = layout.createLine()).isValid(); taken.adjust(0, 0, 0, spacing)) {
        line.setLineWidth(width);
        taken.setWidth(std::max(taken.width(), line.naturalTextWidth()));
        for (qsizetype i = 0; i < formats.size(); ++i) {
            const int begin = std::max(formats[i].start, line.textStart());
            const int end =
                std::min(formats[i].start + formats[i].length, line.textStart() + line.textLength());
            if (begin < end)
                addLabel({corner.x() + line.cursorToX(begin), taken.bottom(), 0, spacing},
                         {whole.mid(begin, end - begin).remove(QChar::LineSeparator), paragraph.runs[i].color,
                          paragraph.runs[i].bold},
                         paragraph.face, Qt::AlignLeft);
        }
    }
    layout.endLayout();
    addArea(taken);
    return taken;
}

void Scene::addPath(const QPainterPath& path, const QPen& pen, const QBrush& brush) {
    const QRectF place = path.boundingRect();
    add({place, Path{path.translated(-place.topLeft()), pen, brush}});
}

void Scene::addBox(const QRectF& place, const QPen& pen, const QBrush& brush) {
    QPainterPath path;
    path.addRoundedRect(place, 3, 3);
    addPath(path, pen, brush);
}

void Scene::addLine(QPointF from, QPointF to, const QPen& pen) {
    QPainterPath path(from);
    path.lineTo(to);
    addPath(path, pen);
}

void Scene::addImage(const QRectF& place, const QImage& image) {
    add({place, image});
}

void Scene::addArea(const QRectF& place, const Spot& spot) {
    add({place, {}, spot});
}

QRectF Scene::add(const Scene& other, QPointF corner) {
    for (Item item : other.items_) {
        item.place.translate(corner);
        add(std::move(item));
    }
    return {corner, other.size_};
}

QRectF Scene::addBelow(const Scene& other, double gap) {
    return add(other, {0, items_.empty() ? 0 : std::ceil(size_.height() + gap)});
}

void Scene::paint(QPainter& painter, const QRectF& clip) const {
    painter.setRenderHint(QPainter::Antialiasing);
    for (const auto& [place, content, spot] : items_) {
        if (!clip.isNull() && !clip.intersects(place.adjusted(-3, -3, 3, 3)))
            continue;
        if (const auto* cell = std::get_if<Cell>(&content)) {
            paintCell(painter, place, cell->text, cell->style);
        } else if (const auto* label = std::get_if<Label>(&content)) {
            painter.setPen(label->color);
            painter.setFont(fontOf(label->face, label->bold));
            painter.drawText(place.topLeft() + label->offset, label->text);
        } else if (const auto* path = std::get_if<Path>(&content)) {
            painter.setPen(path->pen);
            painter.setBrush(path->brush);
            painter.drawPath(path->path.translated(place.topLeft()));
        } else if (const auto* image = std::get_if<QImage>(&content)) {
            painter.drawImage(place, *image);
        }
    }
}

QList<QRectF> Scene::changesFrom(const Scene& before) const {
    // Items that come and go, such as arrows, shift the rest; so both ends are matched first.
    std::span<const Item> now = items_;
    std::span<const Item> old = before.items_;
    while (!now.empty() && !old.empty() && now.back() == old.back()) {
        now = now.first(now.size() - 1);
        old = old.first(old.size() - 1);
    }
    QList<QRectF> changes;
    for (std::size_t i = 0; i < std::max(now.size(), old.size()); ++i) {
        if (i < now.size() && i < old.size() && now[i] == old[i])
            continue;
        for (const std::span<const Item> items : {now, old})
            if (i < items.size())
                changes << items[i].place.adjusted(-3, -3, 3, 3);
    }
    return changes;
}

Spot Scene::spotAt(QPointF point) const {
    for (const Item& item : std::views::reverse(items_))
        if (item.spot && item.place.contains(point))
            return item.spot;
    return {};
}

const Scene::Item* Scene::find(const Spot& spot) const {
    const auto found = std::ranges::find(items_, spot, &Item::spot);
    return spot && found != items_.end() ? &*found : nullptr;
}

QRectF Scene::placeOf(const Spot& spot) const {
    const Item* item = find(spot);
    return item != nullptr ? item->place : QRectF();
}

const Scene::Cell* Scene::cellAt(const Spot& spot) const {
    const Item* item = find(spot);
    return item != nullptr ? std::get_if<Cell>(&item->content) : nullptr;
}

Spot Scene::neighbourOf(const Spot& from, QPoint direction) const {
    constexpr double sidewaysPenalty = 4;
    const Item* start = find(from);
    Spot best = start != nullptr ? from : Spot{};
    double nearest = HUGE_VAL;
    for (const Item& item : items_) {
        if (!item.spot || item.spot == from)
            continue;
        if (start == nullptr)
            return item.spot;
        const QPointF way = item.place.center() - start->place.center();
        const double ahead = QPointF::dotProduct(way, direction);
        const double distance =
            ahead + sidewaysPenalty * std::abs(QPointF::dotProduct(way, direction.transposed()));
        if (ahead > 4 && distance < nearest) {
            nearest = distance;
            best = item.spot;
        }
    }
    return best;
}

QString Scene::text() const {
    QString text;
    QRectF last;
    for (const Item& item : items_) {
        if (const auto* label = std::get_if<Label>(&item.content)) {
            const bool follows = (item.place.topLeft() - last.topRight()).manhattanLength() < 2;
            text += (follows || text.isEmpty() || text.endsWith(' ') ? "" : " ") + label->text;
            last = item.place;
        }
    }
    return text;
}

Scene flowed(const std::vector<Scene>& scenes, double width, double gap) {
    Scene all;
    QPointF next;
    for (const Scene& scene : scenes) {
        if (next.x() > 0 && next.x() + scene.size().width() > width)
            next = {0, std::ceil(all.size().height() + gap)};
        next.setX(std::ceil(all.add(scene, next).right() + gap));
    }
    return all;
}

Scene textScene(const QList<Paragraph>& paragraphs, double width) {
    Scene scene;
    for (const Paragraph& paragraph : paragraphs)
        scene.addText({0, scene.size().height() + (scene.size().isEmpty() ? 0 : 4)}, paragraph, width);
    return scene;
}

} // namespace tensorscope
