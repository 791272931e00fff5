#pragma once

// Everything that the engine asks of the operating system beyond standard C++.

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>

namespace tensorscope {

std::int64_t physicalMemory() noexcept;

/// Null if the system refuses. Large blocks get huge pages and are reused, since faulting in
/// fresh memory costs more than most ops.
std::byte* allocateAligned(std::int64_t bytes);
void freeAligned(std::byte* memory, std::int64_t bytes);

/// Differs whenever a file has been replaced or written to.
struct FileStamp {
    std::uint64_t device = 0;
    std::uint64_t inode = 0;
    std::int64_t size = 0;
    std::int64_t modifiedNanoseconds = 0;
    /// Unlike the time of modification, no program can set this one back.
    std::int64_t changedNanoseconds = 0;

    bool operator==(const FileStamp&) const = default;
};
std::optional<FileStamp> stampOf(const std::filesystem::path& path);

/// Whether a program on this machine holds the lock that HDF5 takes for writing. It is looked up and not
/// tried, because a job that met our lock at that moment would fail.
bool isLockedByWriter(const FileStamp& file);

/// Positioned reads and writes, safe from several threads. Failures throw, naming the cause.
class RawFile {
public:
    enum class Mode : std::uint8_t { Read, Write };

    RawFile(std::filesystem::path path, Mode mode);
    ~RawFile();
    RawFile(const RawFile&) = delete;
    RawFile& operator=(const RawFile&) = delete;

    /// Gives the number of bytes read, which is short only at the end of the file.
    std::size_t read(std::int64_t position, std::span<std::byte> into) const;
    void write(std::int64_t position, std::span<const std::byte> bytes) const;
    /// Sets the disk to work without waiting, so that flushToDisk has little left to do.
    void startFlushing() const;
    void flushToDisk() const;

private:
    std::filesystem::path path_;
    int descriptor_;
};

} // namespace tensorscope
