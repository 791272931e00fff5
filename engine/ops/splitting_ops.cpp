#include "engine/ops/indexing.h"
#include "engine/ops/registry.h"
#include "engine/values/conversion.h"

#include <numeric>

namespace tensorscope {
namespace {

constexpr Index mostPieces = 100'000;

Index checkedCount(Index count) {
    if (count < 1 || count > mostPieces)
        throw Error("the number of pieces must be from 1 to {}, not {}", mostPieces, count);
    return count;
}

/// Views from each cut to the next. NumPy gives a list and MindSpore a tuple.
Value cutAt(const Call& call, Index axis, const Shape& cuts) {
    const Tensor tensor = call.tensor();
    std::vector<Value> pieces;
    for (std::size_t i = 0; i <= cuts.size(); ++i) {
        const Slice slice{i == 0 ? 0 : cuts[i - 1], i == cuts.size() ? tensor.shape()[axis] : cuts[i], {}};
        const SliceRange range = resolve(slice, tensor.shape()[axis]);
        pieces.emplace_back(tensor.viewedAs(tensor.layout().sliced(axis, range.start, range.count)));
    }
    return call.rules().shapes.splitsIntoList ? Value::list(std::move(pieces))
                                              : Value::tuple(std::move(pieces));
}

bool isOneNumber(const Value& value) {
    return value.items() == nullptr && (!value.is<Tensor>() || value.shape().empty());
}

Value splitByCount(const Call& call, Index axis, bool evenly) {
    const Shape shape = call.tensor().shape();
    axis = normalizeAxis(axis, std::ssize(shape));
    if (!isOneNumber(call["sections"]))
        return cutAt(call, axis, call.integers("sections"));
    const Index count = checkedCount(call.integer("sections"));
    if (evenly && shape[axis] % count != 0)
        throw Error("axis {} of shape {} does not divide into {} equal pieces", axis, shape, count);
    Shape cuts;
    for (Index i = 1; i < count; ++i)
        cuts.push_back(i * (shape[axis] / count) + std::min(i, shape[axis] % count));
    return cutAt(call, axis, cuts);
}

Value piecesOf(const Call& call, Index axis, Index size) {
    if (size < 1)
        throw Error("the size of a piece must be at least 1");
    Shape cuts(checkedCount(std::max<Index>(ceilDivide(call.tensor().shape()[axis], size), 1)) - 1, size);
    std::partial_sum(cuts.begin(), cuts.end(), cuts.begin());
    return cutAt(call, axis, cuts);
}

Value splitBySize(const Call& call) {
    const Shape shape = call.tensor().shape();
    const Index axis = call.axis(std::ssize(shape));
    if (isOneNumber(call["size"]))
        return piecesOf(call, axis, call.integer("size"));
    Shape cuts{0};
    for (const Index size : call.integers("size"))
        cuts.push_back(elementCount({cuts.back() + elementCount({size})}));
    if (cuts.back() != shape[axis] || cuts.size() < 2)
        throw Error("the sizes add up to {}, but axis {} of shape {} has {}", cuts.back(), axis, shape,
                    shape[axis]);
    return cutAt(call, axis, {cuts.begin() + 1, cuts.end() - 1});
}

Value chunk(const Call& call) {
    const Index axis = call.axis(call.tensor().rank());
    return piecesOf(
        call, axis,
        std::max<Index>(ceilDivide(call.tensor().shape()[axis], checkedCount(call.integer("chunks"))), 1));
}

Value unstack(const Call& call) {
    const Tensor tensor = call.tensor();
    const Index axis = call.axis(tensor.rank());
    std::vector<Value> pieces(tensor.shape()[axis] == 0 ? 0 : checkedCount(tensor.shape()[axis]));
    for (Index i = 0; i < std::ssize(pieces); ++i)
        pieces[i] = tensor.viewedAs(tensor.layout().selected(axis, i));
    return Value::tuple(std::move(pieces));
}

} // namespace

void addSplittingOps(Registry& registry) {
    registry.beginGroup("Split", {Trait::AnyDType});
    registry.add({"split",
                  "a: tensor, sections: integers, axis: integer = 0",
                  "NumPy's split: a number is a count of equal views; a list gives the places to cut.",
                  "np.split(np.arange(6), 3)",
                  {"np.split(ary>a, indices_or_sections>sections, axis)",
                   "np.vsplit(ary>a, indices_or_sections>sections; axis=0)",
                   "np.dsplit(ary>a, indices_or_sections>sections; axis=2)",
                   "ops.vsplit(input>a, indices_or_sections>sections; axis=0)",
                   "ops.dsplit(input>a, indices_or_sections>sections; axis=2)"},
                  [](const Call& call) { return splitByCount(call, call.integer("axis"), true); }});
    registry.add(
        {"hsplit",
         "a: tensor, sections: integers",
         "As split, along the columns.",
         "np.hsplit(np.ones((2, 4)), 2)",
         {"ops.hsplit(input>a, indices_or_sections>sections)",
          "np.hsplit(ary>a, indices_or_sections>sections)"},
         [](const Call& call) { return splitByCount(call, call.tensor().rank() > 1 ? 1 : 0, true); }});
    registry.add({"array_split",
                  "a: tensor, sections: integers, axis: integer = 0",
                  "As split, but the first pieces may be one longer than the rest.",
                  "np.array_split(np.arange(7), 3)",
                  {"ops.tensor_split(input>a, indices_or_sections>sections, axis)",
                   "np.array_split(ary>a, indices_or_sections>sections, axis)"},
                  [](const Call& call) { return splitByCount(call, call.integer("axis"), false); }});
    registry.add({"split_by_size",
                  "a: tensor, size: integers, axis: integer = 0",
                  "MindSpore's split: a number is the size of each view, not a count as in NumPy; a list "
                  "gives all sizes.",
                  "ops.split(ops.arange(7), 3)",
                  {"ops.split(tensor>a, split_size_or_sections>size, axis)",
                   "<Tensor>.split(a, split_size_or_sections>size, axis)",
                   "<Tensor>.split(a, split_size>size, dim>axis)"},
                  splitBySize,
                  {Trait::ViewEverywhere}});
    registry.add(
        {"chunk",
         "a: tensor, chunks: integer, axis: integer = 0",
         "At most that many views of one size; the last may be shorter.",
         "ops.chunk(ops.arange(7), 3)",
         {"ops.chunk(input>a, chunks, axis)", "<Tensor>.chunk(*)", "<Tensor>.chunk(a, chunks, dim>axis)"},
         chunk});
    registry.add({"unstack",
                  "a: tensor, axis: integer = 0",
                  "One view for each position along an axis, without that axis.",
                  "ops.unstack(ops.ones((2, 3)))",
                  {"ops.unstack(input_x>a, axis)", "ops.unbind(input>a, dim>axis)", "np.unstack(x>a, axis)",
                   "<Tensor>.unbind(a, dim>axis)"},
                  unstack});
}

} // namespace tensorscope
