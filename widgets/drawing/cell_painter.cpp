#include "widgets/drawing/cell_painter.h"

#include "widgets/common/theme.h"

#include <QApplication>
#include <QPainter>

namespace tensorscope {
namespace {

constexpr double smallScale = 0.88;
constexpr int textMargin = 7;

double digitWidth(Face face) {
    return QFontMetricsF(fontOf(face)).horizontalAdvance('0');
}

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

CellStyle CellStyle::lit(Light light) {
    return light == Light::Strong  ? highlighted()
           : light == Light::Faint ? CellStyle{theme().faintHighlight, theme().text, true, true}
                                   : plain();
}

CellStyle CellStyle::ghost(bool isLit) {
    return isLit ? lit(Light::Faint) : CellStyle{theme().panel, theme().faint, false, true};
}

CellStyle CellStyle::wrong() {
    return {theme().errorFill, theme().error, true};
}

QFont fontOf(Face face, bool bold) {
    static std::array<QFont, 8> fonts;
    static std::optional<QFont> basis;
    if (basis != QApplication::font()) {
        basis = QApplication::font();
        for (std::size_t i = 0; i < fonts.size(); ++i) {
            const auto own = static_cast<Face>(i / 2);
            fonts[i] = own >= Face::Code ? monoFont() : *basis;
            fonts[i].setPointSizeF(basis->pointSizeF() *
                                   (own == Face::SmallProse || own == Face::SmallCode ? smallScale : 1));
            fonts[i].setBold(i % 2 == 1);
            fonts[i].setHintingPreference(
                QFont::PreferVerticalHinting); // so that widths scale with a drawing
        }
    }
    return fonts[2 * static_cast<std::size_t>(face) + (bold ? 1 : 0)];
}

void paintCell(QPainter& painter, const QRectF& cell, const QString& text, const CellStyle& style) {
    painter.setRenderHint(QPainter::Antialiasing);
    const bool isThick = style.outlined && !style.dashed;
    const QColor outline = style.text == theme().error ? theme().error
                           : style.outlined            ? theme().text
                           : style.dashed              ? theme().faint
                                                       : theme().border;
    painter.setPen(QPen(outline, isThick ? 2 : 1, style.dashed ? Qt::DashLine : Qt::SolidLine));
    painter.setBrush(style.fill);
    const double inset = isThick ? 2 : 1.5;
    painter.drawRoundedRect(cell.adjusted(inset, inset, -inset, -inset), 3, 3);
    painter.setPen(style.text);
    painter.setFont(fontOf(Face::Code));
    const QFontMetricsF metrics(painter.font());
    const QString shown = metrics.elidedText(text, Qt::ElideRight, cell.width() - textMargin);
    painter.drawText(cell.center() +
                         QPointF(-metrics.horizontalAdvance(shown), metrics.ascent() - metrics.descent()) / 2,
                     shown);
}

void paintHeading(QPainter& painter, const QRectF& place, const QString& text, const QColor& color,
                  Qt::Alignment alignment) {
    painter.setPen(color);
    painter.setFont(fontOf(Face::SmallCode));
    painter.drawText(place, static_cast<int>(alignment) | Qt::TextDontClip, text);
}

void paintNotice(QPainter& painter, const QRectF& area, const QString& text, bool isError) {
    painter.setPen(isError ? theme().error : theme().muted);
    painter.setFont(QApplication::font());
    QTextOption option(Qt::AlignCenter);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    painter.drawText(area.adjusted(24, 8, -24, -8), text, option);
}

int cellSide() {
    return qRound(QFontMetricsF(fontOf(Face::Code)).height() * 2.25);
}

int cellWidthFor(qsizetype characters) {
    return std::max(cellSide(),
                    qRound(digitWidth(Face::Code) * static_cast<double>(characters)) + 2 * textMargin - 3);
}

int indexWidthFor(qint64 largest) {
    return qRound(digitWidth(Face::SmallCode) * static_cast<double>(QString::number(largest).size())) + 8;
}

int lineHeight() {
    return qRound(QFontMetricsF(fontOf(Face::SmallCode)).height()) + 4;
}

} // namespace tensorscope
