#pragma once

#include <QColor>
#include <QRectF>

class QPainter;

namespace tensorscope {

struct CellStyle {
    QColor fill;
    QColor text;
    bool outlined = false;

    static CellStyle filled(const QColor& fill);
    static CellStyle plain();
    /// A place where nothing is stored.
    static CellStyle empty();
    static CellStyle highlighted();
};

/// How every view draws one number. Text that does not fit is cut with an ellipsis.
void paintCell(QPainter& painter, const QRectF& cell, const QString& text, const CellStyle& style);

/// A position beside a row or above a column.
void paintIndex(QPainter& painter, const QRectF& place, qint64 index, const QColor& color,
                Qt::Alignment alignment = Qt::AlignCenter);

/// Why there is nothing to show, in the place where it would be.
void paintNotice(QPainter& painter, const QRectF& area, const QString& text, bool isError);

/// The side of a square cell in the current font.
int cellSide();
int cellWidthFor(qsizetype characters);
int indexWidthFor(qint64 largest);

} // namespace tensorscope
