#include "engine/explain/cell_set.h"

#include <algorithm>

namespace tensorscope {
namespace {

/// Solves offset = Σ index × stride, from the longest stride down.
class Solver {
public:
    Solver(const Layout& layout, std::size_t most)
        : layout_(layout), order_(identityAxes(layout.rank())), reach_(layout.rank() + 1, 0),
          trial_(layout.rank()), most_(most) {
        std::ranges::stable_sort(order_, std::greater{},
                                 [&](Index axis) { return std::abs(layout.strides[axis]); });
        for (Index i = layout.rank() - 1; i >= 0; --i)
            reach_[i] = reach_[i + 1] + (layout.shape[order_[i]] - 1) * std::abs(layout.strides[order_[i]]);
    }

    /// `rest` counts from the lowest offset, so that every stride is taken as positive.
    void solve(Index level, Index rest) {
        if (rest < 0 || rest > reach_[level])
            return;
        if (level == layout_.rank()) {
            found.push_back(trial_);
            return;
        }
        const Index axis = order_[level];
        const Index stride = std::abs(layout_.strides[axis]);
        const Index last = layout_.shape[axis] - 1;
        const Index lowest =
            stride == 0 ? 0 : ceilDivide(std::max<Index>(rest - reach_[level + 1], 0), stride);
        const Index highest = stride == 0 ? last : std::min(rest / stride, last);
        for (Index i = lowest; i <= highest && found.size() < most_; ++i) {
            trial_[axis] = layout_.strides[axis] < 0 ? last - i : i;
            solve(level + 1, rest - i * stride);
        }
    }

    std::vector<Shape> found;

private:
    const Layout& layout_;
    Axes order_;
    /// How far the axes from each level on can go together.
    Shape reach_;
    Shape trial_;
    std::size_t most_;
};

bool holds(const std::vector<Layout>& sets, Index position) {
    return std::ranges::any_of(sets, [&](const Layout& set) {
        return set.rank() == 0 ? set.offset == position : !coordinatesAt(set, position, 1).empty();
    });
}

} // namespace

std::vector<Shape> coordinatesAt(const Layout& layout, Index offset, std::size_t most) {
    if (layout.size() == 0)
        return {};
    Index lowest = layout.offset;
    for (Index axis = 0; axis < layout.rank(); ++axis)
        lowest += std::min<Index>((layout.shape[axis] - 1) * layout.strides[axis], 0);
    Solver solver(layout, most);
    solver.solve(0, offset - lowest);
    return std::move(solver.found);
}

void LitCells::add(const Layout& positions, Light light) {
    std::vector<Layout>& sets = light == Light::Strong ? strong : faint;
    if (!std::ranges::contains(sets, positions))
        sets.push_back(positions);
}

void LitCells::add(const LitCells& more) {
    for (const Layout& positions : more.strong)
        add(positions, Light::Strong);
    for (const Layout& positions : more.faint)
        add(positions, Light::Faint);
}

Light LitCells::at(Index position) const {
    return holds(strong, position) ? Light::Strong : holds(faint, position) ? Light::Faint : Light::Unlit;
}

std::optional<Index> LitCells::anchor() const {
    const std::vector<Layout>& sets = strong.empty() ? faint : strong;
    return sets.empty() ? std::nullopt : std::optional(std::ranges::min(sets, {}, &Layout::offset).offset);
}

} // namespace tensorscope
