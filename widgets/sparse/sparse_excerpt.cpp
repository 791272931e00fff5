#include "widgets/sparse/sparse_excerpt.h"

#include "engine/support/error.h"
#include "engine/tensor/number_text.h"
#include "widgets/common/labels.h"
#include "widgets/common/theme.h"
#include "widgets/drawing/tensor_block.h"

namespace tensorscope {

SparseExcerpt SparseExcerpt::read(const SparseEntries& all, const Window& window, Context& context) {
    constexpr std::size_t mostEntries = 1024; // more than the cells of any window
    SparseExcerpt excerpt{window, all.matrix().format};
    const std::vector<SparseEntries::Entry> found = all.within(window.origin, window.extent, mostEntries + 1);
    if (found.size() > mostEntries)
        throw Error("these cells hold over {} entries, too many to draw; coalesce() adds the repeats up",
                    mostEntries);
    const Elements values = all.valuesOf(found, context);
    for (Index i = 0; i < std::ssize(found); ++i)
        excerpt.entries.push_back({found[i], values[i], qt(briefText(values[i]))});
    const std::size_t axis = excerpt.majorAxis();
    for (Index i = 0; all.matrix().isCompressed() && i <= window.extent[axis]; ++i)
        excerpt.pointers.push_back(all.pointer(window.origin[axis] + i));
    return excerpt;
}

std::vector<const SparseExcerpt::Entry*> SparseExcerpt::at(const Shape& cell) const {
    std::vector<const Entry*> found;
    for (const Entry& entry : entries)
        if (entry.row == cell[0] && entry.column == cell[1])
            found.push_back(&entry);
    return found;
}

QSizeF SparseExcerpt::cellSize() const {
    qsizetype longest = QString::number(pointers.empty() ? 0 : pointers.back()).size();
    for (const Entry& entry : entries)
        longest = std::max({longest, entry.text.size(),
                            QString::number(std::max({entry.number, entry.row, entry.column})).size()});
    return QSize(cellWidthFor(longest), cellSide());
}

Scene SparseExcerpt::drawMatrix(const QString& name, const AxisLabels& axes, const QString& blank,
                                const std::function<CellStyle(const Shape&, CellStyle)>& restyle) const {
    Excerpt cells{window};
    std::vector<CellStyle> styles;
    for (Index i = 0; i < window.size(); ++i) {
        const Shape cell = window.coordinates(i);
        const std::vector<const Entry*> stored = at(cell);
        cells.texts << (stored.empty() ? blank : stored.size() == 1 ? stored.front()->text : "Σ");
        styles.push_back(restyle(cell, stored.empty() ? CellStyle::empty()
                                                      : CellStyle::filled(theme().group(cell[majorAxis()]))));
    }
    return TensorBlock{titleRuns(name, window.shape, axes), cells, axes, Spot::subject,
                       [&](Index i) { return styles[i]; }}
        .draw(1e6);
}

double arrayNameWidth() {
    return cellWidthFor(std::ssize("indices"));
}

void addArrayName(Scene& scene, const QString& name, double top) {
    scene.addLabel({0, top, arrayNameWidth() - 8, 1.0 * cellSide()}, {name}, Face::Code, Qt::AlignRight);
}

} // namespace tensorscope
