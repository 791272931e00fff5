#pragma once

#include "engine/io/file_node.h"
#include "engine/io/hdf5/api.h"

namespace tensorscope::h5 {

/// An HDF5 file, open for reading and unlocked.
class OpenFile {
public:
    /// Shared with other readers for as long as the file stays the same on disk.
    static std::shared_ptr<const OpenFile> open(const std::filesystem::path& path);

    explicit OpenFile(const std::filesystem::path& path);

    hid_t id() const { return id_; }
    const FileVersion& version() const { return version_; }
    std::string name() const { return version_.path().string(); }
    /// Invalid if there is no such object.
    Id find(const std::string& path) const;

private:
    FileVersion version_;
    mutable Id owner_; // given up when the file changes
    hid_t id_;
};

using OpenFilePtr = std::shared_ptr<const OpenFile>;

} // namespace tensorscope::h5
