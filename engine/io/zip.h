#pragma once

// Zip archives, through libzip.

#include "engine/io/npy.h"

#include <mutex>

struct zip;

namespace tensorscope {

class ZipReader : public std::enable_shared_from_this<ZipReader> {
public:
    struct File {
        std::string name;
        std::uint64_t number;
        Index size;
        Index storedSize;
        bool isDeflated;
        std::uint32_t checksum;
    };

    explicit ZipReader(SourcePtr source);
    ~ZipReader();
    ZipReader(const ZipReader&) = delete;
    ZipReader& operator=(const ZipReader&) = delete;

    const std::vector<File>& files() const { return files_; }
    /// A few bytes near the start; fewer if the file ends.
    std::string textAt(const File& file, Index position, Index length) const;
    /// A deflated file is inflated whole when it is first read.
    Bytes bytesOf(const File& file) const;

private:
    class Handle;

    SourcePtr source_;
    std::vector<File> files_;
    /// Idle ones. Each serves one thread at a time.
    mutable std::vector<zip*> handles_;
    mutable std::mutex mutex_;
};

/// Streams each array into a file of that name. A view may have no node, if its header is all.
void writeZip(const std::filesystem::path& path, const std::vector<std::pair<std::string, NpyImage>>& files,
              bool compress, Context& context);

} // namespace tensorscope
