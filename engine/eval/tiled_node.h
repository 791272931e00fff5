#pragma once

#include "engine/eval/block_grid.h"
#include "engine/eval/buffer.h"
#include "engine/eval/node.h"

namespace tensorscope {

template <class Held>
class CacheOf;
using Cache = CacheOf<Buffer>;

/// A node that is dear to produce, such as a reduction, a product or a compressed dataset. It is
/// produced in tiles on a fixed grid, which are cached, so no digit depends on what was asked for.
class TiledNode : public Node {
public:
    void read(const Region& region, Context& context) const final;
    void gather(std::span<const Index> offsets, std::byte* out, Context& context) const override;

protected:
    using Tile = BlockGrid::Block;

    TiledNode(DType dtype, Shape shape, Shape tileShape, const Key& identity, std::vector<View> inputs = {});

    /// The tile's elements in row-major order, or a single element if they are all the same.
    virtual BufferPtr computeTile(const Tile& tile, Context& context) const = 0;
    virtual Cache& cacheIn(Context& context) const;

    std::shared_ptr<Buffer> allocateTile(const Tile& tile) const;

private:
    void readBox(const Box& box, Context& context) const;
    BufferPtr fetchTile(Index number, Context& context) const;
    /// Maps the storage's coordinates into the buffer of that tile.
    Layout layoutOfTile(Index number, const Buffer& buffer) const;

    BlockGrid tiles_;
};

/// The view of a newly made node. A node that takes much work per element is put behind a cache,
/// so that steps which each read their predecessor twice do not cost exponential time.
View viewOf(NodePtr node, Layout layout);

} // namespace tensorscope
