#include "engine/io/hdf5/superblock.h"

#include "engine/io/formats.h"

namespace tensorscope::h5 {

std::optional<Index> superblockOf(const SourceFile& file) {
    // It follows a user block, whose size is 0 or a power of two from 512.
    constexpr std::string_view signature = "\x89HDF\r\n\x1a\n";
    for (Index at = 0; at < file.size(); at = std::max<Index>(2 * at, 512))
        if (file.textAt(at, signature.size()) == signature)
            return at;
    return std::nullopt;
}

bool isInSwmrMode(const std::filesystem::path& path) try {
    constexpr std::size_t versionAt = 8, flagsAt = 11;
    constexpr unsigned swmrFlag = 4;
    const SourceFile file(path);
    const std::optional<Index> start = superblockOf(file);
    const std::string bytes = start ? file.textAt(*start, flagsAt + 1) : "";
    return bytes.size() > flagsAt && bytes[versionAt] >= 3 &&
           (static_cast<unsigned>(bytes[flagsAt]) & swmrFlag) != 0;
} catch (const Error&) {
    return false; // whoever opens it next will say what is wrong
}

} // namespace tensorscope::h5

bool tensorscope::isBeingWritten(const std::filesystem::path& path) {
    const std::optional<FileStamp> stamp = stampOf(path);
    return stamp && (h5::isInSwmrMode(path) || isLockedByWriter(*stamp));
}
