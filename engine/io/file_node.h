#pragma once

#include "engine/eval/tiled_node.h"
#include "engine/io/file_version.h"

namespace tensorscope {

/// An array in files. A tile whose reading spans a change to any of them is discarded.
class FileNode : public TiledNode {
protected:
    FileNode(DType dtype, const Shape& shape, const Shape& tileShape, std::vector<FileVersion> files,
             const Key& identity);

    virtual BufferPtr readTile(const Tile& tile, Context& context) const = 0;

private:
    BufferPtr computeTile(const Tile& tile, Context& context) const final;
    Cache& cacheIn(Context& context) const final;

    std::vector<FileVersion> files_;
};

/// `chunk` is the smallest box that the file can give without reading more.
Shape fileTileShape(const Shape& shape, const Shape& chunk);

/// Files may store true as any byte but 0.
void normalizeBooleans(std::span<std::byte> bytes);

} // namespace tensorscope
