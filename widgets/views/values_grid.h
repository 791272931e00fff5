#pragma once

#include "engine/eval/evaluate.h"
#include "widgets/common/job.h"
#include "widgets/views/plane.h"

#include <QAbstractScrollArea>

class QLineEdit;

namespace tensorscope {

class Scroller;

/// A plane's numbers. Only the cells on screen, and a margin, are ever computed.
class ValuesGrid : public QAbstractScrollArea {
    Q_OBJECT

public:
    using Shape = tensorscope::Shape; // not QFrame's

    ValuesGrid();

    void setPlane(const Plane& plane, bool editable);
    /// Stops computing while it is out of sight.
    void stop() { job_.cancel(); }
    QRect cellRect(Index row, Index column) const;
    /// Nothing until it has been computed.
    std::optional<Scalar> valueAt(Index row, Index column) const;

Q_SIGNALS:
    /// The current cell, with all its digits.
    void described(const QString& text);
    void edited(const Shape& coordinates, const QString& text);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    struct Cell {
        Index row = 0;
        Index column = 0;
    };

    QPoint origin() const;
    std::optional<Cell> cellAt(QPoint point) const;
    void updateRanges();
    void fetch();
    void receive(Cell corner, Elements elements);
    void select(Cell cell);
    void describeCurrent();
    void beginEdit(const QString& typed);
    void commitEdit();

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
    QLineEdit* editor_;
    Job job_;
};

} // namespace tensorscope
