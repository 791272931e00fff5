#include "widgets/picture/color_scale.h"

namespace tensorscope {
namespace {

QRgb interpolated(std::span<const QRgb> stops, double fraction) {
    const double place = std::clamp(fraction, 0.0, 1.0) * static_cast<double>(stops.size() - 1);
    const std::size_t below = std::min(static_cast<std::size_t>(place), stops.size() - 2);
    const auto mix = [&](int (*channel)(QRgb)) {
        return qRound(
            std::lerp(channel(stops[below]), channel(stops[below + 1]), place - static_cast<double>(below)));
    };
    return qRgb(mix(qRed), mix(qGreen), mix(qBlue));
}

} // namespace

QRgb scaleColor(double fraction) {
    // Points of the viridis colour map (Smith and van der Walt, CC0), which is even in lightness.
    constexpr std::array<QRgb, 9> stops{0x440154, 0x472d7b, 0x3b528b, 0x2c728e, 0x21918c,
                                        0x28ae80, 0x5ec962, 0xaddc30, 0xfde725};
    return interpolated(stops, fraction);
}

QRgb markColor(std::uint8_t marks) {
    return (marks & Raster::Nan) != 0                ? qRgb(255, 0, 220)
           : (marks & Raster::PositiveInfinity) != 0 ? qRgb(255, 30, 20)
                                                     : qRgb(0, 0, 0);
}

ColorScale::ColorScale(Kind kind, double low, double high)
    : kind_(kind != Kind::Automatic ? kind
            : low < 0 && high > 0   ? Kind::Centred
                                    : Kind::Linear) {
    constexpr std::array<QRgb, 7> blueToBrown{0x0b3d7a, 0x2f7cbf, 0x93c4e4, 0xf7f7f7,
                                              0xecc57c, 0xc07f24, 0x6b3a05};
    const double reach = std::max(std::abs(low), std::abs(high));
    start_ = isLogarithmic() ? std::log(low) : kind_ == Kind::Centred ? -reach : low;
    halfSpan_ = (isLogarithmic() ? std::log(high) : kind_ == Kind::Centred ? reach : high) / 2 - start_ / 2;
    for (int i = 0; i < steps; ++i)
        colors_[i] = kind_ == Kind::Centred ? interpolated(blueToBrown, i / (steps - 1.0))
                                            : scaleColor(i / (steps - 1.0));
}

double ColorScale::valueAt(double fraction) const {
    const double height = 2 * (start_ / 2 + fraction * halfSpan_);
    return isLogarithmic() ? std::exp(height) : height;
}

} // namespace tensorscope
