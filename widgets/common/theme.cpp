#include "widgets/common/theme.h"

#include <QApplication>
#include <QFontDatabase>
#include <QPalette>
#include <QResource>

namespace tensorscope {
namespace {

// clang-format off
const Theme light{
    .window = 0xf4f6f9, .panel = 0xffffff, .border = 0xd8dde5, .text = 0x1c2330, .muted = 0x636e7f, .faint = 0xa9b1bd,
    .accent = 0x0072b2, .selection = 0xe4f0fa, .cell = 0xeef2f8, .highlight = 0xffd166, .faintHighlight = 0xfff1cc,
    .error = 0xb3261e, .errorFill = 0xfdeeec,
    .axisColors = {0x0072b2, 0xc45500, 0x00805d, 0xa8498a, 0x8a6d00, 0x5b54c7},
    .groupFills = {0xd9e8f6, 0xfbe5d2, 0xd8efe5, 0xf5e1ec}};

const Theme dark{
    .window = 0x14181f, .panel = 0x1d232d, .border = 0x38414f, .text = 0xe3e8ef, .muted = 0x9aa5b5, .faint = 0x5d6878,
    .accent = 0x56b4e9, .selection = 0x22384b, .cell = 0x28303d, .highlight = 0xffd166, .faintHighlight = 0x54492a,
    .error = 0xff9088, .errorFill = 0x3a2426,
    .axisColors = {0x56b4e9, 0xf5a04a, 0x3fc9a0, 0xe39ac5, 0xe3d34f, 0xa9a4f5},
    .groupFills = {0x254059, 0x503a26, 0x22473c, 0x4a2f41}};
// clang-format on

const Theme* current = &light;

QPalette paletteOf(const Theme& colors) {
    QPalette palette(colors.panel, colors.window);
    for (const QPalette::ColorRole role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, colors.text);
        palette.setColor(QPalette::Disabled, role, colors.faint);
    }
    palette.setColor(QPalette::Base, colors.panel);
    palette.setColor(QPalette::AlternateBase, colors.window);
    palette.setColor(QPalette::PlaceholderText, colors.muted);
    palette.setColor(QPalette::Highlight, colors.accent);
    palette.setColor(QPalette::HighlightedText, colors.panel);
    return palette;
}

QString styleSheetOf(const Theme& colors) {
    QString sheet = QString::fromUtf8(QResource(":/theme.qss").uncompressedData());
    const std::initializer_list<std::pair<const char*, QColor>> names{
        {"@window", colors.window}, {"@panel", colors.panel},         {"@border", colors.border},
        {"@text", colors.text},     {"@muted", colors.muted},         {"@faint", colors.faint},
        {"@accent", colors.accent}, {"@selection", colors.selection}, {"@error", colors.error}};
    for (const auto& [name, color] : names)
        sheet.replace(name, color.name());
    return sheet;
}

} // namespace

const Theme& theme() {
    return *current;
}

void applyTheme(Appearance appearance) {
    static const bool systemIsDark = [] {
        const bool isDark = QApplication::palette().window().color().lightness() < 128;
        QApplication::setStyle("Fusion");
        QFont font = QApplication::font();
        font.setPointSizeF(std::max(font.pointSizeF(), 10.0));
        QApplication::setFont(font);
        return isDark;
    }();
    current =
        appearance == Appearance::Dark || (appearance == Appearance::System && systemIsDark) ? &dark : &light;
    QApplication::setPalette(paletteOf(*current));
    qApp->setStyleSheet(styleSheetOf(*current));
}

QFont monoFont(double scale) {
    static const QFont fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    QFont font = fixed;
    font.setPointSizeF(QApplication::font().pointSizeF() * scale);
    return font;
}

} // namespace tensorscope
