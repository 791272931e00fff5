#pragma once

#include "widgets/common/job.h"
#include "widgets/drawing/figure.h"
#include "widgets/pages/plane.h"

#include <QAbstractScrollArea>

namespace tensorscope {

class CellEditor;
class Scroller;

/// A plane's numbers or texts. Only the cells on screen, and a margin, are ever computed.
class ValuesGrid : public QAbstractScrollArea {
    Q_OBJECT

public:
    using Shape = tensorscope::Shape; // not QFrame's

    ValuesGrid();

    void setPlane(const Plane& plane, const std::optional<Plane::Place>& chosen, bool editable);
    /// The significant digits of floats; 0 for as many as fit a narrow cell.
    void setDigits(int digits);
    /// Stops computing while it is out of sight.
    void stop() { job_.cancel(); }

    /// The cells on screen.
    Figure figure() const;
    QRect cellRect(Index row, Index column) const;
    /// Nothing until it has been computed.
    std::optional<Scalar> valueAt(Index row, Index column) const;
    /// The selected cells, as an index for each of the plane's two axes.
    std::map<Index, QString> selectedSlices() const;

Q_SIGNALS:
    /// The current cell, with all its digits.
    void readoutChanged(const QString& text);
    void chosen(Index row, Index column);
    void edited(const Shape& coordinates, const QString& text);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    using Cell = Plane::Place;

    QPoint origin() const;
    /// Even beyond the plane.
    Cell cellAt(QPoint point) const;
    bool holds(Cell cell) const;
    /// Its place among the cells that are loaded.
    std::optional<Index> loadedNumber(Index row, Index column) const;
    QString shownText(Index loaded) const;
    void paintCells(QPainter& painter, Index rowCount) const;
    void updateRanges();
    void fetch();
    void fitColumns(bool mayNarrow);
    void select(Cell cell, bool extends);
    /// The first cell of the selection, and its extent.
    std::pair<Shape, Shape> selectedBox() const;
    void copySelection();
    void updateReadout();
    void beginEdit(const QString& typed);

    Plane plane_;
    Shape extent_{0, 0};
    bool editable_ = false;
    int digits_ = 0;
    Scroller* rows_;
    Scroller* columns_;
    /// The selection runs from one to the other.
    Cell anchor_;
    Cell current_;
    QSize cellSize_;
    int headingWidth_ = 0;
    Cell loadedCorner_;
    PlaneCells loaded_;
    Key requested_;
    QString failure_;
    CellEditor* editor_;
    Job job_;
    Job copyJob_;
};

} // namespace tensorscope
