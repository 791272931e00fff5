#include "engine/eval/reduction.h"

#include "engine/eval/derivation.h"
#include "engine/eval/evaluate.h"
#include "engine/eval/tiled_node.h"

#include <algorithm>
#include <ranges>

namespace tensorscope {
namespace {

Shape joinedAxes(Shape first, const Shape& second) {
    first.append_range(second);
    return first;
}

struct Plan {
    Axes kept;
    Axes folded;
    /// Whether the fastest axis in memory is reduced, so that each result has a row of its own.
    bool alongRows = true;
    Shape block;

    Plan(const View& input, const Axes& axes, bool positional) {
        const Axes order = commonMemoryOrder({input.layout});
        const auto isFolded = [&](Index axis) { return std::ranges::contains(axes, axis); };
        for (const Index axis : order) {
            (isFolded(axis) ? folded : kept).push_back(axis);
            if (input.shape()[axis] > 1)
                alongRows = isFolded(axis);
        }
        std::ranges::sort(kept);
        constexpr Index shortestRow = 16; // shorter ones are quicker side by side
        alongRows = alongRows && (kept.empty() || elementCount(picked(input.shape(), folded)) >= shortestRow);
        block =
            picked(blockShapeFor(picked(input.shape(), order), picked(input.grain(), order), blockElements),
                   inverse(order));
        if (positional) {
            // Each block must then be a run of consecutive positions.
            std::ranges::sort(folded);
            const Shape run = blockShapeFor(picked(input.shape(), folded), Shape(folded.size(), 1),
                                            elementCount(picked(block, folded)));
            for (const auto [axis, length] : std::views::zip(folded, run))
                block[axis] = length;
        }
    }
};

class ReductionNode final : public TiledNode {
public:
    ReductionNode(const View& input, Plan plan, const Reducer& reducer)
        : TiledNode(reducer.result, picked(input.shape(), plan.kept), picked(plan.block, plan.kept),
                    Key::digest(reducer.name, plan.folded), {input}),
          plan_(std::move(plan)), reducer_(reducer),
          folded_(Layout::rowMajor(picked(input.shape(), plan_.folded))),
          blocks_(folded_.shape, picked(plan_.block, plan_.folded)) {}

    Derivation derive(const Box& box, Context&) const override {
        const View& input = inputs().front();
        Axes folded = plan_.folded;
        std::ranges::sort(folded);
        const Layout kept = input.layout.permuted(plan_.kept);
        return {.form = Derivation::Form::Fold,
                .name = reducer_.name,
                .terms = {withinAlong(box, input.with(plan_.kept.empty() ? kept.withNewAxis(0) : kept),
                                      picked(input.shape(), folded), picked(input.layout.strides, folded))},
                .meaning = reducer_.meaning};
    }

    Folding folding() const {
        const View& input = inputs().front();
        return {reducer_, input.with(input.layout.permuted(joinedAxes(plan_.kept, plan_.folded))),
                std::ssize(plan_.kept)};
    }

private:
    BufferPtr computeTile(const Tile& tile, Context& context) const override {
        constexpr Index mostSegments = 32;
        constexpr Index leastBlocksPerSegment = 8;
        const Index outputs = elementCount(tile.extent);
        const Index segmentBytes = ceilDivide(outputs * reducer_.stateSize, 64) * 64;
        const Index segments = std::clamp<Index>(blocks_.count() / leastBlocksPerSegment, 1, mostSegments);
        const Index blocksPerSegment = ceilDivide(blocks_.count(), segments);

        Buffer states(segments * segmentBytes);
        Progress progress(context, blocks_.count());
        context.parallelFor(segments, [&](Index segment) {
            std::byte* own = states.data() + segment * segmentBytes;
            reducer_.start(own, outputs);
            Buffer scratch(elementCount(plan_.block) * itemSize(inputs().front().dtype()));
            const Index end = std::min(blocks_.count(), (segment + 1) * blocksPerSegment);
            for (Index number = segment * blocksPerSegment; number < end; ++number) {
                context.checkpoint();
                const BlockGrid::Block block = blocks_[number];
                const Reducer::Fold fold = plan_.alongRows ? reducer_.foldRows : reducer_.foldColumns;
                fold(own, outputs, fetch(partOfInput(tile, block), scratch.data(), context),
                     elementCount(block.extent), folded_.offsetAt(block.origin));
                progress.advance();
            }
        });
        for (Index segment = 1; segment < segments; ++segment)
            reducer_.merge(states.data(), states.data() + segment * segmentBytes, outputs);
        const auto result = allocateTile(tile);
        reducer_.finish(states.data(), outputs, folded_.size(), result->data());
        return result;
    }

    View partOfInput(const Tile& tile, const BlockGrid::Block& block) const {
        const View& input = inputs().front();
        const auto inOrder = [&](const Shape& ofKept, const Shape& ofFolded) {
            const Shape kept = plan_.kept.empty() ? Shape{} : ofKept;
            return plan_.alongRows ? joinedAxes(kept, ofFolded) : joinedAxes(ofFolded, kept);
        };
        return input.with(
            input.layout.permuted(inOrder(plan_.kept, plan_.folded))
                .window(inOrder(tile.origin, block.origin), inOrder(tile.extent, block.extent)));
    }

    Plan plan_;
    Reducer reducer_;
    Layout folded_;
    BlockGrid blocks_;
};

} // namespace

View reduced(const View& input, const Axes& axes, const Reducer& reducer) {
    Plan plan(input, axes, reducer.positional);
    Layout layout = Layout::rowMajor(picked(input.shape(), plan.kept));
    return {std::make_shared<ReductionNode>(input, std::move(plan), reducer), std::move(layout)};
}

std::optional<Folding> foldingOf(const Node& node) {
    const auto* reduction = dynamic_cast<const ReductionNode*>(&node);
    return reduction != nullptr ? std::optional(reduction->folding()) : std::nullopt;
}

} // namespace tensorscope
