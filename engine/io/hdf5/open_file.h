#pragma once

#include "engine/io/hdf5/api.h"
#include "engine/io/source_file.h"

#include <map>
#include <mutex>

namespace tensorscope::h5 {

/// An HDF5 file, open for reading and unlocked.
class OpenFile {
public:
    /// Shared with other readers for as long as the file stays the same on disk.
    static std::shared_ptr<const OpenFile> open(const std::filesystem::path& path);

    explicit OpenFile(const std::filesystem::path& path);

    hid_t id() const { return id_; }
    const SourcePtr& source() const { return source_; }
    const FileVersion& version() const { return source_->version(); }
    std::string name() const { return version().path().string(); }
    /// Invalid if there is no such object.
    Id find(const std::string& path) const;

    /// Notes a file that this one leads to, and gives its version as it was first seen.
    FileVersion noteSource(const std::filesystem::path& path) const;
    /// This one, and then those.
    std::vector<FileVersion> files() const;
    void requireCurrent() const;

private:
    SourcePtr source_;
    mutable std::mutex mutex_;
    mutable std::map<std::filesystem::path, FileVersion> linked_;
    mutable Id owner_; // given up when the file changes
    hid_t id_;
};

using OpenFilePtr = std::shared_ptr<const OpenFile>;

} // namespace tensorscope::h5
