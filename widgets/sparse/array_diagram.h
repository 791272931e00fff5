#pragma once

#include "widgets/sparse/sparse_excerpt.h"

namespace tensorscope {

/// A sparse matrix beside its arrays, lit around one spot.
class ArrayDiagram {
public:
    /// The parts of its spots, after the matrix. Their position is a place in that array.
    enum Part : std::uint8_t { Pointers = 1, Rows, Indices, Values };

    /// With `asRows`, the excerpt is the COO form of a RowTensor.
    ArrayDiagram(const SparseExcerpt& excerpt, bool asRows, const AxisLabels& axes, const Spot& focus);

    Scene draw(const QString& name, double width) const;
    QString caption() const;

private:
    using Entry = SparseExcerpt::Entry;

    bool isCompressed() const { return !excerpt_.pointers.empty(); }
    Index firstMajor() const { return excerpt_.window.origin[excerpt_.majorAxis()]; }
    CellStyle styleOf(const Entry& entry) const;
    QString marksOf(const Entry& entry) const;
    Scene drawEntries(std::span<const Entry> entries) const;
    Scene drawBand(Index firstMajor, Index endMajor, std::span<const Entry> entries) const;
    Scene drawArrays(double width) const;
    Scene drawRows() const;

    const SparseExcerpt& excerpt_;
    bool asRows_;
    const AxisLabels& axes_;
    QSizeF cellSize_;
    /// The row in focus, or the column in CSC; negative for none.
    Index major_ = -1;
    std::optional<Shape> cell_;
    const Entry* entry_ = nullptr;
};

} // namespace tensorscope
