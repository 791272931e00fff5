#include "widgets/explain/fault_page.h"

#include "widgets/common/labels.h"
#include "widgets/common/theme.h"

#include <algorithm>
#include <map>

namespace tensorscope {

FaultPage::FaultPage() : DiagramPage(tr("Shapes that do not fit")) {}

void FaultPage::begin() {
    fixes_.clear();
    redraw();
    job().start(
        [guesses = fault_.fixes, workspace = subject().workspace, step = subject().step](Context& context) {
            constexpr std::size_t mostOffered = 3;
            std::vector<Fix> working;
            for (const auto& [label, code] : guesses) {
                if (working.size() == mostOffered || std::ranges::count(working, qt(code), &Fix::code) > 0)
                    continue;
                try {
                    const std::vector<NamedValue> outputs = workspace->tryAt(step, code, context).outputs;
                    const bool hasShape = !outputs.empty() && outputs.back().value.isTensor();
                    working.push_back({qt(label.text()), qt(code),
                                       hasShape ? qt(toText(outputs.back().value.shape())) : ""});
                } catch (const Error&) {
                    continue; // a guess that does not work is not offered
                }
            }
            return working;
        },
        [this](std::vector<Fix> fixes) {
            fixes_ = std::move(fixes);
            redraw();
        });
}

QString FaultPage::rule() const {
    switch (fault_.rule) {
    case AxisRule::MatrixProduct:
        return tr("A matrix product pairs each row of the first with each column of the second, so the two "
                  "must be equally long.");
    case AxisRule::Joined: return tr("Only the axis along which they are joined may differ in length.");
    case AxisRule::Stacked: return tr("Stacking adds an axis, so all shapes must be the same.");
    case AxisRule::Reshaped:
        return tr("A reshape keeps every element, so the lengths must multiply to the same number.");
    default:
        return tr("Broadcasting lines the shapes up at their last axes. In each column the lengths must be "
                  "equal, or 1.");
    }
}

Scene FaultPage::drawShapes() const {
    constexpr qsizetype longestName = 24;
    const bool isReshape = fault_.rule == AxisRule::Reshaped;
    const auto nameOf = [](const ShapeFault::Row& row) {
        const QString name = qt(row.name).simplified();
        return name.size() > longestName ? name.left(longestName) + "…" : name;
    };
    const auto axesOf = [this](const ShapeFault::Row& row) {
        return row.tensor.isTensor() ? subject().axesOf(row.tensor, subject().step)
                                     : plainLabels(row.shape.size());
    };
    std::map<Index, QStringList> clashes;
    double left = 0;
    double width = cellSide() * 1.6;
    for (const ShapeFault::Row& row : fault_.rows) {
        left = std::max(left, QFontMetricsF(fontOf(Face::Code, true)).horizontalAdvance(nameOf(row)) + 16);
        for (Index axis = 0; axis < std::ssize(row.shape); ++axis)
            width = std::max(
                {width, 1.0 * cellWidthFor(QString::number(row.shape[axis]).size()),
                 QFontMetricsF(fontOf(Face::SmallProse)).horizontalAdvance(axisName(axesOf(row), axis)) +
                     10});
    }
    Scene scene;
    for (double top = 0; const ShapeFault::Row& row : fault_.rows) {
        const auto cell = [&](Index column) {
            return QRectF(left + width * static_cast<double>(column), top + lineHeight(), width, cellSide());
        };
        const AxisLabels axes = axesOf(row);
        scene.addLabel({0, cell(0).top(), left - 12, 1.0 * cellSide()}, {nameOf(row), {}, true}, Face::Code,
                       Qt::AlignRight);
        for (Index column = 0; fault_.rule == AxisRule::Broadcast && column < row.column; ++column)
            scene.addCell(cell(column), "1", CellStyle::ghost(false));
        double product = 1;
        for (Index axis = 0; axis < std::ssize(row.shape); ++axis) {
            const QRectF place = cell(row.column + axis);
            const bool isWrong = std::ranges::contains(row.faults, axis);
            const QColor color = theme().axis(axes[axis].color);
            scene.addLabel(place.translated(0, -(cellSide() + lineHeight()) / 2.0),
                           {axisName(axes, axis), color}, Face::SmallProse);
            scene.addCell(place, QString::number(row.shape[axis]),
                          isWrong ? CellStyle::wrong() : CellStyle{theme().cell, color});
            if (isWrong)
                clashes[row.column + axis] << QString::number(row.shape[axis]);
            product *= static_cast<double>(row.shape[axis]);
        }
        if (isReshape)
            scene.addLabel(cell(std::ssize(row.shape)).translated(10, 0),
                           {product < 0 ? tr("a multiple of %1 elements").arg(-product, 0, 'f', 0)
                                        : tr("%1 elements").arg(product, 0, 'f', 0)},
                           Face::Prose, Qt::AlignLeft);
        top = cell(0).bottom() + 4;
    }
    for (const double top = scene.size().height(); auto& [column, lengths] : clashes) {
        lengths.removeDuplicates();
        const QRectF place(left + width * static_cast<double>(column), top, width, lineHeight());
        scene.addLabel(place, {"▲", theme().error}, Face::SmallProse);
        if (lengths.size() > 1)
            scene.addLabel(place.translated(0, lineHeight() - 3), {lengths.join(" ≠ "), theme().error, true},
                           Face::SmallProse);
    }
    return scene;
}

Scene FaultPage::drawFix(Index number) const {
    constexpr qsizetype longestCode = 240;
    const auto& [label, code, outcome] = fixes_[number];
    const Spot spot{fixPart, {number}};
    const Scene text = textScene(
        {{{{label, theme().accent, true}, {outcome.isEmpty() ? "" : "  →  " + outcome, theme().muted}}},
         {{{code.size() > longestCode ? code.left(longestCode) + "…" : code}}, Face::Code}},
        canvas().room() * 0.72);
    const QRectF place(0.5, 0.5, std::max(text.size().width() + 24, 360.0), text.size().height() + 14);
    Scene scene;
    scene.addBox(place, QPen(theme().accent, focus() == spot ? 2 : 1),
                 focus() == spot ? theme().selection : theme().panel);
    scene.add(text, {12, 7});
    scene.addArea(place, spot);
    return scene;
}

void FaultPage::redraw() {
    const double width = std::min(canvas().room() * 0.76, 640.0);
    const QString message = qt(subject().workspace->results[subject().step].error.value().what());
    Scene scene = textScene({{{{message, theme().error}}}}, width);
    scene.addBelow(drawShapes(), 12);
    scene.addBelow(textScene({{{{rule()}}}}, width), 14);
    if (!fixes_.empty())
        scene.addBelow(textScene({{{{tr("Choose a fix that does what you meant:"), theme().muted}}}}, width),
                       14);
    for (Index number = 0; number < std::ssize(fixes_); ++number)
        scene.addBelow(drawFix(number), 7);
    canvas().viewport()->setCursor(isHovering() ? Qt::PointingHandCursor : Qt::ArrowCursor);
    draw(std::move(scene), {});
}

void FaultPage::activate(const Spot& spot) {
    emit fixChosen(fixes_[spot.position.front()].code);
}

} // namespace tensorscope
