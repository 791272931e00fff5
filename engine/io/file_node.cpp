#include "engine/io/file_node.h"

#include "engine/eval/cache.h"

namespace tensorscope {
namespace {

Key keyOf(const std::vector<FileVersion>& files, Key identity) {
    for (const FileVersion& file : files)
        identity = Key::digest(identity, file.key());
    return identity;
}

} // namespace

FileNode::FileNode(DType dtype, const Shape& shape, const Shape& tileShape, std::vector<FileVersion> files,
                   const Key& identity)
    : TiledNode(dtype, shape, tileShape, keyOf(files, identity)), files_(std::move(files)) {}

BufferPtr FileNode::computeTile(const Tile& tile, Context& context) const {
    return readUnchanged(files_, [&] { return readTile(tile, context); });
}

Cache& FileNode::cacheIn(Context& context) const {
    return context.caches().chunks;
}

Shape fileTileShape(const Shape& shape, const Shape& chunk) {
    return blockShapeFor(shape, chunk, std::max(elementCount(chunk), blockElements / 2));
}

void normalizeBooleans(std::span<std::byte> bytes) {
    for (std::byte& byte : bytes)
        byte = static_cast<std::byte>(byte != std::byte{0});
}

} // namespace tensorscope
