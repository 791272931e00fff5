#include "widgets/views/cell_painter.h"

#include "widgets/common/theme.h"

#include <QApplication>
#include <QFontMetricsF>
#include <QPainter>

namespace tensorscope {
namespace {

constexpr double indexScale = 0.88;
constexpr int textMargin = 7;

} // namespace

CellStyle CellStyle::filled(const QColor& fill) {
    return {fill, theme().text};
}

CellStyle CellStyle::plain() {
    return filled(theme().cell);
}

CellStyle CellStyle::empty() {
    return {theme().panel, theme().faint};
}

CellStyle CellStyle::highlighted() {
    return {theme().highlight, QColor(0x1c2330), true};
}

void paintCell(QPainter& painter, const QRectF& cell, const QString& text, const CellStyle& style) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(style.outlined ? QPen(theme().text, 2) : QPen(theme().border, 1));
    painter.setBrush(style.fill);
    const double inset = style.outlined ? 2 : 1.5;
    painter.drawRoundedRect(cell.adjusted(inset, inset, -inset, -inset), 3, 3);
    painter.setPen(style.text);
    painter.setFont(monoFont());
    painter.drawText(
        cell, Qt::AlignCenter,
        painter.fontMetrics().elidedText(text, Qt::ElideRight, static_cast<int>(cell.width()) - textMargin));
}

void paintIndex(QPainter& painter, const QRectF& place, qint64 index, const QColor& color,
                Qt::Alignment alignment) {
    painter.setPen(color);
    painter.setFont(monoFont(indexScale));
    painter.drawText(place, static_cast<int>(alignment) | Qt::TextDontClip, QString::number(index));
}

void paintNotice(QPainter& painter, const QRectF& area, const QString& text, bool isError) {
    painter.setPen(isError ? theme().error : theme().muted);
    painter.setFont(QApplication::font());
    QTextOption option(Qt::AlignCenter);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    painter.drawText(area.adjusted(24, 8, -24, -8), text, option);
}

int cellSide() {
    return qRound(QFontMetricsF(monoFont()).height() * 2.5);
}

int cellWidthFor(qsizetype characters) {
    return std::max(cellSide(), qRound(QFontMetricsF(monoFont()).horizontalAdvance('0') *
                                       static_cast<double>(characters)) +
                                    2 * textMargin);
}

int indexWidthFor(qint64 largest) {
    return QFontMetrics(monoFont(indexScale)).horizontalAdvance(QString::number(largest)) + 8;
}

} // namespace tensorscope
