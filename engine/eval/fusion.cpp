#include "engine/eval/fusion.h"

#include <algorithm>

namespace tensorscope {
namespace {

/// Where `inner`, a layout over the storage's shape, puts the elements that `outer` picks from
/// that storage. Nothing if strides cannot express it.
std::optional<Layout> compose(const Layout& outer, const Layout& inner) {
    if (inner.isRowMajor())
        return Layout{inner.offset + outer.offset, outer.shape, outer.strides};
    const Shape pitches = rowMajorStrides(inner.shape);
    const Shape origin = unravel(outer.offset, inner.shape);
    Shape lowest = origin;
    Shape highest = origin;
    Layout result{inner.offsetAt(origin), outer.shape, Shape(outer.rank(), 0)};
    for (Index axis = 0; axis < outer.rank(); ++axis) {
        if (outer.shape[axis] == 1)
            continue;
        Index along = 0;
        while (outer.strides[axis] % pitches[along] != 0)
            ++along;
        const Index step = outer.strides[axis] / pitches[along];
        (step < 0 ? lowest : highest)[along] += step * (outer.shape[axis] - 1);
        if (lowest[along] < 0 || highest[along] >= inner.shape[along])
            return std::nullopt;
        result.strides[axis] = step * inner.strides[along];
    }
    return result;
}

} // namespace

Layout withoutRepeats(Layout layout) {
    for (Index axis = 0; axis < layout.rank(); ++axis)
        if (layout.strides[axis] == 0 && layout.shape[axis] > 1)
            layout.shape[axis] = 1;
    return layout;
}

Fusion::Fusion(const ElementwiseNode& root, const LinkOf& linkOf) : shape_(root.shape()) {
    add(root, root.inputs(), linkOf);
    mergeAxes();
}

Fusion::Fusion(const View& view, Index outerRank, const LinkOf& linkOf)
    : shape_(view.shape()), outerRank_(outerRank) {
    add(view, linkOf);
    mergeAxes();
}

Index Fusion::add(const ElementwiseNode& node, const std::vector<View>& inputs, const LinkOf& linkOf) {
    Term term{.dtype = node.dtype(), .kernel = &node.kernel()};
    for (const View& input : inputs)
        term.operands.push_back(add(input, linkOf));
    if (node.kernel().loop == nullptr)
        return term.operands.front();
    terms_.push_back(std::move(term));
    return std::ssize(terms_) - 1;
}

Index Fusion::add(const View& view, const LinkOf& linkOf) {
    const Key key = view.key();
    if (const auto found = known_.find(key); found != known_.end())
        return found->second;
    // What is broadcast is computed once and repeated, not computed for every copy.
    if (const ElementwiseNode* link =
            withoutRepeats(view.layout).shape != view.shape() ? nullptr : linkOf(*view.node)) {
        std::vector<View> inputs;
        for (const View& input : link->inputs())
            if (std::optional<Layout> layout = compose(view.layout, input.layout))
                inputs.push_back(input.with(std::move(*layout)));
        if (inputs.size() == link->inputs().size())
            return known_[key] = add(*link, inputs, linkOf);
    }
    terms_.push_back({view.dtype(), view});
    return known_[key] = std::ssize(terms_) - 1;
}

void Fusion::mergeAxes() {
    known_.clear();
    for (Index inner = std::ssize(shape_) - 1; inner > 0; --inner) {
        const Index outer = inner - 1;
        const auto runsOn = [&](const Term& term) {
            const Shape& strides = term.leaf.layout.strides;
            return !term.isLeaf() || strides[outer] == strides[inner] * shape_[inner];
        };
        if (inner == outerRank_ ||
            (shape_[outer] != 1 && shape_[inner] != 1 && !std::ranges::all_of(terms_, runsOn)))
            continue;
        const Index dropped = shape_[inner] == 1 ? inner : outer;
        shape_[outer] *= shape_[inner];
        shape_.erase(shape_.begin() + inner);
        outerRank_ -= inner < outerRank_ ? 1 : 0;
        for (Term& term : terms_) {
            if (Layout& layout = term.leaf.layout; term.isLeaf()) {
                layout.strides.erase(layout.strides.begin() + dropped);
                layout.shape = shape_;
            }
        }
    }
}

} // namespace tensorscope
