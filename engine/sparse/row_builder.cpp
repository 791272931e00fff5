#include "engine/sparse/row_builder.h"

#include "engine/eval/cache.h"
#include "engine/eval/elementwise.h"
#include "engine/eval/evaluate.h"
#include "engine/eval/sources.h"
#include "engine/kernels/arithmetic.h"
#include "engine/sparse/convert.h"

#include <algorithm>
#include <numeric>

namespace tensorscope {
namespace {

struct LoadedCsr {
    LoadedCsr(const Sparse& csr, Context& context)
        : starts(compute(castTo(csr.indptr, DType::Int64), context)),
          columns(compute(castTo(csr.indices, DType::Int64), context)),
          values(compute(castTo(csr.values, computeType(csr.dtype())), context)) {}

    template <class T, class Visit>
    void forRow(Index row, const Visit& visit) const {
        const Index* column = columns.as<Index>().data();
        const T* value = values.as<T>().data();
        for (Index entry = starts.as<Index>()[row], end = starts.as<Index>()[row + 1]; entry < end; ++entry)
            visit(column[entry], value[entry]);
    }

    Elements starts, columns, values;
};

template <class T>
struct RowEntry {
    Index column;
    T value;
};

/// Sorts the cells from `first` on, and adds those of one column, in the order in which they came.
/// `runs` are the places where the columns started to rise again.
template <class T>
void mergeRow(std::vector<RowEntry<T>>& cells, std::size_t first, std::vector<std::size_t>& runs,
              std::vector<RowEntry<T>>& scratch) {
    const auto at = [&](std::size_t place) { return cells.begin() + static_cast<Index>(place); };
    runs.push_back(cells.size());
    for (; runs.size() > 1; runs.resize((runs.size() + 1) / 2)) {
        for (std::size_t i = 0, begin = first; i < runs.size(); i += 2) {
            const std::size_t end = runs[std::min(i + 1, runs.size() - 1)];
            scratch.resize(std::max(scratch.size(), end - begin));
            std::copy(
                scratch.begin(),
                std::merge(at(begin), at(runs[i]), at(runs[i]), at(end), scratch.begin(),
                           [](const RowEntry<T>& a, const RowEntry<T>& b) { return a.column < b.column; }),
                at(begin));
            runs[i / 2] = begin = end;
        }
    }
    std::size_t kept = first;
    for (std::size_t i = first; i < cells.size(); ++i) {
        if (kept > first && cells[kept - 1].column == cells[i].column)
            cells[kept - 1].value = static_cast<T>(cells[kept - 1].value + cells[i].value);
        else
            cells[kept++] = cells[i];
    }
    cells.resize(kept);
}

/// As mergeRow, and quicker where the cells outnumber the columns.
template <class T>
void tallyRow(std::vector<RowEntry<T>>& cells, std::size_t first, Index columns,
              std::vector<RowEntry<T>>& scratch) {
    scratch.assign(columns, {-1, T{}});
    for (const auto& [column, value] : std::span(cells).subspan(first))
        scratch[column] = {
            column, scratch[column].column < 0 ? value : static_cast<T>(scratch[column].value + value)};
    cells.resize(first);
    std::ranges::copy_if(scratch, std::back_inserter(cells),
                         [](const RowEntry<T>& cell) { return cell.column >= 0; });
}

/// The values, indptr and columns in one buffer, so that they are cached together.
struct Packing {
    Index rows, entries, itemSize;

    Index indptrAt() const { return ceilDivide(entries * itemSize, sizeof(Index)); }
    Index columnsAt() const { return indptrAt() + rows + 1; }
    Index words() const { return columnsAt() + entries + 1; } // the last is the number of entries
};

/// `fill(row, add)` calls `add(column, value)` for each term of the row.
template <class T, class Fill>
BufferPtr buildRows(Index rows, Index columns, Context& context, const Fill& fill) {
    const Index rowsPerBlock = std::clamp<Index>(rows / 32, 1, 1024);
    Buffer lengths(rows * Index{sizeof(Index)});
    std::vector<std::unique_ptr<Buffer>> blocks(ceilDivide(rows, rowsPerBlock));
    context.parallelFor(std::ssize(blocks), [&](Index block) {
        std::vector<RowEntry<T>> cells, scratch;
        std::vector<std::size_t> runs;
        for (Index row = block * rowsPerBlock; row < std::min(rows, (block + 1) * rowsPerBlock); ++row) {
            const std::size_t first = cells.size();
            fill(row, [&](Index column, T value) {
                if (cells.size() > first && column < cells.back().column)
                    runs.push_back(cells.size());
                cells.push_back({column, value});
            });
            if (std::cmp_greater(cells.size() - first, columns / 2))
                tallyRow(cells, first, columns, scratch);
            else
                mergeRow(cells, first, runs, scratch);
            runs.clear();
            lengths.as<Index>()[row] = static_cast<Index>(cells.size() - first);
        }
        blocks[block] = std::make_unique<Buffer>(std::ssize(cells) * Index{sizeof(RowEntry<T>)});
        std::ranges::copy(cells, blocks[block]->template as<RowEntry<T>>().begin());
    });

    const Packing packing{rows, std::reduce(lengths.as<Index>().begin(), lengths.as<Index>().end()),
                          sizeof(T)};
    const auto packed = allocate(packing.words() * Index{sizeof(Index)});
    Index* indptr = packed->as<Index>().data() + packing.indptrAt();
    indptr[0] = 0;
    std::partial_sum(lengths.as<Index>().begin(), lengths.as<Index>().end(), indptr + 1);
    packed->as<Index>().back() = packing.entries;
    context.parallelFor(std::ssize(blocks), [&](Index block) {
        for (Index entry = indptr[block * rowsPerBlock];
             const auto& [column, value] : blocks[block]->template as<RowEntry<T>>()) {
            packed->template as<T>()[entry] = value;
            packed->as<Index>()[packing.columnsAt() + entry++] = column;
        }
    });
    return packed;
}

/// `build(zero)` gives the packed arrays for elements of zero's type.
template <class Build>
Sparse built(const Key& key, const Shape& shape, const Sparse& model, Context& context, const Build& build) {
    const DType dtype = computeType(model.dtype());
    const BufferPtr packed = context.caches().results.findOrCompute(key, context, [&] {
        return visitDType(dtype, [&]<class T>(T) -> BufferPtr {
            return build(std::conditional_t<HalfFloat<T>, float, T>{});
        });
    });
    const Packing packing{shape[0], packed->as<Index>().back(), itemSize(dtype)};
    const View words = inMemory(DType::Int64, {packing.words()}, packed, key);
    const DType indexType = fits(std::max({packing.entries, shape[0], shape[1]}), model.indices.dtype())
                                ? model.indices.dtype()
                                : indexTypeFor(shape, packing.entries);
    const auto indices = [&](Index start, Index count) {
        return castTo(words.with(words.layout.sliced(0, start, count)), indexType);
    };
    return {SparseFormat::Csr, shape, indices(packing.indptrAt(), shape[0] + 1),
            indices(packing.columnsAt(), packing.entries),
            castTo(inMemory(dtype, {packing.entries}, packed, Key::digest(key, "values")), model.dtype())};
}

} // namespace

Sparse sumOfMatrices(const std::vector<Sparse>& terms, Context& context) {
    Key key = Key::digest("sparse sum");
    for (const Sparse& term : terms)
        key = Key::digest(key, term.key());
    return built(key, terms.front().shape, terms.front(), context, [&]<class T>(T) {
        std::vector<LoadedCsr> loaded;
        for (const Sparse& term : terms)
            loaded.emplace_back(term, context);
        return buildRows<T>(terms.front().shape[0], terms.front().shape[1], context,
                            [&](Index row, const auto& add) {
                                for (const LoadedCsr& term : loaded)
                                    term.forRow<T>(row, add);
                            });
    });
}

Sparse productOfMatrices(const Sparse& a, const Sparse& b, Context& context) {
    return built(Key::digest("sparse product", a.key(), b.key()), {a.shape[0], b.shape[1]}, a, context,
                 [&]<class T>(T) {
                     const LoadedCsr left(a, context);
                     const LoadedCsr right(b, context);
                     return buildRows<T>(a.shape[0], b.shape[1], context, [&](Index row, const auto& add) {
                         left.forRow<T>(row, [&](Index inner, T factor) {
                             right.forRow<T>(
                                 inner, [&](Index column, T value) { add(column, multiply(factor, value)); });
                         });
                     });
                 });
}

} // namespace tensorscope
