#include "widgets/drawing/tensor_block.h"

#include "widgets/common/labels.h"
#include "widgets/common/theme.h"

#include <QObject>

namespace tensorscope {
namespace {

constexpr double padding = 5;
constexpr double gap = 7;

class Facets {
public:
    explicit Facets(const TensorBlock& block)
        : block_(block), window_(block.excerpt.window), rank_(std::ssize(window_.shape)) {
        qsizetype longest = 0;
        for (const QString& text : block.excerpt.texts)
            longest = std::max(longest, text.size());
        cell_ = QSizeF(std::max(cellWidthFor(longest), rank_ == 0 ? 0 : indexWidthFor(end(rank_ - 1) - 1)),
                       rank_ > 2 || (rank_ == 2 && window_.extent[0] > 6) ? cellSide() * 3 / 4 : cellSide());
    }

    /// Draws the next cells of the window, from that axis inwards.
    Scene draw(Index axis, double width) {
        if (rank_ - axis <= 2)
            return grid();
        const bool goesAcross = (rank_ - axis) % 2 == 1;
        const double inner = width - 2 * padding;
        std::vector<Scene> frames;
        for (Index i = window_.origin[axis]; i < end(axis); ++i)
            frames.push_back(framed(draw(axis + 1, inner), axis, i));
        return flowed(frames, goesAcross ? width : 0, gap);
    }

private:
    Index end(Index axis) const { return window_.origin[axis] + window_.extent[axis]; }
    QColor color(Index axis) const { return theme().axis(block_.axes[axis].color); }

    Scene framed(const Scene& content, Index axis, Index position) const {
        Scene frame;
        const QString label = axisName(block_.axes, axis) + " = " + QString::number(position);
        const QRectF heading = frame.addText({padding, 2}, {{{label, color(axis), true}}, Face::SmallProse});
        frame.add(content, {padding, std::ceil(heading.bottom())});
        frame.addBox({QPointF(0.5, 0.5), frame.size() + QSizeF(padding, padding)}, QPen(color(axis), 1.2));
        return frame;
    }

    Scene grid() {
        const Index rows = rank_ >= 2 ? window_.extent[rank_ - 2] : 1;
        const Index columns = rank_ >= 1 ? window_.extent[rank_ - 1] : 1;
        const QPointF corner(rank_ >= 2 ? indexWidthFor(end(rank_ - 2) - 1) : 0,
                             rank_ >= 1 ? lineHeight() : 0);
        const auto place = [&](Index row, Index column) {
            return QRectF(corner + QPointF(cell_.width() * static_cast<double>(column),
                                           cell_.height() * static_cast<double>(row)),
                          cell_);
        };
        const auto index = [&](Index axis, Index i) {
            return Run{QString::number(window_.origin[axis] + i), color(axis)};
        };
        Scene scene;
        for (Index column = 0; rank_ >= 1 && column < columns; ++column)
            scene.addLabel({place(0, column).left(), 0, cell_.width(), corner.y()}, index(rank_ - 1, column),
                           Face::SmallCode);
        for (Index row = 0; row < rows; ++row) {
            if (rank_ >= 2)
                scene.addLabel({0, place(row, 0).top(), corner.x() - 5, cell_.height()},
                               index(rank_ - 2, row), Face::SmallCode, Qt::AlignRight);
            for (Index column = 0; column < columns; ++column, ++next_)
                scene.addCell(place(row, column), block_.excerpt.texts[next_], block_.style(next_),
                              {block_.part, window_.coordinates(next_)});
        }
        // Where a window leaves cells out, dots say so; their room is kept while the window moves.
        const auto dots = [&](Index axis, const QRectF& beyond, const char* mark) {
            if (window_.extent[axis] < window_.shape[axis])
                scene.addArea(beyond);
            if (end(axis) < window_.shape[axis])
                scene.addLabel(beyond, {mark, theme().muted}, Face::Prose);
        };
        if (rank_ >= 1)
            dots(rank_ - 1, {place(0, columns).topLeft(), QSizeF(lineHeight(), cell_.height())}, "⋯");
        if (rank_ >= 2)
            dots(rank_ - 2, {place(rows, 0).topLeft(), QSizeF(cell_.width(), lineHeight())}, "⋮");
        return scene;
    }

    const TensorBlock& block_;
    const Window& window_;
    Index rank_;
    QSizeF cell_;
    Index next_ = 0;
};

/// Which axis runs down and which across, in words.
Paragraph legendOf(const AxisLabels& axes) {
    Paragraph legend{{}, Face::SmallProse};
    for (Index axis = std::max<Index>(std::ssize(axes) - 2, 0); axis < std::ssize(axes); ++axis)
        legend.runs.append({axisName(axes, axis) + (axis + 1 == std::ssize(axes) ? " →" : " ↓  "),
                            theme().axis(axes[axis].color)});
    return legend;
}

} // namespace

Scene TensorBlock::draw(double width) const {
    Scene scene;
    scene.addText({}, {title, Face::Code}, width);
    if (const QString slices = excerpt.window.slices(); !slices.isEmpty())
        scene.addBelow(textScene({{{{slices, theme().muted}}, Face::SmallCode}}, width), 0);
    if (excerpt.window.size() == 0) {
        scene.addBelow(textScene({{{{QObject::tr("no elements"), theme().muted}}}}, width), 4);
        return scene;
    }
    if (!axes.empty())
        scene.addBelow(textScene({legendOf(axes)}, width), 0);
    scene.addBelow(Facets(*this).draw(0, width), 2);
    return scene;
}

QList<Run> tupleRuns(const Shape& numbers, const AxisLabels& axes) {
    QList<Run> runs{{"(", theme().muted}};
    for (std::size_t axis = 0; axis < numbers.size(); ++axis) {
        runs.append({QString::number(numbers[axis]), theme().axis(axes[axis].color), true});
        runs.append({axis + 1 < numbers.size() ? ", " : numbers.size() == 1 ? "," : "", theme().muted});
    }
    return runs << Run{")", theme().muted};
}

QList<Run> titleRuns(const QString& name, const Shape& shape, const AxisLabels& axes) {
    return QList<Run>{{name.simplified() + " ", {}, true}} + tupleRuns(shape, axes);
}

} // namespace tensorscope
