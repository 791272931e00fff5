// The library serves an open file from its cache, to anyone, however the file changes. So a file that has
// changed is closed, and opened again when it is next used: that is how one is read while a job adds to it.
#pragma once

#include "engine/io/hdf5/api.h"
#include "engine/io/source_file.h"

#include <map>
#include <mutex>

namespace tensorscope::h5 {

/// While one lives, no file is closed or opened again, so identifiers stay valid. They nest. Nothing may be
/// computed meanwhile, since other threads could be waiting for theirs.
class Turn {
public:
    Turn();
    ~Turn();
    Turn(const Turn&) = delete;
    Turn& operator=(const Turn&) = delete;
};

/// Runs `read` again for as long as it fails in a file that is changing, which a job may have left half
/// written.
void retryWhileChanging(const std::function<void()>& read);

/// What `use` gives, in a Turn and with those retries.
template <class Use>
auto steadily(const Use& use) {
    decltype(use()) result{};
    retryWhileChanging([&] {
        const Turn turn;
        result = use();
    });
    return result;
}

/// An HDF5 file, open for reading and unlocked. The members that give identifiers need a Turn.
class OpenFile {
public:
    /// Shared with other readers for as long as the file stays the same on disk.
    static std::shared_ptr<const OpenFile> open(const std::filesystem::path& path);

    explicit OpenFile(const std::filesystem::path& path);

    /// Also notes that this thread is now using the file. Throws if it has been replaced or cut short.
    hid_t id() const;
    /// The access properties for whatever may follow an external link.
    hid_t access() const { return *access_; }
    const SourcePtr& source() const { return source_; }
    const FileVersion& version() const { return source_->version(); }
    std::string name() const { return version().path().string(); }

    /// Invalid if there is no such object.
    Id find(const std::string& path) const;
    /// For a dataset that is kept. It is closed with the file.
    Id openDataset(const std::string& path) const;
    /// The path as the file spells it, which differs for a key that `keyFor` has escaped.
    std::string pathFor(const std::string& key) const;

    /// Notes a file that this one leads to, so that `files` lists it.
    void noteSource(const FileVersion& source) const;
    /// The version that the library has of the file which holds the object.
    FileVersion versionHolding(hid_t object) const;
    /// This one, and then its sources as they were first seen.
    std::vector<FileVersion> files() const;

private:
    friend class Turn;

    static herr_t followLink(const char* holder, const char*, const char* target, const char*,
                             unsigned* flags, hid_t access, void* self);
    void noteOpening(const std::filesystem::path& path) const;
    void close() const;

    SourcePtr source_;
    Id access_;
    mutable std::mutex mutex_;
    mutable std::map<std::filesystem::path, FileVersion> sources_;
    // These belong to whoever has the Turn.
    mutable Id id_;
    mutable std::vector<hid_t> datasets_;
    /// This file and those that its links have led to, as they were when the library opened them.
    mutable std::vector<FileVersion> opened_;
};

/// Keys must be UTF-8 to stand in a workbook. In a name that is not, bytes beyond ASCII become \xb0.
std::string keyFor(const std::string& name);

using OpenFilePtr = std::shared_ptr<const OpenFile>;

} // namespace tensorscope::h5
