#include "engine/eval/evaluate.h"

#include "engine/eval/sources.h"

#include <algorithm>

namespace tensorscope {
namespace {

constexpr Index streamedElements = Index{1} << 21;

} // namespace

void computeInto(const View& view, std::byte* out, Context& context) {
    if (view.size() == 0)
        return;
    const Index size = itemSize(view.dtype());
    Shape grain = view.grain();
    if (view.rank() > 1) {
        // A block of a transposed view should be wide in the source too.
        constexpr Index transposedSide = 256;
        const Index fastest = commonMemoryOrder({view.layout}).back();
        grain[fastest] = std::max(grain[fastest], transposedSide);
    }
    const BlockGrid blocks(view.shape(), blockShapeFor(view.shape(), grain, blockElements));
    const Layout target = Layout::rowMajor(view.shape());
    context.parallelFor(blocks.count(), [&](Index number) {
        const auto [origin, extent] = blocks[number];
        view.node->read(Region::covering(view.layout.window(origin, extent),
                                         out + target.offsetAt(origin) * size, target.strides, size),
                        context);
    });
}

Elements compute(const View& view, Context& context) {
    const auto buffer = allocate(view.byteCount());
    computeInto(view, buffer->data(), context);
    return {view.dtype(), view.shape(), buffer};
}

View broughtIntoMemory(const View& view, Context& context) {
    if (view.node->resident() != nullptr)
        return view;
    const Axes order = commonMemoryOrder({view.layout});
    const View ordered = view.with(view.layout.permuted(order));
    return inMemory(view.dtype(), ordered.shape(), compute(ordered, context).buffer, ordered.key())
        .with(Layout::ordered(view.shape(), order));
}

const std::byte* fetch(const View& view, std::byte* scratch, Context& context) {
    const Index size = itemSize(view.dtype());
    if (view.node->resident() != nullptr && view.layout.isRowMajor())
        return view.node->resident() + view.layout.offset * size;
    if (view.size() > 0)
        view.node->read(Region::covering(view.layout, scratch, size), context);
    return scratch;
}

void stream(const View& view, const Shape& grain, Context& context,
            const std::function<void(const BlockGrid::Block&, const Elements&)>& consume) {
    const BlockGrid blocks(view.shape(), blockShapeFor(view.shape(), grain, streamedElements));
    context.sequentialFor(blocks.count(), [&](Index number) {
        const BlockGrid::Block block = blocks[number];
        consume(block, compute(view.with(view.layout.window(block.origin, block.extent)), context));
    });
}

void streamInOrder(const View& view, Context& context,
                   const std::function<void(Index, const Elements&)>& consume) {
    const Layout positions = Layout::rowMajor(view.shape());
    stream(view, Shape(view.rank(), 1), context,
           [&](const BlockGrid::Block& block, const Elements& elements) {
               consume(positions.offsetAt(block.origin), elements);
           });
}

} // namespace tensorscope
