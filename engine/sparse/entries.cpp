#include "engine/sparse/entries.h"

#include "engine/eval/elementwise.h"
#include "engine/eval/index_math.h"

#include <algorithm>
#include <bit>
#include <ranges>

namespace tensorscope {
namespace {

Elements indexArray(const View& array, Context& context) {
    return compute(array.dtype() == DType::Int32 ? array : castTo(array, DType::Int64), context);
}

using Cell = std::pair<Index, Index>;

} // namespace

/// Counts as it is shown the cells, one after another.
struct SparseEntries::Tally {
    Cell last{-1, -1};
    Index rows = 0;
    Index repeats = 0;
    Index unsorted = 0;

    void add(const Cell& cell) {
        rows += cell.first != last.first ? 1 : 0;
        repeats += cell == last ? 1 : 0;
        unsorted += cell < last ? 1 : 0;
        last = cell;
    }
};

SparseEntries::SparseEntries(const Sparse& matrix, Context& context)
    : matrix_(matrix), indptr_(matrix.isCompressed() ? indexArray(matrix.indptr, context) : Elements{}),
      indices_(indexArray(matrix.indices, context)) {}

template <class Visit>
void SparseEntries::forEach(const Shape& origin, const Shape& extent, Index part, Index parts,
                            const Visit& visit) const {
    const bool isCompressed = matrix_.isCompressed();
    const std::size_t axis = majorAxis();
    const Index first = isCompressed ? pointer(origin[axis]) : 0;
    const Index count = (isCompressed ? pointer(origin[axis] + extent[axis]) : matrix_.entryCount()) - first;
    const Index begin = first + count * part / parts;
    const Index end = first + count * (part + 1) / parts;
    const auto visitIfInside = [&, top = origin[0], left = origin[1], bottom = origin[0] + extent[0],
                                right = origin[1] + extent[1]](Index number, Index row, Index column) {
        if (row >= top && row < bottom && column >= left && column < right)
            visit(Entry{number, row, column});
    };
    const auto scan = [&](const auto indices) {
        for (Index i = begin; !isCompressed && i < end; ++i)
            visitIfInside(i, indices[2 * i], indices[2 * i + 1]);
        if (!isCompressed || begin == end)
            return;
        Index major =
            *std::ranges::partition_point(std::views::iota(origin[axis], origin[axis] + extent[axis]),
                                          [&](Index each) { return pointer(each + 1) <= begin; });
        for (Index i = begin; i < end; ++major)
            for (const Index stop = std::min(pointer(major + 1), end); i < stop; ++i)
                axis == 0 ? visitIfInside(i, major, indices[i]) : visitIfInside(i, indices[i], major);
    };
    indices_.dtype == DType::Int32 ? scan(indices_.as<std::int32_t>()) : scan(indices_.as<Index>());
}

std::vector<SparseEntries::Entry> SparseEntries::within(const Shape& origin, const Shape& extent,
                                                        std::size_t most) const {
    std::vector<Entry> found;
    forEach(origin, extent, 0, 1, [&](const Entry& entry) {
        if (found.size() < most)
            found.push_back(entry);
    });
    return found;
}

Elements SparseEntries::valuesOf(const std::vector<Entry>& entries, Context& context) const {
    Shape numbers;
    std::ranges::transform(entries, std::back_inserter(numbers), &Entry::number);
    return compute(taken(matrix_.values, indexVector(numbers), 0), context);
}

SparseEntries::Density SparseEntries::densityOf(const Shape& origin, const Shape& extent, Index mostBins,
                                                Context& context) const {
    constexpr Index entriesPerPart = 1 << 20;
    // Bins are powers of two long, which spares two divisions for each entry.
    std::array<int, 2> shifts{};
    Density density;
    for (const std::size_t axis : {0, 1}) {
        shifts[axis] = std::bit_width(
            static_cast<std::uint64_t>(std::max<Index>(ceilDivide(extent[axis], mostBins), 1) - 1));
        density.binShape.push_back(Index{1} << shifts[axis]);
        density.bins.push_back(ceilDivide(extent[axis], density.binShape.back()));
    }
    const Index parts = std::clamp<Index>(matrix_.entryCount() / entriesPerPart, 1, 8);
    std::vector<std::vector<Index>> partial(parts, std::vector<Index>(elementCount(density.bins)));
    context.parallelFor(parts, [&](Index part) {
        forEach(
            origin, extent, part, parts,
            [shifts, counts = partial[part].data(), top = origin[0], left = origin[1],
             across = density.bins[1]](const Entry& entry) {
                ++counts[((entry.row - top) >> shifts[0]) * across + ((entry.column - left) >> shifts[1])];
            });
    });
    density.counts = std::move(partial.front());
    for (const std::vector<Index>& more : std::span(partial).subspan(1))
        std::ranges::transform(more, density.counts, density.counts.begin(), std::plus{});
    return density;
}

SparseEntries::Tally SparseEntries::tallyAsStored() const {
    Tally tally;
    forEach({0, 0}, matrix_.shape, 0, 1, [&](const Entry& entry) { tally.add(cellOf(entry)); });
    return tally;
}

bool SparseEntries::isCoalesced() const {
    const Tally tally = tallyAsStored();
    return tally.repeats == 0 && tally.unsorted == 0;
}

SparseEntries::Oddities SparseEntries::survey(Context& context) const {
    Tally tally = tallyAsStored();
    Oddities oddities{.unsorted = tally.unsorted};
    if (tally.unsorted > 0) {
        context.checkpoint();
        Buffer buffer(matrix_.entryCount() * static_cast<Index>(sizeof(Cell)));
        const std::span<Cell> cells = buffer.as<Cell>();
        forEach({0, 0}, matrix_.shape, 0, 1,
                [&](const Entry& entry) { cells[entry.number] = cellOf(entry); });
        std::ranges::sort(cells);
        tally = {};
        for (const Cell& cell : cells)
            tally.add(cell);
    }
    oddities.emptyRows = matrix_.shape[majorAxis()] - tally.rows;
    oddities.repeats = tally.repeats;
    streamInOrder(castTo(matrix_.values, DType::Bool), context, [&](Index, const Elements& flags) {
        oddities.zeros += std::ranges::count(flags.as<bool>(), false);
    });
    return oddities;
}

} // namespace tensorscope
