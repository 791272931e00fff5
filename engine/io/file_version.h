#pragma once

#include "engine/eval/key.h"
#include "engine/support/error.h"
#include "engine/support/platform.h"

#include <span>

namespace tensorscope {

/// A file as it was when it was opened, or the absence of one.
class FileVersion {
public:
    explicit FileVersion(const std::filesystem::path& path);

    /// Has every file read anew from now on, for changes that leave no trace in its size and times.
    static void distrustAll();

    const std::filesystem::path& path() const { return path_; }
    const FileStamp& stamp() const { return stamp_; }
    Index size() const { return stamp_.size; }
    Key key() const;

    /// Whether what was read of it may be used for a new request.
    bool isCurrent() const;
    bool isUnchanged() const { return stampOf(path_).value_or(FileStamp{}) == stamp_; }
    /// Whether it is still the same file, and no shorter.
    bool mayBeAppendedTo() const;
    void requireUnchanged() const;
    Error changeError() const;

private:
    std::filesystem::path path_;
    FileStamp stamp_;
    std::uint64_t era_;
};

/// Gives what `read` does, unless one of the files has changed by then.
template <class Read>
auto readUnchanged(std::span<const FileVersion> files, const Read& read) {
    const auto requireUnchanged = [&] {
        for (const FileVersion& file : files)
            file.requireUnchanged();
    };
    try {
        auto result = read();
        requireUnchanged();
        return result;
    } catch (...) {
        requireUnchanged(); // the likelier cause
        throw;
    }
}

} // namespace tensorscope
