#include "engine/sparse/densify.h"

#include "engine/eval/derivation.h"
#include "engine/eval/elementwise.h"
#include "engine/eval/evaluate.h"
#include "engine/eval/index_math.h"
#include "engine/eval/tiled_node.h"
#include "engine/tensor/element.h"

#include <algorithm>
#include <cstring>
#include <ranges>

namespace tensorscope {
namespace {

/// Its inputs are int64 indptr and columns, and the values.
class DensifyNode final : public TiledNode {
public:
    DensifyNode(const Shape& shape, const View& indptr, const View& columns, const View& values)
        : TiledNode(values.dtype(), shape, blockShapeFor(shape, {1, 1, 1}, blockElements),
                    Key::digest("to dense"),
                    {castTo(indptr, DType::Int64), castTo(columns, DType::Int64), values}) {}

    /// Looks through the rows' entries, since a tile for each cell of a large matrix would be mostly zeros.
    void gather(std::span<const Index> offsets, std::byte* out, Context& context) const override {
        const Index block = shape()[2];
        const Index perRow = shape()[1] * block;
        std::vector<Wanted> wanted(offsets.size());
        for (Index i = 0; i < std::ssize(offsets); ++i)
            wanted[i] = {offsets[i], i};
        if (!std::ranges::is_sorted(offsets))
            std::ranges::sort(wanted, {}, &Wanted::offset);

        std::vector<Index> rows;
        for (const Wanted& cell : wanted)
            if (rows.empty() || cell.offset >= (rows.back() + 1) * perRow)
                rows.push_back(cell.offset / perRow);
        const Elements begins = compute(takeFlat(inputs()[0], indexVector(rows)), context);
        const Elements ends =
            compute(takeFlat(slice(inputs()[0], 0, 1, shape()[0]), indexVector(rows)), context);
        std::vector<Index> entries;
        for (std::size_t row = 0; row < rows.size(); ++row)
            entries.append_range(std::views::iota(begins.as<Index>()[row], ends.as<Index>()[row]));
        const Elements columns = compute(takeFlat(inputs()[1], indexVector(entries)), context);

        std::vector<Index> terms, positions;
        auto inRow = std::ranges::subrange(wanted.begin(), wanted.begin());
        for (std::size_t row = 0, i = 0; row < rows.size(); ++row) {
            inRow = {inRow.end(), std::ranges::lower_bound(inRow.end(), wanted.end(),
                                                           (rows[row] + 1) * perRow, {}, &Wanted::offset)};
            for (Index entry = begins.as<Index>()[row]; entry < ends.as<Index>()[row]; ++entry) {
                const Index first = rows[row] * perRow + columns.as<Index>()[i++] * block;
                for (auto cell = std::ranges::lower_bound(inRow, first, {}, &Wanted::offset);
                     cell != inRow.end() && cell->offset < first + block; ++cell) {
                    terms.push_back(entry * block + cell->offset - first);
                    positions.push_back(cell->position);
                }
            }
        }
        const Elements values = compute(takeFlat(inputs()[2], indexVector(terms)), context);
        std::memset(out, 0, offsets.size() * itemSize(dtype()));
        visitDType(dtype(), [&]<class T>(T) {
            for (std::size_t i = 0; i < terms.size(); ++i)
                accumulate(reinterpret_cast<T*>(out)[positions[i]], values.as<T>()[i]);
        });
    }

    Derivation derive(const Box& box, Context& context) const override {
        if (!isOneElement(box))
            return Node::derive(box, context);
        const View bounds = slice(inputs()[0], 0, box.origin[0], 2);
        const Elements indptr = compute(bounds, context);
        const Index first = indptr.as<Index>()[0];
        const View row = slice(inputs()[1], 0, first, indptr.as<Index>()[1] - first);
        const Elements columns = compute(row, context);
        Derivation derivation{.steering = {bounds, row}};
        for (Index i = 0; i < columns.size(); ++i)
            if (columns.as<Index>()[i] == box.origin[1])
                derivation.terms.push_back(
                    inputs()[2].with({inputs()[2].layout.offsetAt({first + i, box.origin[2]}), {}, {}}));
        derivation.form = derivation.terms.size() == 1 ? Derivation::Form::Copy : Derivation::Form::Opaque;
        return derivation;
    }

private:
    struct Wanted {
        Index offset;
        Index position;
    };

    static View slice(const View& view, Index axis, Index start, Index count) {
        return view.with(view.layout.sliced(axis, start, count));
    }

    BufferPtr computeTile(const Tile& tile, Context& context) const override {
        const Elements indptr = compute(slice(inputs()[0], 0, tile.origin[0], tile.extent[0] + 1), context);
        const std::span<const Index> starts = indptr.as<Index>();
        const Index entries = starts.back() - starts.front();
        const auto out = entries == 0 ? allocate(itemSize(dtype())) : allocateTile(tile);
        std::memset(out->data(), 0, out->size());
        const Elements columns = compute(slice(inputs()[1], 0, starts.front(), entries), context);
        const Index block = tile.extent[2];
        const Elements values =
            compute(slice(slice(inputs()[2], 0, starts.front(), entries), 1, tile.origin[2], block), context);
        visitDType(dtype(), [&]<class T>(T) {
            for (Index row = 0; row < tile.extent[0]; ++row) {
                for (Index entry = starts[row] - starts.front(); entry < starts[row + 1] - starts.front();
                     ++entry) {
                    const Index column = columns.as<Index>()[entry] - tile.origin[1];
                    for (Index i = 0; i < block && column >= 0 && column < tile.extent[1]; ++i)
                        accumulate(out->as<T>()[(row * tile.extent[1] + column) * block + i],
                                   values.as<T>()[entry * block + i]);
                }
            }
        });
        return out;
    }

    template <class T>
    static void accumulate(T& sum, T value) {
        if constexpr (HalfFloat<T>)
            sum = convert<T>(widen(sum) + widen(value));
        else
            sum = static_cast<T>(sum + value);
    }
};

} // namespace

NodePtr densified(const Shape& shape, const View& indptr, const View& columns, const View& values) {
    return std::make_shared<DensifyNode>(shape, indptr, columns, values);
}

} // namespace tensorscope
