#pragma once

#include "widgets/common/job.h"
#include "widgets/views/sparse_entries.h"

#include <QAbstractScrollArea>

namespace tensorscope {

class Scroller;

/// A sparse matrix beside its CSR, CSC or COO arrays. Pointing at either lights up the other.
class SparseDiagram : public QAbstractScrollArea {
    Q_OBJECT

public:
    using Shape = tensorscope::Shape; // not QFrame's

    /// What is lit; each part is negative if it is not.
    struct Focus {
        Index row = -1;
        Index column = -1;
        Index entry = -1;
    };

    SparseDiagram();

    void setMatrix(const Sparse& matrix, SparseFormat format);
    const Focus& focus() const { return focus_; }
    QRect cellRect(Index row, Index column) const;
    /// `line` counts the arrays from the top.
    QRect arrayRect(int line, Index position) const;

Q_SIGNALS:
    void described(const QString& text);
    void cellClicked(Index row, Index column);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    bool isCompressed() const { return !entries_->indptr().empty(); }
    bool isByColumn() const { return entries_->matrix().format == SparseFormat::Csc; }
    /// The row, or in CSC the column, which `indptr` goes by.
    Index majorOf(const Focus& focus) const { return isByColumn() ? focus.column : focus.row; }
    Focus focusOnEntry(Index entry) const { return {entries_->row(entry), entries_->column(entry), entry}; }
    Focus focusOnCell(Index row, Index column) const;
    Index firstShown(int line) const { return line == 0 && isCompressed() ? firstPointer_ : firstEntry_; }
    Index endShown(int line) const;

    void arrange();
    void setFocusTo(const Focus& focus, bool fromMatrix);
    void paintMatrix(QPainter& painter) const;
    void paintArrays(QPainter& painter) const;
    void paintSpans(QPainter& painter) const;
    QString explanation() const;
    QString sizes() const;

    std::optional<SparseEntries> entries_;
    Key key_;
    QString failure_;
    Focus focus_;
    Scroller* rows_;
    Scroller* columns_;
    QSize cell_;
    int arrayCellWidth_ = 0;
    QPoint matrixOrigin_;
    QPoint arraysOrigin_;
    Index arrayCellsShown_ = 0;
    Index firstEntry_ = 0;
    Index firstPointer_ = 0;
    Job job_;
};

} // namespace tensorscope
