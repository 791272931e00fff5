// What it takes to replace a file without losing anything.
#pragma once

#include <atomic>
#include <filesystem>

namespace tensorscope {

/// A hidden file beside a target, which is written and then takes the target's place. If it does not get that
/// far it is removed, even when a signal ends the program. Failures throw std::filesystem::filesystem_error.
class PartFile {
public:
    /// It is empty, and has the target's permissions, owner, group and extended attributes.
    explicit PartFile(std::filesystem::path target);
    ~PartFile();
    PartFile(const PartFile&) = delete;
    PartFile& operator=(const PartFile&) = delete;

    const std::filesystem::path& path() const { return path_; }
    /// Returns once the new name is on the disk.
    void replaceTarget() const;

    /// Safe in a signal handler.
    static void removeAll();

private:
    std::filesystem::path target_, path_;
    std::atomic<const char*>* slot_ = nullptr;
};

/// The advisory lock that HDF5 takes too. Where there is no such file, or no locking, it holds nothing.
class FileLock {
public:
    enum class Mode : std::uint8_t { TryShared, WaitForExclusive };

    FileLock(const std::filesystem::path& path, Mode mode);
    ~FileLock();
    FileLock(const FileLock&) = delete;
    FileLock& operator=(const FileLock&) = delete;

    bool wasRefused() const { return wasRefused_; }

private:
    int descriptor_;
    bool wasRefused_;
};

/// Where writing to `path` would go: through symbolic links, even if the last leads to no file yet.
std::filesystem::path finalTarget(std::filesystem::path path);

} // namespace tensorscope
