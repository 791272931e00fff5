#include "widgets/sparse/density_plot.h"

#include "widgets/common/labels.h"
#include "widgets/common/theme.h"
#include "widgets/drawing/tensor_block.h"
#include "widgets/picture/color_scale.h"

#include <algorithm>
#include <numeric>

#include <QObject>

namespace tensorscope {
namespace {

constexpr Index blocksPerSide = 8;
constexpr double longestSide = 320;

} // namespace

DensityPlot::DensityPlot(const SparseEntries& entries, const Window& window, Context& context)
    : window_(window), density_(entries.densityOf(window.origin, window.extent, 256, context)),
      most_(std::ranges::max(density_.counts)),
      image_(static_cast<int>(density_.bins[1]), static_cast<int>(density_.bins[0]), QImage::Format_ARGB32) {
    // The scale's ends are left out, as they would vanish on a dark or a light ground.
    std::ranges::transform(density_.counts, reinterpret_cast<QRgb*>(image_.bits()), [&](Index count) {
        return count == 0 ? 0 : scaleColor(0.3 + 0.6 * std::log(count) / std::log(std::max<Index>(most_, 2)));
    });
}

Index DensityPlot::binsPerBlock(std::size_t axis) const {
    return ceilDivide(density_.bins[axis], blocksPerSide);
}

Window DensityPlot::windowOf(const Spot& block) const {
    Window part = window_;
    for (const std::size_t axis : {0, 1}) {
        const Index length = binsPerBlock(axis) * density_.binShape[axis];
        part.origin[axis] += block.position[axis] * length;
        part.extent[axis] = std::min(length, window_.extent[axis] - block.position[axis] * length);
    }
    return part;
}

void DensityPlot::addRowCounts(Scene& scene, const QRectF& plot) const {
    constexpr double longestBar = 96;
    const Index binRows = density_.binShape[0];
    std::vector<double> means;
    for (Index bin = 0; bin < density_.bins[0]; ++bin) {
        const auto counts = std::span(density_.counts).subspan(bin * density_.bins[1], density_.bins[1]);
        means.push_back(std::accumulate(counts.begin(), counts.end(), 0.0) /
                        static_cast<double>(std::min(binRows, window_.extent[0] - bin * binRows)));
    }
    const double largest = std::ranges::max(means);
    const QPointF corner = plot.topRight() + QPointF(14, 0);
    QPainterPath bars(corner);
    for (double height = plot.height() / static_cast<double>(means.size()); const double mean : means) {
        bars.lineTo(corner.x() + (largest > 0 ? longestBar * mean / largest : 0), bars.currentPosition().y());
        bars.lineTo(bars.currentPosition() + QPointF(0, height));
    }
    bars.lineTo(corner.x(), plot.bottom());
    scene.addPath(bars, Qt::NoPen, theme().accent);
    scene.addText(corner - QPointF(0, lineHeight()),
                  {{{QObject::tr("entries per row"), theme().muted}}, Face::SmallProse});
    const QString scale =
        binRows == 1 ? QObject::tr("up to %1").arg(largest)
                     : QObject::tr("up to %1,\naveraged over %2").arg(largest, 0, 'g', 4).arg(binRows);
    scene.addText({corner.x(), plot.bottom() + 2}, {{{scale, theme().muted}}, Face::SmallProse});
}

Scene DensityPlot::draw(const QString& name, const AxisLabels& axes, const Spot& focus) const {
    Scene scene;
    const double top =
        scene
            .addText({}, {titleRuns(name, window_.shape, axes) << Run{"  " + window_.slices(), theme().muted},
                          Face::Code})
            .bottom();
    const auto last = [&](std::size_t axis) { return window_.origin[axis] + window_.extent[axis] - 1; };
    const auto side = [&](std::size_t axis) {
        return std::round(longestSide * std::max(static_cast<double>(window_.extent[axis]) /
                                                     static_cast<double>(std::ranges::max(window_.extent)),
                                                 0.45));
    };
    const QRectF plot(indexWidthFor(last(0)), std::ceil(top) + lineHeight(), side(1), side(0));
    scene.addImage(plot, image_);
    scene.addBox(plot, QPen(theme().border, 1));
    for (const bool isLast : {false, true}) {
        const auto index = [&](std::size_t axis) {
            return Run{QString::number(isLast ? last(axis) : window_.origin[axis]),
                       theme().axis(axes[axis].color)};
        };
        scene.addLabel(
            {0, isLast ? plot.bottom() - lineHeight() : plot.top(), plot.left() - 5, 1.0 * lineHeight()},
            index(0), Face::SmallCode, Qt::AlignRight);
        scene.addLabel({plot.left(), plot.top() - lineHeight(), plot.width(), 1.0 * lineHeight()}, index(1),
                       Face::SmallCode, isLast ? Qt::AlignRight : Qt::AlignLeft);
    }
    addRowCounts(scene, plot);
    scene.addText({plot.left(), plot.bottom() + 2},
                  {{{QObject::tr("A dot stands for %1 × %2 cells. The fullest holds %3.")
                         .arg(density_.binShape[0])
                         .arg(density_.binShape[1])
                         .arg(most_),
                     theme().muted}},
                   Face::SmallProse},
                  plot.width());

    const QSizeF block(plot.width() * static_cast<double>(binsPerBlock(1)) / image_.width(),
                       plot.height() * static_cast<double>(binsPerBlock(0)) / image_.height());
    for (int row = 0; row * binsPerBlock(0) < density_.bins[0]; ++row) {
        for (int column = 0; column * binsPerBlock(1) < density_.bins[1]; ++column) {
            const Spot spot{blockPart, {row, column}};
            const QRectF place =
                QRectF(plot.topLeft() + QPointF(column * block.width(), row * block.height()), block) & plot;
            scene.addArea(place, spot);
            scene.addBox(place, spot == focus ? QPen(theme().text, 2) : QPen(Qt::NoPen));
        }
    }
    return scene;
}

QString DensityPlot::caption(const Spot& focus) const {
    if (focus.part != blockPart)
        return QObject::tr("Click a part of the plot to zoom in, down to the entries.");
    Index count = 0;
    for (Index bin = 0; bin < std::ssize(density_.counts); ++bin)
        if (bin / density_.bins[1] / binsPerBlock(0) == focus.position[0] &&
            bin % density_.bins[1] / binsPerBlock(1) == focus.position[1])
            count += density_.counts[bin];
    return QObject::tr("Entries in %1: %2. Click to zoom in.").arg(windowOf(focus).slices()).arg(count);
}

} // namespace tensorscope
