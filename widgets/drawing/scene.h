#pragma once

#include "widgets/drawing/cell_painter.h"

#include <variant>

#include <QImage>
#include <QPainterPath>
#include <QPen>

namespace tensorscope {

/// Something in a scene that can be pointed at.
struct Spot {
    /// The tensor that a view is about; a view numbers its other parts as it likes.
    static constexpr int subject = 0;

    int part = -1;
    Shape position = {};

    explicit operator bool() const { return part >= 0; }
    bool operator==(const Spot&) const = default;
};

/// A piece of plain text. Without a colour, it has the theme's.
struct Run {
    QString text;
    QColor color = {};
    bool bold = false;
};

struct Paragraph {
    QList<Run> runs;
    Face face = Face::Prose;
    /// It says what to do with the mouse, and so is no part of a figure.
    bool isHint = false;
};

/// A finished drawing, which can be painted on any device and searched for what lies under a point.
class Scene {
public:
    struct Cell {
        QString text;
        CellStyle style;

        bool operator==(const Cell&) const = default;
    };

    void addCell(const QRectF& place, const QString& text, const CellStyle& style, const Spot& spot = {});
    void addLabel(const QRectF& place, const Run& run, Face face, Qt::Alignment alignment = Qt::AlignCenter);
    /// Wraps at `width`, and gives the room that it takes.
    QRectF addText(QPointF corner, const Paragraph& paragraph, double width = 1e6);
    void addPath(const QPainterPath& path, const QPen& pen, const QBrush& brush = {});
    void addBox(const QRectF& place, const QPen& pen, const QBrush& brush = {});
    void addLine(QPointF from, QPointF to, const QPen& pen);
    void addImage(const QRectF& place, const QImage& image);
    /// Invisible. Without a spot it only reserves room.
    void addArea(const QRectF& place, const Spot& spot = {});
    /// Gives the room that it takes.
    QRectF add(const Scene& other, QPointF corner);
    /// At the left edge, below all else.
    QRectF addBelow(const Scene& other, double gap);

    QSizeF size() const { return size_; }
    /// A null `clip` paints everything.
    void paint(QPainter& painter, const QRectF& clip = {}) const;
    /// What would have to be painted again to turn `before` into this.
    QList<QRectF> changesFrom(const Scene& before) const;

    Spot spotAt(QPointF point) const;
    /// Null if it is not in the scene.
    QRectF placeOf(const Spot& spot) const;
    const Cell* cellAt(const Spot& spot) const;
    /// The nearest in a direction; the first of all if `from` is not in the scene.
    Spot neighbourOf(const Spot& from, QPoint direction) const;
    /// All text that is not in a cell.
    QString text() const;

private:
    struct Label {
        QString text;
        QColor color;
        Face face;
        bool bold;
        /// Of the start of its baseline, from the item's corner.
        QPointF offset;

        bool operator==(const Label&) const = default;
    };

    struct Path {
        /// From the item's corner.
        QPainterPath path;
        QPen pen;
        QBrush brush;

        bool operator==(const Path&) const = default;
    };

    struct Item {
        QRectF place;
        std::variant<std::monostate, Cell, Label, Path, QImage> content;
        Spot spot = {};

        bool operator==(const Item&) const = default;
    };

    void add(Item item);
    const Item* find(const Spot& spot) const;

    std::vector<Item> items_;
    QSizeF size_{0, 0};
};

/// Scenes side by side, going on to a new line where `width` is used up.
Scene flowed(const std::vector<Scene>& scenes, double width, double gap);
Scene textScene(const QList<Paragraph>& paragraphs, double width);

} // namespace tensorscope
