#pragma once

#include <functional>

#include <QSizeF>

class QPainter;
class QString;

namespace tensorscope {

/// What a view shows, ready to be painted somewhere else before the view changes.
struct Figure {
    QSizeF size;
    std::function<void(QPainter&)> paint;
};

/// Either text may be empty.
Figure captioned(const Figure& figure, const QString& title, const QString& caption);
Figure besideEachOther(const std::vector<Figure>& figures);

/// PNG, SVG or PDF, by the extension. Throws, leaving any old file whole.
void saveFigure(const Figure& figure, const QString& path);
/// In all three formats, for the other program to choose from.
/// Whether a file with those first bytes is an SVG, a PDF, or a PNG that saveFigure wrote.
bool startsAsFigure(const QByteArray& start);

void copyFigure(const Figure& figure);

} // namespace tensorscope
