#pragma once

#include "engine/eval/evaluate.h"
#include "widgets/common/job.h"
#include "widgets/drawing/figure.h"
#include "widgets/views/plane.h"

#include <QAbstractScrollArea>

namespace tensorscope {

class CellEditor;
class Scroller;

/// A plane's numbers. Only the cells on screen, and a margin, are ever computed.
class ValuesGrid : public QAbstractScrollArea {
    Q_OBJECT

public:
    using Shape = tensorscope::Shape; // not QFrame's

    ValuesGrid();

    void setPlane(const Plane& plane, const std::optional<Plane::Place>& chosen, bool editable);
    /// Stops computing while it is out of sight.
    void stop() { job_.cancel(); }
    /// The cells on screen.
    Figure figure() const;
    QRect cellRect(Index row, Index column) const;
    /// Nothing until it has been computed.
    std::optional<Scalar> valueAt(Index row, Index column) const;

Q_SIGNALS:
    /// The current cell, with all its digits.
    void described(const QString& text);
    void chosen(Index row, Index column);
    void edited(const Shape& coordinates, const QString& text);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    using Cell = Plane::Place;

    void paintCells(QPainter& painter, Index rowCount) const;
    QPoint origin() const;
    std::optional<Cell> cellAt(QPoint point) const;
    void updateRanges();
    void fetch();
    void receive(Cell corner, Elements elements);
    void select(Cell cell);
    void describeCurrent();
    void beginEdit(const QString& typed);

    Plane plane_;
    Shape extent_{0, 0};
    bool editable_ = false;
    Scroller* rows_;
    Scroller* columns_;
    Cell current_;
    QSize cellSize_;
    Cell loadedCorner_;
    Elements loaded_;
    Key requested_;
    QString failure_;
    CellEditor* editor_;
    Job job_;
};

} // namespace tensorscope
