#include "engine/io/file_node.h"

#include "engine/eval/cache.h"
#include "engine/support/error.h"

namespace tensorscope {
namespace {

Key keyOf(const std::vector<FileVersion>& files, Key identity) {
    for (const FileVersion& file : files)
        identity = Key::of(identity, file.key());
    return identity;
}

} // namespace

FileVersion::FileVersion(const std::filesystem::path& path)
    : path_(std::filesystem::absolute(path)), stamp_(stampOf(path).value_or(FileStamp{})) {}

Key FileVersion::key() const {
    return Key::of(stamp_.device, stamp_.inode, stamp_.size, stamp_.modifiedNanoseconds);
}

void FileVersion::requireCurrent() const {
    if (!isCurrent())
        throw Error("'{}' has changed on disk or gone since it was loaded; load it again", path_.string());
}

FileNode::FileNode(DType dtype, const Shape& shape, const Shape& chunk, std::vector<FileVersion> files,
                   const Key& identity)
    : TiledNode(dtype, shape, blockShapeFor(shape, chunk, std::max(elementCount(chunk), blockElements / 2)),
                keyOf(files, identity)),
      files_(std::move(files)) {}

BufferPtr FileNode::computeTile(const Tile& tile, Context&) const {
    const auto requireCurrent = [&] {
        for (const FileVersion& file : files_)
            file.requireCurrent();
    };
    BufferPtr elements;
    try {
        elements = readTile(tile);
    } catch (const Error&) {
        requireCurrent(); // the likelier cause
        throw;
    }
    requireCurrent();
    return elements;
}

Cache& FileNode::cacheIn(Context& context) const {
    return context.caches().chunks;
}

void normalizeBooleans(Buffer& buffer) {
    for (std::uint8_t& byte : buffer.as<std::uint8_t>())
        byte = byte != 0 ? 1 : 0;
}

} // namespace tensorscope
