#include "widgets/views/picture.h"

#include "engine/eval/sources.h"
#include "engine/ops/elementwise_op.h"

#include <algorithm>
#include <cmath>

namespace tensorscope {
namespace {

constexpr int scaleSteps = 256;

/// The whole of the shorter side is kept for as long as possible, so that a long vector or a
/// narrow table loses nothing across.
Layout thinned(const Layout& plane, Index mostSamples, Picture& picture) {
    constexpr Index longestSide = 30'000; // QPainter cannot scale wider images
    const auto side = static_cast<Index>(std::sqrt(static_cast<double>(mostSamples)));
    const auto stepFor = [&](Index extent, Index across) {
        return ceilDivide(extent, std::min(mostSamples / std::min(across, side), longestSide));
    };
    picture.rowStep = stepFor(plane.shape[0], plane.shape[1]);
    picture.columnStep = stepFor(plane.shape[1], plane.shape[0]);
    return plane.sliced(0, 0, ceilDivide(plane.shape[0], picture.rowStep), picture.rowStep)
        .sliced(1, 0, ceilDivide(plane.shape[1], picture.columnStep), picture.columnStep);
}

} // namespace

QRgb scaleColor(double fraction) {
    // Points of the viridis colour map (Smith and van der Walt, CC0), which is even in lightness.
    constexpr std::array<QRgb, 9> stops{0x440154, 0x472d7b, 0x3b528b, 0x2c728e, 0x21918c,
                                        0x28ae80, 0x5ec962, 0xaddc30, 0xfde725};
    const double place = std::clamp(fraction, 0.0, 1.0) * (stops.size() - 1);
    const std::size_t below = std::min(static_cast<std::size_t>(place), stops.size() - 2);
    const auto mix = [&](int (*channel)(QRgb)) {
        return qRound(
            std::lerp(channel(stops[below]), channel(stops[below + 1]), place - static_cast<double>(below)));
    };
    return qRgb(mix(qRed), mix(qGreen), mix(qBlue));
}

Picture Picture::of(const View& plane, Index mostSamples, Context& context) {
    Picture picture;
    const View sampled = plane.with(thinned(plane.layout, mostSamples, picture));
    picture.samples = compute(sampled, context);
    View held = inMemory(sampled.dtype(), sampled.shape(), picture.samples.buffer, sampled.key());
    if (kindOf(held.dtype()) == Kind::Complex)
        held = elementwise("abs", {operand(held)});
    const Elements heights = compute(castTo(held, DType::Float64), context);

    double low = INFINITY;
    double high = -INFINITY;
    for (const double height : heights.as<double>()) {
        if (std::isfinite(height)) {
            low = std::min(low, height);
            high = std::max(high, height);
        } else {
            picture.hasNonFinite = true;
        }
    }
    picture.low = low <= high ? low : NAN;
    picture.high = low <= high ? high : NAN;

    std::array<QRgb, scaleSteps> colors{};
    for (int i = 0; i < scaleSteps; ++i)
        colors[i] = scaleColor(i / (scaleSteps - 1.0));
    const double halfRange = high / 2 - low / 2; // the whole range can overflow
    picture.image = QImage(static_cast<int>(sampled.shape()[1]), static_cast<int>(sampled.shape()[0]),
                           QImage::Format_RGB32);
    std::ranges::transform(
        heights.as<double>(), reinterpret_cast<QRgb*>(picture.image.bits()), [&](double height) {
            const double fraction = halfRange > 0 ? (height / 2 - low / 2) / halfRange : 0.5;
            return std::isfinite(height) ? colors[static_cast<int>(fraction * (scaleSteps - 1))]
                                         : nonFiniteColor;
        });
    return picture;
}

} // namespace tensorscope
