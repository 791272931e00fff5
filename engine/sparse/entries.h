#pragma once

#include "engine/eval/evaluate.h"
#include "engine/sparse/sparse.h"

namespace tensorscope {

/// Where the entries of a CSR, CSC or COO matrix lie. It holds the index arrays in memory, and
/// reads values only when they are asked for. Safe from any thread.
class SparseEntries {
public:
    struct Entry {
        /// Its place in the arrays.
        Index number;
        Index row;
        Index column;
    };

    /// Entries counted in bins of `binShape` cells.
    struct Density {
        Shape binShape;
        Shape bins;
        /// Row by row.
        std::vector<Index> counts;
    };

    /// What is legal but unusual. "Rows" are the columns of a CSC matrix.
    struct Oddities {
        Index emptyRows = 0;
        Index zeros = 0;
        /// Entries beyond the first of their cell.
        Index repeats = 0;
        /// Entries whose cell comes before that of the entry before them.
        Index unsorted = 0;
    };

    SparseEntries(const Sparse& matrix, Context& context);

    const Sparse& matrix() const { return matrix_; }
    /// Needs a compressed format.
    Index pointer(Index major) const { return at(indptr_, major); }
    /// The first `most` entries in a box of cells, as they are stored.
    std::vector<Entry> within(const Shape& origin, const Shape& extent, std::size_t most) const;
    Elements valuesOf(const std::vector<Entry>& entries, Context& context) const;
    /// With at most `mostBins` on each side.
    Density densityOf(const Shape& origin, const Shape& extent, Index mostBins, Context& context) const;
    /// Whether the entries are in order, with no cell twice.
    bool isCoalesced() const;
    Oddities survey(Context& context) const;

private:
    struct Tally;

    static Index at(const Elements& array, Index position) {
        return array.dtype == DType::Int32 ? array.as<std::int32_t>()[position] : array.as<Index>()[position];
    }
    std::size_t majorAxis() const { return matrix_.format == SparseFormat::Csc ? 1 : 0; }
    /// As (major, minor), which is the order of a coalesced matrix.
    std::pair<Index, Index> cellOf(const Entry& entry) const {
        return majorAxis() == 0 ? std::pair(entry.row, entry.column) : std::pair(entry.column, entry.row);
    }
    Tally tallyAsStored() const;
    /// Visits the entries in the box that are in one of `parts` equal shares of the arrays.
    template <class Visit>
    void forEach(const Shape& origin, const Shape& extent, Index part, Index parts, const Visit& visit) const;

    Sparse matrix_;
    Elements indptr_;
    Elements indices_;
};

} // namespace tensorscope
