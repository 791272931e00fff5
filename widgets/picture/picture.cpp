#include "widgets/picture/picture.h"

#include "engine/eval/reinterpret.h"
#include "engine/ops/building_blocks.h"

#include <algorithm>
#include <cmath>

namespace tensorscope {
namespace {

using Form = PictureStyle::Form;

View realValued(const View& view, PictureStyle::ComplexPart part) {
    using enum PictureStyle::ComplexPart;
    if (kindOf(view.dtype()) != Kind::Complex)
        return view;
    if (part == Magnitude || part == Phase)
        return applyOp(part == Phase ? "angle" : "abs", view);
    Layout layout = view.layout;
    layout.offset = 2 * layout.offset + (part == Imaginary ? 1 : 0);
    for (Index& stride : layout.strides)
        stride *= 2;
    return {reinterpreted(view.node, realType(view.dtype())), layout};
}

/// The whole of the shorter side is kept for as long as possible, so that a narrow table loses nothing
/// across.
Shape stepsFor(const Shape& extent, Index mostSamples) {
    const auto side = static_cast<Index>(std::sqrt(static_cast<double>(mostSamples)));
    if (elementCount(extent) <= mostSamples)
        return {1, 1};
    return {ceilDivide(extent[0], mostSamples / std::min(extent[1], side)),
            ceilDivide(extent[1], mostSamples / std::min(extent[0], side))};
}

PictureStyle::Range rangeOf(const Picture& picture, const PictureStyle& style, DType dtype,
                            const std::optional<PictureStyle::Range>& known) {
    auto [low, high] = known.value_or(std::pair(HUGE_VAL, -HUGE_VAL));
    for (const Raster& raster : picture.rasters) {
        low = std::min(low, raster.lowest);
        high = std::max(high, raster.highest);
    }
    if (style.form == Form::Rgb && low >= 0 && (dtype == DType::UInt8 || high <= 1))
        std::tie(low, high) = std::pair(0.0, dtype == DType::UInt8 ? 255.0 : 1.0);
    std::tie(low, high) = style.range.value_or(low <= high ? std::pair(low, high) : std::pair(0.0, 1.0));
    if (style.scale == ColorScale::Kind::Logarithmic && low <= 0) {
        low = high = high > 0 ? high : 1;
        for (const auto* values : {&picture.rasters.front().values, &picture.rasters.front().peaks})
            for (const double value : *values)
                low = value > 0 ? std::min(low, value) : low;
    }
    return {low, high};
}

void colorIn(Picture& picture, Form form, Context& context) {
    const std::vector<Raster>& rasters = picture.rasters;
    const Raster& first = rasters.front();
    picture.image = QImage(static_cast<int>(first.bins[1]), static_cast<int>(first.bins[0]),
                           rasters.size() > 3 ? QImage::Format_ARGB32 : QImage::Format_RGB32);
    auto* pixels = reinterpret_cast<QRgb*>(picture.image.bits());
    const auto level = [&](std::size_t channel, Index bin) {
        const double fraction =
            channel < rasters.size() ? picture.scale.fractionOf(rasters[channel].values[bin]) : 1;
        return fraction > 0 ? qRound(std::min(fraction, 1.0) * 255) : 0;
    };
    context.parallelFor(first.bins[0], [&](Index row) {
        for (Index bin = row * first.bins[1]; bin < (row + 1) * first.bins[1]; ++bin)
            pixels[bin] = first.marks[bin] != 0 ? markColor(first.marks[bin])
                          : form == Form::Rgb
                              ? qRgba(level(0, bin), level(1, bin), level(2, bin), level(3, bin))
                              : picture.scale.colorAt(picture.scale.fractionOf(first.values[bin]));
    });
}

} // namespace

Picture Picture::read(const Plane& plane, const PictureStyle& style, const Window& window, QSize pixels,
                      Index mostSamples, const std::optional<PictureStyle::Range>& known, Context& context) {
    constexpr Index mostNumbers = 4096;
    Picture picture{window, stepsFor(window.extent, mostSamples)};
    Shape mostBins{pixels.height(), pixels.width()};
    if (style.form == Form::Lines) {
        mostBins = window.extent;
        mostBins[lineAxisOf(window.shape)] = pixels.width();
    }
    const Index channelAxis = style.form == Form::Rgb ? plane.channelAxis() : -1;
    for (Index channel = 0; channel < (channelAxis < 0 ? 1 : plane.whole.shape()[channelAxis]); ++channel) {
        Plane own = plane;
        if (channelAxis >= 0)
            own.position[channelAxis] = channel;
        View view = own.view();
        for (const Index axis : {0, 1})
            view.layout =
                view.layout.sliced(axis, window.origin[axis],
                                   ceilDivide(window.extent[axis], picture.steps[axis]), picture.steps[axis]);
        picture.rasters.push_back(Raster::read(
            realValued(view, style.part), mostBins,
            style.form == Form::Lines ? Raster::Summary::Extremes : Raster::Summary::Means, context));
        std::vector<std::uint8_t>& marks = picture.rasters.front().marks;
        std::ranges::transform(picture.rasters.back().marks, marks, marks.begin(), std::bit_or{});
    }
    for (const std::uint8_t marks : picture.rasters.front().marks)
        picture.marks |= marks;

    picture.range = rangeOf(picture, style, plane.whole.dtype(), known);
    const bool isPlain = style.form != Form::Heatmap && style.scale == ColorScale::Kind::Automatic;
    picture.scale = {isPlain ? ColorScale::Kind::Linear : style.scale, picture.range.first,
                     picture.range.second};
    if (style.form != Form::Lines)
        colorIn(picture, style.form, context);
    if (style.form != Form::Lines && window.size() <= mostNumbers)
        picture.numbers = Excerpt::read(realValued(plane.view(), style.part), window, context);
    return picture;
}

} // namespace tensorscope
