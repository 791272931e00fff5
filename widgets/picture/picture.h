#pragma once

#include "widgets/drawing/excerpt.h"
#include "widgets/pages/plane.h"
#include "widgets/picture/color_scale.h"

#include <QImage>

namespace tensorscope {

struct PictureStyle {
    enum class Form : std::uint8_t { Heatmap, Lines, Rgb };
    enum class ComplexPart : std::uint8_t { Magnitude, Phase, Real, Imaginary };
    using Range = std::pair<double, double>;

    Form form = Form::Heatmap;
    ColorScale::Kind scale = ColorScale::Kind::Automatic;
    ComplexPart part = ComplexPart::Magnitude;
    /// Nothing follows each slice's own.
    std::optional<Range> range = {};

    bool operator==(const PictureStyle&) const = default;
};

/// A window on a plane, ready to be painted.
struct Picture {
    Window window;
    /// Every so many rows and columns were read.
    Shape steps;
    /// One; or for Rgb, one for each channel.
    std::vector<Raster> rasters = {};
    /// What the colours, or the heights of lines, stand for.
    PictureStyle::Range range = {0, 1};
    ColorScale scale = {};
    /// Of Heatmap and Rgb.
    QImage image = {};
    /// All marks that occur.
    std::uint8_t marks = 0;
    /// The elements themselves, if they are few enough to be written out.
    std::optional<Excerpt> numbers = {};

    bool isSampled() const { return steps != Shape{1, 1}; }
    /// How many rows or columns of the plane one bin stands for.
    double binLength(std::size_t axis) const {
        return static_cast<double>(steps[axis] * rasters.front().binShape[axis]);
    }

    /// Reads at most about `mostSamples` elements. The range covers `known` too, unless the style fixes it.
    static Picture read(const Plane& plane, const PictureStyle& style, const Window& window, QSize pixels,
                        Index mostSamples, const std::optional<PictureStyle::Range>& known, Context& context);
};

/// Of a plane's two, the one that lines run along.
inline std::size_t lineAxisOf(const Shape& extent) {
    return extent[0] > extent[1] ? 0 : 1;
}

} // namespace tensorscope
