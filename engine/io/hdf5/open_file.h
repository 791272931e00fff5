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
    /// While a file that has changed is open, the library serves it from a stale cache, to anyone.
    static void closeChanged();

    explicit OpenFile(const std::filesystem::path& path);

    /// Also notes that this thread is now using the file.
    hid_t id() const;
    const SourcePtr& source() const { return source_; }
    const FileVersion& version() const { return source_->version(); }
    std::string name() const { return version().path().string(); }
    /// Invalid if there is no such object.
    Id find(const std::string& path) const;

    /// For a dataset that is kept. It is closed with the file.
    Id openDataset(const std::string& path) const;
    /// The path as the file spells it, which differs for a key that `keyFor` has escaped.
    std::string pathFor(const std::string& key) const;

    /// Notes a file that this one leads to, and gives its version as it was first seen.
    FileVersion noteSource(const std::filesystem::path& path) const;
    /// This one, and then those.
    std::vector<FileVersion> files() const;
    void requireCurrent() const;

private:
    void close() const;

    SourcePtr source_;
    mutable std::mutex mutex_;
    mutable std::map<std::filesystem::path, FileVersion> linked_;
    mutable std::vector<hid_t> datasets_;
    mutable Id owner_; // given up when the file changes
    hid_t id_;
};

/// Keys must be UTF-8 to stand in a workbook. In a name that is not, bytes beyond ASCII become \xb0.
std::string keyFor(const std::string& name);

using OpenFilePtr = std::shared_ptr<const OpenFile>;

} // namespace tensorscope::h5
