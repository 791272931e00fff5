#include "engine/eval/whole.h"

#include "engine/eval/cache.h"
#include "engine/eval/derivation.h"
#include "engine/eval/elementwise.h"
#include "engine/eval/sources.h"
#include "engine/eval/tiled_node.h"

#include <algorithm>
#include <cstring>

namespace tensorscope {
namespace {

class WholeNode final : public TiledNode {
public:
    WholeNode(DType dtype, Index size, const Key& identity, std::vector<View> inputs, WholeKernel kernel)
        : TiledNode(dtype, {size}, {std::max<Index>(size, 1)}, identity, std::move(inputs)),
          kernel_(std::move(kernel)) {
        setGrain({1}); // the one tile stays cached, so readers may split it among threads
    }

private:
    BufferPtr computeTile(const Tile& tile, Context& context) const override {
        const auto out = allocateTile(tile);
        std::vector<Elements> operands;
        for (const View& input : inputs())
            operands.push_back(compute(input, context));
        std::memset(out->data(), 0, out->size());
        kernel_(operands, *out, context);
        return out;
    }

    WholeKernel kernel_;
};

} // namespace

View computedWhole(DType dtype, const Shape& shape, const Key& identity, std::vector<View> inputs,
                   WholeKernel kernel) {
    return {std::make_shared<WholeNode>(dtype, elementCount(shape), Key::digest(identity, shape),
                                        std::move(inputs), std::move(kernel)),
            Layout::rowMajor(shape)};
}

View nonzeroPositions(const View& view, Context& context) {
    const Key key = Key::digest("nonzero", view.key());
    const BufferPtr positions = context.caches().results.findOrCompute(key, context, [&] {
        std::vector<BufferPtr> pieces;
        Index bytes = 0;
        streamInOrder(castTo(view, DType::Bool), context, [&](Index first, const Elements& block) {
            const std::span<const bool> flags = block.as<bool>();
            const auto piece = allocate(std::ranges::count(flags, true) * itemSize(DType::Int64));
            const std::span<Index> found = piece->as<Index>();
            // Every position is written and only some are kept, since a branch here cannot be predicted.
            for (Index i = 0, kept = 0; kept < std::ssize(found); kept += flags[i++] ? 1 : 0)
                found[kept] = first + i;
            bytes += piece->size();
            pieces.push_back(piece);
        });
        const auto all = allocate(bytes);
        std::byte* end = all->data();
        for (const BufferPtr& piece : pieces)
            end = std::copy_n(piece->data(), piece->size(), end);
        return all;
    });
    // Which hit comes n-th depends on every element up to it.
    return workedOut({std::ssize(positions->as<Index>())}, positions, key, reshaped(view, {view.size()}),
                     [positions](const Box& box, const View& flat) -> Derivation {
                         if (!isOneElement(box))
                             return {.terms = {flat}};
                         const Index hit = positions->as<Index>()[box.origin.front()];
                         return {.terms = {flat.with(flat.layout.selected(0, hit))},
                                 .steering = {flat.with(flat.layout.sliced(0, 0, hit))}};
                     });
}

} // namespace tensorscope
