#include "engine/io/file_version.h"

#include <atomic>

namespace tensorscope {
namespace {

std::atomic<std::uint64_t> presentEra = 0;

} // namespace

FileVersion::FileVersion(const std::filesystem::path& path)
    : path_(std::filesystem::absolute(path)), stamp_(stampOf(path).value_or(FileStamp{})), era_(presentEra) {}

void FileVersion::distrustAll() {
    ++presentEra;
}

Key FileVersion::key() const {
    return Key::digest(stamp_.device, stamp_.inode, stamp_.size, stamp_.modifiedNanoseconds,
                       stamp_.changedNanoseconds, era_);
}

bool FileVersion::isCurrent() const {
    return era_ == presentEra && isUnchanged();
}

bool FileVersion::mayBeAppendedTo() const {
    const FileStamp now = stampOf(path_).value_or(FileStamp{});
    return now.device == stamp_.device && now.inode == stamp_.inode && now.size >= stamp_.size;
}

void FileVersion::requireUnchanged() const {
    if (!isUnchanged())
        throw changeError();
}

Error FileVersion::changeError() const {
    return Error("'{}' has changed on disk or gone since it was loaded; load it again", path_.string());
}

} // namespace tensorscope
