#pragma once

#include "engine/eval/evaluate.h"

#include <QImage>

namespace tensorscope {

/// A plane as colours.
struct Picture {
    /// Every `rowStep`-th row and `columnStep`-th column of the plane.
    Elements samples;
    Index rowStep = 1;
    Index columnStep = 1;
    QImage image;
    /// The finite values at the ends of the colour scale; complex numbers count by magnitude.
    double low = 0;
    double high = 0;
    bool hasNonFinite = false;

    bool isSampled() const { return rowStep > 1 || columnStep > 1; }

    /// Takes at most about `mostSamples` elements of a view of rank 2.
    static Picture of(const View& plane, Index mostSamples, Context& context);
};

/// The colour at a fraction of the scale, from dark blue to yellow.
QRgb scaleColor(double fraction);
/// For NaN and the infinities; it is not on the scale.
inline constexpr QRgb nonFiniteColor = qRgb(230, 40, 40);

} // namespace tensorscope
