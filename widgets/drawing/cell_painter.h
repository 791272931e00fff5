#pragma once

#include "engine/explain/cell_set.h"

#include <QColor>
#include <QFont>
#include <QRectF>

class QPainter;

namespace tensorscope {

/// Each style differs from the others in its outline too, so that colour is never the only cue.
struct CellStyle {
    QColor fill;
    QColor text;
    bool outlined = false;
    bool dashed = false;

    static CellStyle filled(const QColor& fill);
    static CellStyle plain();
    /// A place where nothing is stored, or that is skipped.
    static CellStyle empty();
    static CellStyle highlighted();
    static CellStyle lit(Light light);
    /// A copy that broadcasting only pretends to make.
    static CellStyle ghost(bool isLit);
    static CellStyle wrong();

    bool operator==(const CellStyle&) const = default;
};

enum class Face : std::uint8_t { Prose, SmallProse, Code, SmallCode };
QFont fontOf(Face face, bool bold = false);

/// How every view draws one number. Text that does not fit is cut with an ellipsis.
void paintCell(QPainter& painter, const QRectF& cell, const QString& text, const CellStyle& style);
/// Small text, such as a position beside a row or above a column.
void paintHeading(QPainter& painter, const QRectF& place, const QString& text, const QColor& color,
                  Qt::Alignment alignment = Qt::AlignCenter);
/// Why there is nothing to show, in the place where it would be.
void paintNotice(QPainter& painter, const QRectF& area, const QString& text, bool isError);

/// The side of a square cell in the current font.
int cellSide();
int cellWidthFor(qsizetype characters);
int indexWidthFor(qint64 largest);
/// The height of a line of small text.
int lineHeight();

} // namespace tensorscope
