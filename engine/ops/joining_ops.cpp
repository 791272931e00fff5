#include "engine/eval/elementwise.h"
#include "engine/eval/rearrange.h"
#include "engine/ops/axis_order.h"
#include "engine/ops/registry.h"
#include "engine/values/promotion.h"

#include <algorithm>
#include <ranges>

namespace tensorscope {
namespace {

void requireAlike(const std::vector<View>& parts, std::optional<Index> freeAxis) {
    const Shape& first = parts.front().shape();
    for (const View& part : parts) {
        if (part.rank() != std::ssize(first))
            throw Error("cannot join {} with {}: their ranks differ", first, part.shape());
        for (Index axis = 0; axis < part.rank(); ++axis)
            if (axis != freeAxis && part.shape()[axis] != first[axis])
                throw Error("cannot join {} with {}: on axis {}, {} ≠ {}", first, part.shape(), axis,
                            first[axis], part.shape()[axis]);
    }
}

/// NumPy's. Unlike in an elementwise op, a stride of 0 counts, and the sorting starts at the slowest axis.
Axes orderOfJoin(const std::vector<View>& parts) {
    Axes order = identityAxes(parts.front().rank());
    for (Index moving = 1; moving < std::ssize(order); ++moving) {
        Index place = moving;
        for (Index other = moving - 1; other >= 0; --other) {
            const Index own = order[moving], before = order[other];
            auto witnesses =
                parts | std::views::transform(&View::layout) | std::views::filter([&](const Layout& part) {
                    return part.shape[own] != 1 && part.shape[before] != 1;
                });
            if (std::ranges::any_of(witnesses, [&](const Layout& part) {
                    return std::abs(part.strides[own]) <= std::abs(part.strides[before]);
                }))
                break;
            place = witnesses.empty() ? place : other;
        }
        std::rotate(order.begin() + place, order.begin() + moving, order.begin() + moving + 1);
    }
    return order;
}

Value joinedAlong(const Call& call, std::vector<View> parts, Index axis) {
    requireAlike(parts, axis);
    DType dtype = parts.front().dtype();
    for (const View& part : parts) {
        if (!call.rules().promotion.mixesInJoinsAndProducts && part.dtype() != dtype)
            throw Error("{} does not join {} with {}; convert one of them with astype", call.family(), dtype,
                        part.dtype());
        dtype = promote(dtype, part.dtype(), call.family());
    }
    const Axes order =
        call.rules().memory.keepsAxisOrder ? orderOfJoin(parts) : identityAxes(parts.front().rank());
    for (View& part : parts)
        part = castTo(part.with(part.layout.permuted(order)), dtype);
    const View whole = concatenated(parts, inverse(order)[axis]);
    return call.made(whole.with(whole.layout.permuted(inverse(order))));
}

Value concatenate(const Call& call) {
    std::vector<View> parts = call.views("tensors");
    if (!call.has("axis")) {
        for (View& part : parts)
            part = reshaped(part, {part.size()});
        return joinedAlong(call, parts, 0);
    }
    return joinedAlong(call, parts, call.axis(parts.front().rank()));
}

Value stack(const Call& call) {
    std::vector<View> parts = call.views("tensors");
    requireAlike(parts, std::nullopt);
    const Index axis = call.axis(parts.front().rank() + 1);
    for (View& part : parts)
        part.layout = part.layout.withNewAxis(axis);
    return joinedAlong(call, parts, axis);
}

/// Joins along `axis`, once each part has been given at least that many axes.
Value stackedAs(const Call& call, Index axis, const std::function<Layout(const Layout&)>& widen) {
    std::vector<View> parts = call.views("tensors");
    for (View& part : parts)
        part.layout = widen(part.layout);
    return joinedAlong(call, parts, std::min(axis, parts.front().rank() - 1));
}

Layout atLeast(Layout layout, Index rank, bool inFront) {
    while (layout.rank() < rank)
        layout = layout.withNewAxis(inFront ? 0 : layout.rank());
    return layout;
}

} // namespace

void addJoiningOps(Registry& registry) {
    registry.beginGroup("Join", {Trait::AnyDType});
    registry.add(
        {"concat",
         "tensors: tensors, axis: integer = 0",
         "Joins tensors along an axis that they have. MindSpore needs equal dtypes; NumPy promotes.",
         "ops.concat((ops.ones((2, 2)), ops.zeros((1, 2))))",
         {"ops.concat(*)", "ops.cat(*)", "np.concatenate(*)", "np.concat(*)", "ops.Concat(axis)(tensors)"},
         concatenate},
        Teaching{.axes = AxisRule::Joined});
    registry.add({"stack",
                  "tensors: tensors, axis: integer = 0",
                  "Joins tensors of one shape along a new axis.",
                  "ops.stack((ops.ones(2), ops.zeros(2)))",
                  {"ops.stack(*)", "np.stack(arrays>tensors, axis)", "ops.Stack(axis)(tensors)"},
                  stack},
                 Teaching{.axes = AxisRule::Stacked});
    const auto addNamed = [&](const std::string& name, const std::string& help, Index axis,
                              Layout (*widen)(const Layout&)) {
        registry.add({name,
                      "tensors: tensors",
                      help,
                      "np." + name + "((np.ones(2), np.zeros(2)))",
                      {"ops." + name + (name == "vstack" ? "(inputs>tensors)" : "(*)"),
                       "np." + name + "(tup>tensors)"},
                      [axis, widen](const Call& call) { return stackedAs(call, axis, widen); }},
                     Teaching{.axes = AxisRule::Joined, .joinedAxis = axis});
    };
    addNamed("hstack", "Joins side by side: along axis 1, or end to end for vectors.", 1,
             [](const Layout& part) { return atLeast(part, 1, true); });
    addNamed("vstack", "Joins one above the other; vectors become rows.", 0,
             [](const Layout& part) { return atLeast(part, 2, true); });
    addNamed("dstack", "Joins in depth, along axis 2.", 2,
             [](const Layout& part) { return atLeast(atLeast(part, 2, true), 3, false); });
    addNamed("column_stack", "Joins side by side; vectors become columns.", 1,
             [](const Layout& part) { return atLeast(part, 2, false); });
}

} // namespace tensorscope
