#include "engine/opencl/device_run.h"

#include "engine/eval/derivation.h"
#include "engine/eval/evaluate.h"
#include "engine/eval/product.h"
#include "engine/eval/teams.h"
#include "engine/opencl/kernel_source.h"

#include <algorithm>
#include <unordered_set>

namespace tensorscope {
namespace {

struct DeviceView {
    ClBufferPtr buffer;
    Layout layout;
};

/// Nothing unless CLBlast can take the matrices as they lie.
std::optional<DeviceMatrices> asMatrices(const DeviceView& view) {
    const Index rows = view.layout.shape.end()[-2];
    const Index columns = view.layout.shape.back();
    const Index batch = view.layout.size() / (rows * columns);
    const std::optional<Layout> flat = view.layout.reshaped({batch, rows, columns});
    if (!flat)
        return std::nullopt;
    for (const bool isTransposed : {false, true}) {
        const Index along = isTransposed ? 1 : 2;
        const Index across = isTransposed ? 2 : 1;
        const Index pitch = flat->shape[across] == 1 ? flat->shape[along] : flat->strides[across];
        const DeviceMatrices matrices{view.buffer, flat->offset, pitch, flat->strides[0], isTransposed};
        if ((flat->shape[along] == 1 || flat->strides[along] == 1) && pitch >= flat->shape[along] &&
            (batch == 1 || matrices.suitsBatches(rows, columns)))
            return matrices;
    }
    return std::nullopt;
}

class DeviceRun {
public:
    DeviceRun(const OpenClDevice& device, Context& context)
        : device_(device), queue_(device.queue()), context_(context) {}

    const Node& enter(const OffloadedNode& node) {
        own_.insert(node.own().begin(), node.own().end());
        return node.source();
    }

    /// Of a node that belongs to an op which this run has entered.
    ClBufferPtr storageOf(const Node& node) {
        return cached(node.key(), [&] {
            ClBufferPtr result;
            withStackRoom([&] { result = computed(node); });
            queue_.finish();
            return result;
        });
    }

private:
    const OffloadedNode* asOffloaded(const Node& node) const {
        const auto* offloaded = dynamic_cast<const OffloadedNode*>(&node);
        return offloaded != nullptr && &offloaded->runsOn() == &device_ && !offloaded->fallback() ? offloaded
                                                                                                  : nullptr;
    }

    Key keyOnDevice(const Key& key) const { return Key::digest(key, &device_); }

    ClBufferPtr cached(const Key& key, const std::function<ClBufferPtr()>& make) {
        context_.checkpoint();
        return std::static_pointer_cast<const ClBuffer>(
            context_.caches().onDevice.findOrCompute(keyOnDevice(key), context_, make));
    }

    Fusion::LinkOf links() {
        return [this](const Node& given) -> const ElementwiseNode* {
            const OffloadedNode* offloaded = asOffloaded(given);
            const Node& node = offloaded != nullptr ? enter(*offloaded) : given;
            const bool fuses = own_.contains(&node) && (offloaded == nullptr || offloaded->mayFuse());
            return fuses ? dynamic_cast<const ElementwiseNode*>(&node) : nullptr;
        };
    }

    DeviceView viewOf(const View& view) {
        const OffloadedNode* offloaded = asOffloaded(*view.node);
        const Node& node = offloaded != nullptr ? enter(*offloaded) : *view.node;
        if (own_.contains(&node))
            return {storageOf(node), view.layout};
        const Layout distinct = withoutRepeats(view.layout);
        if (distinct.size() >= node.size())
            return {uploaded(wholeOf(view.node)), view.layout};
        const Axes order = commonMemoryOrder({distinct});
        return {uploaded(view.with(distinct.permuted(order))),
                Layout::ordered(distinct.shape, order).broadcastTo(view.shape())};
    }

    ClBufferPtr uploaded(const View& view) {
        return cached(Key::digest("upload", view.key()), [&] {
            const bool isReady = view.node->resident() != nullptr && view.layout.isRowMajor();
            const BufferPtr elements = isReady ? nullptr : compute(view, context_).buffer;
            return queue_.upload(isReady ? fetch(view, nullptr, context_) : elements->data(),
                                 view.byteCount());
        });
    }

    /// Adds the buffers that they need to `buffers`.
    std::vector<DeviceLeaf> leavesOf(const Fusion& fusion, std::vector<ClBufferPtr>& buffers) {
        std::vector<DeviceLeaf> leaves;
        for (const Fusion::Term& term : fusion.terms()) {
            if (!term.isLeaf())
                continue;
            const Node& node = *term.leaf.node;
            if (node.size() == 1 && node.resident() != nullptr &&
                itemSize(term.dtype) <= Index{sizeof(Index)}) {
                leaves.emplace_back(Scalar(term.dtype, node.resident()));
                continue;
            }
            DeviceView view = viewOf(term.leaf);
            buffers.push_back(std::move(view.buffer));
            leaves.emplace_back(std::move(view.layout));
        }
        return leaves;
    }

    void launch(const KernelLaunch& kernel, std::vector<ClBufferPtr> outputs,
                const std::vector<ClBufferPtr>& inputs) {
        outputs.append_range(inputs);
        queue_.launch(kernel.source, kernel.groups, kernel.numbers, outputs);
    }

    ClBufferPtr computed(const Node& node) {
        if (const std::optional<Folding> folding = foldingOf(node))
            return folded(node, *folding);
        return isMatrixProduct(node) ? multiplied(node)
                                     : mapped({dynamic_cast<const ElementwiseNode&>(node), links()});
    }

    ClBufferPtr mapped(const Fusion& fusion) {
        std::vector<ClBufferPtr> inputs;
        const KernelLaunch kernel = mapKernel(fusion, leavesOf(fusion, inputs));
        ClBufferPtr out =
            queue_.allocate(elementCount(fusion.shape()) * itemSize(fusion.terms().back().dtype));
        launch(kernel, {out}, inputs);
        return out;
    }

    /// In rounds whose sizes follow from the shape alone, so the digits do not depend on the device's width.
    ClBufferPtr folded(const Node& node, const Folding& folding) {
        constexpr Index itemsToFillAGpu = Index{1} << 18;
        constexpr Index shortestPart = 32;
        const Reducer& reducer = folding.reducer;
        const Layout& layout = folding.input.layout;
        const Fusion fusion(folding.input.with(layout.withNewAxis(layout.rank()).withNewAxis(0)),
                            folding.keptRank + 1, links());
        std::vector<ClBufferPtr> inputs;
        const std::vector<DeviceLeaf> leaves = leavesOf(fusion, inputs);
        const Index length = layout.size() / node.size();
        FoldRound round{reducer,     reducer.positional ? folding.input.dtype() : reducer.result,
                        node.size(), length,
                        0,           length};
        for (; round.parts != 1; round.length = round.parts) {
            const bool isFirst = round.parts == 0;
            round.parts =
                std::clamp<Index>(round.length / shortestPart, 1, ceilDivide(itemsToFillAGpu, round.outputs));
            const Index count = round.parts * round.outputs;
            std::vector<ClBufferPtr> outputs;
            outputs.push_back(
                queue_.allocate(count * itemSize(round.parts == 1 ? reducer.result : round.state)));
            if (reducer.positional && round.parts > 1)
                outputs.push_back(queue_.allocate(count * itemSize(DType::Int64)));
            launch(isFirst ? firstFoldKernel(round, fusion, leaves) : nextFoldKernel(round), outputs, inputs);
            inputs = std::move(outputs);
        }
        return inputs.front();
    }

    DeviceMatrices matricesOf(const View& operand) {
        if (const std::optional<DeviceMatrices> inPlace = asMatrices(viewOf(operand)))
            return *inPlace;
        const Fusion copy(operand, 0, [](const Node&) { return nullptr; });
        const Index columns = operand.shape().back();
        return {mapped(copy), 0, columns, operand.shape().end()[-2] * columns, false};
    }

    ClBufferPtr multiplied(const Node& node) {
        View left = node.inputs()[0], right = node.inputs()[1];
        const Index depth = left.shape().back();
        const Index columns = node.shape().back();
        // With one matrix on the right, the batch on the left is just more rows.
        const std::optional<Layout> shared =
            right.layout.reshaped({right.size() / (depth * columns), depth, columns});
        if (const std::optional<Layout> rows = left.layout.reshaped({left.size() / depth, depth});
            rows && shared && shared->strides[0] == 0) {
            left.layout = *rows;
            right.layout = shared->selected(0, 0);
        }
        const Index rows = left.shape().end()[-2];
        const DeviceMatrices a = matricesOf(left), b = matricesOf(right);
        ClBufferPtr out = queue_.allocate(node.size() * itemSize(node.dtype()));
        queue_.multiply(node.dtype(), {node.size() / (rows * columns), rows, depth, columns}, a, b, *out);
        return out;
    }

    const OpenClDevice& device_;
    CommandQueue& queue_;
    Context& context_;
    /// What the device is to compute, of all the ops met so far.
    std::unordered_set<const Node*> own_;
};

} // namespace

ClBufferPtr computeOnDevice(const OffloadedNode& node, Context& context) {
    DeviceRun run(node.runsOn(), context);
    return run.storageOf(run.enter(node));
}

} // namespace tensorscope
