#pragma once

#include "engine/eval/key.h"
#include "engine/support/platform.h"

namespace tensorscope {

/// A file as it was when it was opened, or the absence of one.
class FileVersion {
public:
    explicit FileVersion(const std::filesystem::path& path);

    const std::filesystem::path& path() const { return path_; }
    Index size() const { return stamp_.size; }
    Key key() const;
    bool isCurrent() const { return stampOf(path_).value_or(FileStamp{}) == stamp_; }
    void requireCurrent() const;

private:
    std::filesystem::path path_;
    FileStamp stamp_;
};

/// Gives what `read` does, unless one of the files has changed by then.
template <class Read>
auto readUnchanged(std::span<const FileVersion> files, const Read& read) {
    const auto requireCurrent = [&] {
        for (const FileVersion& file : files)
            file.requireCurrent();
    };
    try {
        auto result = read();
        requireCurrent();
        return result;
    } catch (...) {
        requireCurrent(); // the likelier cause
        throw;
    }
}

} // namespace tensorscope
