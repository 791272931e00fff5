#pragma once

#include "engine/tensor/layout.h"

#include <QColor>
#include <QFont>

#include <array>

namespace tensorscope {

struct Theme {
    QColor window, panel, border, text, muted, faint, accent, selection, cell, highlight, faintHighlight,
        error, errorFill;
    /// Told apart by colour-blind readers too.
    std::array<QColor, 6> axisColors;
    std::array<QColor, 4> groupFills;

    QColor axis(Index number) const { return axisColors[number % std::ssize(axisColors)]; }
    QColor group(Index number) const { return groupFills[number % std::ssize(groupFills)]; }
};

enum class Appearance : std::uint8_t { System, Light, Dark };

const Theme& theme();
void applyTheme(Appearance appearance);

/// For code and numbers, scaled from the application's font.
QFont monoFont(double scale = 1);

} // namespace tensorscope
