#pragma once

#include "engine/inspect/raster.h"

#include <QColor>

#include <cmath>

namespace tensorscope {

/// The colour at a fraction of the plain scale, from dark blue to yellow.
QRgb scaleColor(double fraction);
/// For what is not finite. None of these is on a scale.
QRgb markColor(std::uint8_t marks);

/// Turns values into heights from 0 to 1, and those into colours.
class ColorScale {
public:
    enum class Kind : std::uint8_t {
        /// Centred if the range holds both signs, and else linear.
        Automatic,
        Linear,
        /// Zero is in the middle, and white.
        Centred,
        Logarithmic,
    };

    ColorScale() : ColorScale(Kind::Linear, 0, 1) {}
    /// For Logarithmic, `low` must be above 0.
    ColorScale(Kind kind, double low, double high);

    /// NaN for a value that has no logarithm.
    double fractionOf(double value) const {
        const double height = kind_ == Kind::Logarithmic ? (value > 0 ? std::log(value) : NAN) : value;
        return halfSpan_ > 0 ? (height / 2 - start_ / 2) / halfSpan_ : height * 0 + 0.5;
    }
    double valueAt(double fraction) const;
    /// Grey for NaN.
    QRgb colorAt(double fraction) const {
        return std::isnan(fraction) ? qRgb(150, 150, 150)
                                    : colors_[qRound(std::clamp(fraction, 0.0, 1.0) * (steps - 1))];
    }
    bool isLogarithmic() const { return kind_ == Kind::Logarithmic; }

private:
    static constexpr int steps = 255;

    Kind kind_;
    double start_;
    /// Halved, because the whole can overflow.
    double halfSpan_;
    std::array<QRgb, steps> colors_{};
};

} // namespace tensorscope
