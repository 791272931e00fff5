// Sums of products: einsum, and the ops that are special cases of it.

#include "engine/ops/axis_order.h"
#include "engine/ops/building_blocks.h"
#include "engine/ops/products.h"
#include "engine/ops/reductions.h"
#include "engine/values/conversion.h"

#include <algorithm>
#include <cctype>
#include <map>
#include <ranges>
#include <utility>

namespace tensorscope {
namespace {

/// Letters, and negative numbers for the axes that dots stand for, counted from the right.
using Labels = std::vector<Index>;

struct Term {
    View view;
    Labels labels;

    bool has(Index label) const { return std::ranges::contains(labels, label); }
    Index axisOf(Index label) const { return std::ranges::find(labels, label) - labels.begin(); }

    View arranged(const Labels& order) const {
        Axes axes;
        for (const Index label : order)
            axes.push_back(axisOf(label));
        return view.with(view.layout.permuted(axes));
    }
};

Labels operator+(Labels first, const Labels& second) {
    first.append_range(second);
    return first;
}

/// Multiplies terms, summing over every label that is not in the output.
class Contraction {
public:
    Contraction(std::vector<Term> terms, Labels output, const Call& call)
        : terms_(std::move(terms)), output_(std::move(output)) {
        std::vector<Value> operands;
        for (const Term& term : terms_)
            operands.push_back(operand(term.view));
        dtype_ = commonDType(operands, call.family());
        for (Term& term : terms_) {
            term.view = castTo(term.view, dtype_);
            takeDiagonals(term);
            measure(term);
        }
        for (Term& term : terms_)
            term.view.layout = term.view.layout.broadcastTo(extentsOf(term.labels));
    }

    View result() {
        Term total = summed(takeTerm(0), {});
        while (!terms_.empty()) {
            const Term next = takeTerm(cheapestPartner(total));
            total = multiplied(summed(total, next.labels), summed(next, total.labels));
        }
        return total.arranged(output_);
    }

    /// The order in memory that NumPy's einsum gives the output's axes.
    Axes memoryOrder() const {
        Labels all = output_;
        std::ranges::copy_if(extents_ | std::views::keys, std::back_inserter(all),
                             [&](Index label) { return !std::ranges::contains(output_, label); });
        std::vector<Layout> layouts;
        for (const Term& term : terms_) {
            Layout& layout = layouts.emplace_back(Layout{0, extentsOf(all), {}});
            for (const Index label : all)
                layout.strides.push_back(term.has(label) ? term.view.layout.strides[term.axisOf(label)] : 0);
        }
        Axes order = commonMemoryOrder(layouts);
        std::erase_if(order, [&](Index axis) { return axis >= std::ssize(output_); });
        return order;
    }

private:
    static void takeDiagonals(Term& term) {
        for (Index axis = 0; axis < std::ssize(term.labels); ++axis) {
            const Index label = term.labels[axis];
            if (const Index first = term.axisOf(label); first != axis) {
                if (term.view.shape()[first] != term.view.shape()[axis])
                    throw Error("axes {} and {} of shape {} have one letter but different lengths", first,
                                axis, term.view.shape());
                term.view.layout.strides[first] += term.view.layout.strides[axis];
                term.view.layout = term.view.layout.selected(axis, 0);
                term.labels.erase(term.labels.begin() + axis--);
            }
        }
    }

    void measure(const Term& term) {
        for (Index axis = 0; axis < term.view.rank(); ++axis) {
            const Index length = term.view.shape()[axis];
            auto& [known, owner] =
                extents_.try_emplace(term.labels[axis], length, term.view.shape()).first->second;
            if (known != length && known != 1 && length != 1)
                throw Error(
                    "cannot contract {} with {}: axis {} of the second has length {}, but its partner has {}",
                    owner, term.view.shape(), axis, length, known);
            known = length == 1 ? known : length;
        }
    }

    Shape extentsOf(const Labels& labels) const {
        Shape shape;
        for (const Index label : labels)
            shape.push_back(extents_.at(label).first);
        return shape;
    }

    bool isNeededLater(Index label) const {
        return std::ranges::contains(output_, label) ||
               std::ranges::any_of(terms_, [&](const Term& term) { return term.has(label); });
    }

    Term takeTerm(std::size_t position) {
        const Term term = terms_[position];
        terms_.erase(terms_.begin() + static_cast<Index>(position));
        return term;
    }

    /// The one that shares most with `total`, since an outer product in between could be huge.
    std::size_t cheapestPartner(const Term& total) const {
        return std::ranges::max_element(terms_, {},
                                        [&](const Term& term) {
                                            return std::ranges::count_if(
                                                term.labels, [&](Index label) { return total.has(label); });
                                        }) -
               terms_.begin();
    }

    Term summed(const Term& term, const Labels& ofPartner) const {
        Labels kept;
        Axes axes;
        for (const Index label : term.labels) {
            if (isNeededLater(label) || std::ranges::contains(ofPartner, label))
                kept.push_back(label);
            else
                axes.push_back(term.axisOf(label));
        }
        return axes.empty() ? term
                            : Term{castTo(reshaped(sumOver(term.view, axes), extentsOf(kept)), dtype_), kept};
    }

    Term multiplied(const Term& a, const Term& b) const {
        Labels batch, rows, inner, columns;
        for (const Index label : a.labels)
            (!b.has(label) ? rows : isNeededLater(label) ? batch : inner).push_back(label);
        std::ranges::copy_if(b.labels, std::back_inserter(columns),
                             [&](Index label) { return !a.has(label); });
        const auto asMatrices = [&](const Term& term, const Labels& first, const Labels& second) {
            return reshaped(term.arranged(batch + first + second),
                            {elementCount(extentsOf(batch)), elementCount(extentsOf(first)),
                             elementCount(extentsOf(second))});
        };
        const View left = asMatrices(a, rows, inner);
        const View right = asMatrices(b, inner, columns);
        const View product = inner.empty() ? applyOp("multiply", left, right) : matmul(left, right);
        return {reshaped(product, extentsOf(batch + rows + columns)), batch + rows + columns};
    }

    std::vector<Term> terms_;
    Labels output_;
    DType dtype_;
    /// Each label's length, and the shape that it was first seen in.
    std::map<Index, std::pair<Index, Shape>> extents_;
};

Labels parseLabels(std::string_view text, Index dotted) {
    Labels labels;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text.substr(at).starts_with("...") && text.find("...") == at) {
            for (Index axis = -dotted; axis < 0; ++axis)
                labels.push_back(axis);
            at += 2;
        } else if (std::isalpha(static_cast<unsigned char>(text[at])) != 0) {
            labels.push_back(text[at]);
        } else {
            throw Error("subscripts: '{}' may hold only letters and one '...'", text);
        }
    }
    return labels;
}

Value einsum(const Call& call) {
    std::string subscripts = call.text("subscripts");
    std::erase(subscripts, ' ');
    const std::size_t arrow = subscripts.find("->");
    const std::vector<View> views = call.views("tensors");
    std::string_view inputs = std::string_view(subscripts).substr(0, arrow);
    if (std::ranges::count(inputs, ',') + 1 != std::ssize(views))
        throw Error("subscripts: '{}' is not for {} tensors", inputs, views.size());
    std::vector<Term> terms;
    std::map<Index, Index> uses;
    for (const View& view : views) {
        const std::string_view own = inputs.substr(0, inputs.find(','));
        inputs.remove_prefix(std::min(own.size() + 1, inputs.size()));
        terms.push_back({view, parseLabels(own, view.rank() - std::ssize(parseLabels(own, 0)))});
        if (std::ssize(terms.back().labels) != view.rank())
            throw Error("subscripts: '{}' does not fit shape {}", own, view.shape());
        for (const Index label : terms.back().labels)
            ++uses[label];
    }
    Labels output;
    for (const auto& [label, count] : uses)
        if (label < 0 || (count == 1 && arrow == std::string::npos))
            output.push_back(label);
    if (const Index dotted = std::ssize(output); arrow != std::string::npos) {
        output = parseLabels(subscripts.substr(arrow + 2), dotted);
        const auto isWrong = [&](Index label) {
            return !uses.contains(label) || std::ranges::count(output, label) > 1;
        };
        if (std::ranges::any_of(output, isWrong) ||
            std::ranges::count_if(output, [](Index label) { return label < 0; }) != dotted)
            throw Error(
                "subscripts: the output '{}' must have the inputs' '...', and only their letters, once each",
                subscripts.substr(arrow + 2));
    }
    Contraction contraction(terms, output, call);
    if (terms.size() == 1 && output.size() == uses.size() && call.rules().memory.einsumGivesViews &&
        !output.empty())
        return toTensor(unpacked(call["tensors"]).front(), call.family())
            .inFamily(call.family())
            .viewedAs(contraction.result().layout);
    const Axes order = contraction.memoryOrder();
    return call.result(inAxisOrder(call, contraction.result(), order));
}

/// Sums over the paired axes; the other axes of `a`, then of `b`, remain.
Value contract(const Call& call, const View& a, const View& b, const Axes& ofA, const Axes& ofB) {
    if (ofA.size() != ofB.size())
        throw Error("axes: {} and {} do not pair up", ofA, ofB);
    Term left{a, identityAxes(a.rank())};
    Term right{b, identityAxes(a.rank() + b.rank())};
    right.labels.erase(right.labels.begin(), right.labels.begin() + a.rank());
    Labels output = left.labels + right.labels;
    for (std::size_t i = 0; i < ofA.size(); ++i) {
        const Index first = normalizeAxis(ofA[i], a.rank());
        const Index second = normalizeAxis(ofB[i], b.rank());
        if (a.shape()[first] != b.shape()[second])
            throw Error("cannot contract {} with {}: axis {} of the first has length {}, but axis {} of the "
                        "second has {}",
                        a.shape(), b.shape(), first, a.shape()[first], second, b.shape()[second]);
        if (std::erase(output, first) + std::erase(output, std::exchange(right.labels[second], first)) != 2)
            throw Error("axes: an axis is given twice");
    }
    return call.result(rowMajorCopy(Contraction({left, right}, output, call).result()));
}

Value dot(const Call& call, bool inner) {
    const View a = call.view("a");
    const View b = call.view("b");
    if (a.rank() == 0 || b.rank() == 0)
        return call.result(elementwise("multiply", {operand(a), operand(b)}, call.family()));
    return contract(call, a, b, {-1}, {inner || b.rank() == 1 ? -1 : -2});
}

Value tensordot(const Call& call) {
    const View a = call.view("a");
    if (const std::vector<Value>* pair = call["axes"].items(); pair != nullptr && pair->size() == 2)
        return contract(call, a, call.view("b"), toIndices(pair->front(), call.context()),
                        toIndices(pair->back(), call.context()));
    const Index count = call.integer("axes");
    if (count < 0 || count > a.rank())
        throw Error("axes: shape {} does not have {} axes to sum over", a.shape(), count);
    const Axes all = identityAxes(a.rank());
    return contract(call, a, call.view("b"), {all.end() - count, all.end()}, identityAxes(count));
}

Value trace(const Call& call) {
    const View view = call.view();
    const View diagonal = view.with(diagonalOf(view.layout, call.axis(view.rank(), "axis1"),
                                               call.axis(view.rank(), "axis2"), call.integer("offset")));
    const View total = sumOver(diagonal, {diagonal.rank() - 1});
    const View result = castTo(total.with(total.layout.selected(total.rank() - 1, 0)),
                               isInexact(view.dtype()) ? view.dtype() : total.dtype());
    return call.result(
        inAxisOrder(call, result, orderWithout(commonMemoryOrder({diagonal.layout}), {result.rank()})));
}

} // namespace

void addContractionOps(Registry& registry) {
    registry.beginGroup("Linear algebra", {Trait::LinearAlgebra});
    registry.add(
        {"einsum",
         "subscripts: text, tensors: tensors, optimize: any = False",
         "Names each axis with a letter, multiplies, and sums over the letters that are not after the arrow.",
         "np.einsum('ij,jk->ik', np.ones((2, 3)), np.ones((3, 4)))",
         {"ops.einsum(equation>subscripts, *operands>tensors)",
          "np.einsum(subscripts, *operands>tensors, optimize)"},
         einsum,
         {Trait::Accumulates}},
        Teaching{.axes = AxisRule::Lettered});
    registry.add({"dot",
                  "a: tensor, b: tensor",
                  "Sums over the last axis of a and the second-last of b.",
                  "np.dot(np.ones(3), np.ones(3))",
                  {"ops.dot(input>a, other>b)", "np.dot(*)", "<ndarray>.dot(*)"},
                  [](const Call& call) { return dot(call, false); }},
                 Teaching{.axes = AxisRule::Reordered});
    registry.add({"inner",
                  "a: tensor, b: tensor",
                  "Sums over the last axis of both.",
                  "np.inner(np.ones((2, 3)), np.ones(3))",
                  {"ops.inner(input>a, other>b)", "np.inner(*)"},
                  [](const Call& call) { return dot(call, true); }},
                 Teaching{.axes = AxisRule::Reordered});
    registry.add({"outer",
                  "a: tensor, b: tensor",
                  "Every element of a times every element of b, as a matrix.",
                  "ops.outer(ops.arange(2), ops.arange(3))",
                  {"ops.outer(input>a, vec2>b)", "np.outer(*)", "<Tensor>.outer(a, vec2>b)"},
                  [](const Call& call) {
                      return contract(call, flattened(call.view("a")), flattened(call.view("b")), {}, {});
                  }},
                 Teaching{.axes = AxisRule::Reordered});
    registry.add({"tensordot",
                  "a: tensor, b: tensor, axes: any = 2",
                  "Sums over the last n axes of a and the first n of b, or over two lists of axes.",
                  "np.tensordot(np.ones((2, 3)), np.ones((3, 4)), 1)",
                  {"ops.tensor_dot(x1>a, x2>b, axes!)", "np.tensordot(*)"},
                  tensordot},
                 Teaching{.axes = AxisRule::Reordered});
    registry.add({"trace",
                  "a: tensor, offset: integer = 0, axis1: integer = 0, axis2: integer = 1",
                  "The sum of a diagonal.",
                  "np.trace(np.eye(3))",
                  {"ops.trace(input>a)", "np.trace(*)", "<dense>.trace(*)"},
                  trace,
                  {Trait::Accumulates}});
}

} // namespace tensorscope
