#pragma once

#include "engine/eval/tiled_node.h"
#include "engine/support/platform.h"

namespace tensorscope {

/// A file as it was when it was opened.
class FileVersion {
public:
    explicit FileVersion(const std::filesystem::path& path);

    const std::filesystem::path& path() const { return path_; }
    Index size() const { return stamp_.size; }
    Key key() const;
    bool isCurrent() const { return stampOf(path_) == stamp_; }
    void requireCurrent() const;

private:
    std::filesystem::path path_;
    FileStamp stamp_;
};

/// An array in files. A tile whose reading spans a change to any of them is discarded.
class FileNode : public TiledNode {
protected:
    /// `chunk` is the smallest box that the file can give without reading more.
    FileNode(DType dtype, const Shape& shape, const Shape& chunk, std::vector<FileVersion> files,
             const Key& identity);

    virtual BufferPtr readTile(const Tile& tile) const = 0;

private:
    BufferPtr computeTile(const Tile& tile, Context& context) const final;
    Cache& cacheIn(Context& context) const final;

    std::vector<FileVersion> files_;
};

/// Files may store true as any byte but 0.
void normalizeBooleans(Buffer& buffer);

} // namespace tensorscope
