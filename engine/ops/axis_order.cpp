#include "engine/ops/axis_order.h"

#include "engine/eval/elementwise.h"

#include <algorithm>
#include <ranges>

namespace tensorscope {

View inAxisOrder(const FamilyRules& rules, const View& view, const Axes& order) {
    return rules.memory.keepsAxisOrder ? copyOf(view, view.dtype(), order) : rowMajorCopy(view);
}

Axes rowOrColumnMajor(const Layout& layout) {
    Axes order = identityAxes(layout.rank());
    if (layout.isColumnMajor() && !layout.isRowMajor())
        std::ranges::reverse(order);
    return order;
}

Axes triangleOrder(const Layout& matrices) {
    const Layout mask = Layout::rowMajor({matrices.shape.end() - 2, matrices.shape.end()});
    return commonMemoryOrder({mask.broadcastTo(matrices.shape), matrices});
}

Axes orderWithout(const Axes& order, const Axes& dropped) {
    Axes kept;
    for (const Index axis : order)
        if (!std::ranges::contains(dropped, axis))
            kept.push_back(axis - std::ranges::count_if(dropped, [&](Index other) { return other < axis; }));
    return kept;
}

Layout batchOf(const Layout& matrices) {
    return matrices.selected(matrices.rank() - 1, 0).selected(matrices.rank() - 2, 0);
}

Axes batchOrder(const std::vector<Layout>& batches, Index rank) {
    Axes order = commonMemoryOrder(batches);
    order.append_range(std::views::iota(std::ssize(order), rank));
    return order;
}

} // namespace tensorscope
