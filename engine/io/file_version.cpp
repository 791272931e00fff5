#include "engine/io/file_version.h"

#include "engine/support/error.h"

namespace tensorscope {

FileVersion::FileVersion(const std::filesystem::path& path)
    : path_(std::filesystem::absolute(path)), stamp_(stampOf(path).value_or(FileStamp{})) {}

Key FileVersion::key() const {
    return Key::digest(stamp_.device, stamp_.inode, stamp_.size, stamp_.modifiedNanoseconds);
}

void FileVersion::requireCurrent() const {
    if (!isCurrent())
        throw Error("'{}' has changed on disk or gone since it was loaded; load it again", path_.string());
}

} // namespace tensorscope
