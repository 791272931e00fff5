#include "engine/eval/tiled_node.h"

#include "engine/eval/cache.h"
#include "engine/eval/derivation.h"
#include "engine/eval/teams.h"
#include "engine/kernels/copy.h"

#include <algorithm>
#include <cstring>

namespace tensorscope {
namespace {

void cutIntoTiles(const Box& box, const Shape& tileShape, Index axis,
                  const std::function<void(const Box&)>& visit) {
    if (axis == std::ssize(tileShape)) {
        visit(box);
        return;
    }
    const Index extent = tileShape[axis];
    box.cut(
        axis, [&](Index at) { return (at / extent + 1) * extent; },
        [&](const Box& piece) { cutIntoTiles(piece, tileShape, axis + 1, visit); });
}

class MemoNode final : public TiledNode {
public:
    explicit MemoNode(const NodePtr& source)
        : TiledNode(source->dtype(), source->shape(),
                    blockShapeFor(source->shape(), source->grain(), blockElements), Key::digest("memo"),
                    {{source, Layout::rowMajor(source->shape())}}) {}

    Derivation derive(const Box& box, Context&) const override {
        return {Derivation::Form::Copy, {}, {within(box, inputs().front())}};
    }

private:
    BufferPtr computeTile(const Tile& tile, Context& context) const override {
        const View& source = inputs().front();
        const auto buffer = allocateTile(tile);
        source.node->read(Region::covering(source.layout.window(tile.origin, tile.extent), buffer->data(),
                                           itemSize(dtype())),
                          context);
        return buffer;
    }
};

} // namespace

TiledNode::TiledNode(DType dtype, Shape shape, Shape tileShape, const Key& identity, std::vector<View> inputs)
    : Node(dtype, std::move(shape), identity, std::move(inputs)),
      tiles_(this->shape(), tileShape.empty() ? Shape{1} : std::move(tileShape)) {
    setWork(1);
    setGrain(tiles_.blockShape());
}

Cache& TiledNode::cacheIn(Context& context) const {
    return context.caches().results;
}

std::shared_ptr<Buffer> TiledNode::allocateTile(const Tile& tile) const {
    return allocate(elementCount(tile.extent) * itemSize(dtype()));
}

BufferPtr TiledNode::fetchTile(Index number, Context& context) const {
    return cacheIn(context).findOrCompute(Key::digest(key(), number), context, [&] {
        BufferPtr tile;
        withStackRoom([&] { tile = computeTile(tiles_[number], context); });
        return tile;
    });
}

Layout TiledNode::layoutOfTile(Index number, const Buffer& buffer) const {
    const Tile tile = tiles_[number];
    const bool uniform = buffer.size() == itemSize(dtype());
    Layout layout{0, tile.extent, uniform ? Shape(tile.extent.size(), 0) : rowMajorStrides(tile.extent)};
    layout.offset = -layout.offsetAt(tile.origin);
    return layout;
}

void TiledNode::read(const Region& region, Context& context) const {
    readInBoxes(region, shape(), context, [&](const Box& box) { readBox(box, context); });
}

void TiledNode::readBox(const Box& box, Context& context) const {
    const auto copyFrom = [&](const Buffer& tile, Index number, const Box& piece) {
        copyRegion(tile.data(), piece.over(layoutOfTile(number, tile)), itemSize(dtype()));
    };
    std::vector<Box> missing;
    cutIntoTiles(box, tiles_.blockShape(), 0, [&](const Box& piece) {
        const Index number = tiles_.numberAt(piece.origin);
        if (const BufferPtr tile = cacheIn(context).find(Key::digest(key(), number)))
            copyFrom(*tile, number, piece);
        else
            missing.push_back(piece);
    });
    context.parallelFor(std::ssize(missing), [&](Index i) {
        const Index number = tiles_.numberAt(missing[i].origin);
        copyFrom(*fetchTile(number, context), number, missing[i]);
    });
}

void TiledNode::gather(std::span<const Index> offsets, std::byte* out, Context& context) const {
    const Index size = itemSize(dtype());
    if (tiles_.count() == 1 && !offsets.empty()) {
        const BufferPtr tile = fetchTile(0, context);
        if (tile->size() == size)
            fillElements(tile->data(), out, std::ssize(offsets), size);
        else
            gatherElements(tile->data(), offsets, out, size);
        return;
    }
    struct Wanted {
        Index tile;
        Index position;
    };
    std::vector<Wanted> wanted(offsets.size());
    for (Index i = 0; i < std::ssize(offsets); ++i)
        wanted[i] = {tiles_.numberAt(unravel(offsets[i], shape())), i};
    std::ranges::stable_sort(wanted, {}, &Wanted::tile);

    for (auto next = wanted.begin(); next != wanted.end();) {
        context.checkpoint();
        const Index number = next->tile;
        const BufferPtr tile = fetchTile(number, context);
        Layout layout = layoutOfTile(number, *tile);
        layout.shape = shape();
        for (; next != wanted.end() && next->tile == number; ++next)
            std::memcpy(out + next->position * size,
                        tile->data() + layout.offsetOf(offsets[next->position]) * size, size);
    }
}

View viewOf(NodePtr node, Layout layout) {
    constexpr Index mostWork = 96;
    if (node->work() > mostWork)
        node = std::make_shared<MemoNode>(node);
    return {std::move(node), std::move(layout)};
}

} // namespace tensorscope
