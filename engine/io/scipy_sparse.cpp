#include "engine/io/scipy_sparse.h"

#include "engine/eval/elementwise.h"
#include "engine/eval/evaluate.h"
#include "engine/eval/index_math.h"
#include "engine/eval/rearrange.h"
#include "engine/eval/sources.h"
#include "engine/sparse/convert.h"

#include <algorithm>

namespace tensorscope {
namespace {

const Item* memberNamed(const std::vector<Item>& members, std::string_view name) {
    const auto found = std::ranges::find(members, name, [](const Item& item) { return item.entry.path; });
    return found == members.end() ? nullptr : &*found;
}

Shape integersOf(const View& view, Context& context) {
    const Elements elements = compute(castTo(view, DType::Int64), context);
    return {elements.as<Index>().begin(), elements.as<Index>().end()};
}

Sparse fromBlocks(const Shape& shape, const View& indptr, const View& indices, const View& blocks,
                  Context& context) {
    const Shape& grid = blocks.shape();
    if (shape.size() != 2 || grid[1] == 0 || grid[2] == 0)
        throw Error("blocks of shape {} do not fit a matrix of shape {}", grid, shape);
    const Sparse pattern{
        SparseFormat::Csr, {shape[0] / grid[1], shape[1] / grid[2]}, indptr, indices, ramp(grid[0])};
    validate(pattern, context);
    const auto spread = [&](const View& ofBlocks, Index axis) {
        const View within = ramp(grid[axis]).with({0, grid, {0, axis == 1 ? 1 : 0, axis == 2 ? 1 : 0}});
        const View corners = ofBlocks.with(ofBlocks.layout.withNewAxis(1).withNewAxis(1));
        return reshaped(plusScaled(within, corners, grid[axis]), {blocks.size()});
    };
    const auto [rows, columns] = coordinatesOf(pattern);
    return assemble(SparseFormat::Coo, shape, {spread(rows, 1), spread(columns, 2)},
                    reshaped(blocks, {blocks.size()}), indices.dtype());
}

/// Each row of `diagonals` is indexed by column, and its ends may lie outside the matrix.
Sparse fromDiagonals(const Shape& shape, const View& offsets, const View& diagonals, Context& context) {
    if (shape.size() != 2 || offsets.size() != diagonals.shape()[0])
        throw Error("{} offsets do not fit diagonals of shape {}", offsets.size(), diagonals.shape());
    const auto run = [](Index first, Index count) { return ramp(first + count).with({first, {count}, {1}}); };
    std::vector<View> rows{ramp(0)}, columns{ramp(0)}, values{diagonals.with({0, {0}, {1}})};
    for (Index row = 0; const Index offset : integersOf(offsets, context)) {
        const Layout stored = diagonals.layout.selected(0, row++);
        if (offset <= -shape[0] || offset >= shape[1])
            continue;
        const Index first = std::max<Index>(offset, 0);
        const Index count = std::min({shape[0] + offset, shape[1], stored.size()}) - first;
        if (count <= 0)
            continue;
        rows.push_back(run(first - offset, count));
        columns.push_back(run(first, count));
        values.push_back(diagonals.with(stored.sliced(0, first, count)));
    }
    return assemble(SparseFormat::Coo, shape, {concatenated(rows, 0), concatenated(columns, 0)},
                    concatenated(values, 0), offsets.dtype());
}

Sparse loadMatrix(const std::vector<Item>& members, const std::string& layout, SparseFormat format,
                  const Shape& shape, Context& context) {
    const auto array = [&](const char* name, Index rank) {
        const Item* item = memberNamed(members, name);
        if (item == nullptr || item->entry.kind != Entry::Kind::Dense ||
            std::ssize(*item->entry.shape) != rank)
            throw Error("the sparse matrix lacks '{}', an array of rank {}", name, rank);
        return std::get<View>(item->load(context));
    };
    if (layout == "bsr")
        return fromBlocks(shape, array("indptr", 1), array("indices", 1), array("data", 3), context);
    if (layout == "dia")
        return fromDiagonals(shape, array("offsets", 1), array("data", 2), context);
    if (layout == "csr" && shape.size() == 1) { // a single row
        const View places = array("indices", 1);
        return {format, shape, {}, places.with(places.layout.withNewAxis(1)), array("data", 1)};
    }
    if (layout != "coo" && shape.size() != 2)
        throw Error("a compressed sparse matrix cannot have shape {}", shape);
    if (layout != "coo")
        return {format, shape, array("indptr", 1), array("indices", 1), array("data", 1)};
    if (memberNamed(members, "coords") != nullptr) {
        const View byAxis = array("coords", 2);
        return {format, shape, {}, byAxis.with(byAxis.layout.transposed()), array("data", 1)};
    }
    const View rows = array("row", 1), columns = array("col", 1);
    if (rows.size() != columns.size() || rows.dtype() != columns.dtype())
        throw Error("the sparse matrix's 'row' and 'col' differ in length or dtype");
    const auto upright = [](const View& vector) { return vector.with(vector.layout.withNewAxis(1)); };
    return {format, shape, {}, concatenated({upright(rows), upright(columns)}, 1), array("data", 1)};
}

} // namespace

std::optional<Item> sciPyMatrixIn(const std::vector<Item>& members, Context& context) {
    const Item* label = memberNamed(members, "format");
    const Item* extents = memberNamed(members, "shape");
    const Item* data = memberNamed(members, "data");
    if (label == nullptr || label->entry.dtype != "string" || label->entry.shape != Shape() ||
        extents == nullptr || extents->entry.kind != Entry::Kind::Dense ||
        elementCount(extents->entry.shape.value()) > maxRank || data == nullptr ||
        data->entry.kind != Entry::Kind::Dense)
        return std::nullopt;
    const std::string layout = std::get<TablePtr>(label->load(context))->cells({}, {}, context).front();
    if (!isAmong(layout, {"csr", "csc", "coo", "bsr", "dia"}))
        return std::nullopt;
    const Shape shape = integersOf(std::get<View>(extents->load(context)), context);
    const SparseFormat format = shape.size() != 2 ? SparseFormat::AnyRank
                                : layout == "csr" ? SparseFormat::Csr
                                : layout == "csc" ? SparseFormat::Csc
                                                  : SparseFormat::Coo;
    Item item{sparseEntry(format, shape, dtypeNamed(data->entry.dtype).value())};
    item.details.storedType = layout + " of " + data->details.storedType;
    if (shape.size() == 2)
        item.details.pythonReader = {PythonReader::Kind::SparseNpz};
    item.load = [=](Context& later) -> Loaded {
        const Sparse sparse = loadMatrix(members, layout, format, shape, later);
        validate(sparse, later);
        return sparse;
    };
    return item;
}

std::vector<std::pair<std::string, NpyImage>> sciPyMembersOf(const Sparse& original) {
    const Sparse sparse =
        original.format == SparseFormat::Rows ? converted(original, SparseFormat::Coo) : original;
    const auto indices = [&](const View& view) {
        return npyImageOf(castTo(view, view.dtype() == DType::Int32 ? DType::Int32 : DType::Int64));
    };
    const std::string layout = sparse.isCompressed() ? lowercase(shortName(sparse.format)) : "coo";
    std::vector<std::pair<std::string, NpyImage>> members{
        {"format", {npyHeaderText("|S3", {}, false) + layout, {}}},
        {"shape", npyImageOf(indexVector(sparse.shape))},
        {"data", npyImageOf(sparse.values)}};
    const View& stored = sparse.indices;
    if (sparse.isCompressed()) {
        members.emplace_back("indices", indices(stored));
        members.emplace_back("indptr", indices(sparse.indptr));
    } else if (sparse.shape.size() == 2) {
        members.emplace_back("row", indices(stored.with(stored.layout.selected(1, 0))));
        members.emplace_back("col", indices(stored.with(stored.layout.selected(1, 1))));
    } else { // only SciPy's sparse arrays, and not its matrices, have other ranks
        members.emplace_back("coords", indices(stored.with(stored.layout.transposed())));
        members.emplace_back("_is_array", npyImageOf(inMemory(Scalar::ofInteger(DType::Bool, 1))));
    }
    return members;
}

} // namespace tensorscope
