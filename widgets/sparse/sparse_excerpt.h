#pragma once

#include "engine/explain/axis_label.h"
#include "engine/sparse/entries.h"
#include "widgets/drawing/excerpt.h"
#include "widgets/drawing/scene.h"

namespace tensorscope {

/// The entries in a window on a sparse matrix, and the pieces that all its diagrams are drawn from.
struct SparseExcerpt {
    struct Entry : SparseEntries::Entry {
        Scalar value;
        QString text;
    };

    Window window;
    /// CSR, CSC or COO.
    SparseFormat format;
    /// As they are stored.
    std::vector<Entry> entries = {};
    /// The part of `indptr` for the window's rows, or columns.
    Shape pointers = {};

    static SparseExcerpt read(const SparseEntries& all, const Window& window, Context& context);

    std::size_t majorAxis() const { return format == SparseFormat::Csc ? 1 : 0; }
    Index majorOf(const Entry& entry) const { return majorAxis() == 0 ? entry.row : entry.column; }
    Index minorOf(const Entry& entry) const { return majorAxis() == 0 ? entry.column : entry.row; }
    std::vector<const Entry*> at(const Shape& cell) const;
    /// Wide enough for any value or index.
    QSizeF cellSize() const;

    /// `restyle` may change how a cell is drawn. Empty cells show `blank`.
    Scene drawMatrix(const QString& name, const AxisLabels& axes, const QString& blank,
                     const std::function<CellStyle(const Shape& cell, CellStyle usual)>& restyle) const;
};

/// Room for an array's name, left of its cells.
double arrayNameWidth();
void addArrayName(Scene& scene, const QString& name, double top);

} // namespace tensorscope
