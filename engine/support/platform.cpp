#include "engine/support/platform.h"

#include "engine/support/error.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <format>
#include <fstream>
#include <malloc.h>
#include <mutex>

namespace tensorscope {
namespace {

constexpr std::int64_t cacheLine = 64;
constexpr std::int64_t hugePage = 2 << 20;

std::int64_t roundUp(std::int64_t bytes, std::int64_t unit) {
    return (bytes + unit - 1) / unit * unit;
}

/// The most recently freed large blocks.
class BlockPool {
public:
    std::byte* take(std::int64_t bytes) {
        const std::scoped_lock lock(mutex_);
        const auto found = std::ranges::find(blocks_, bytes, &std::span<std::byte>::size);
        if (found == blocks_.end())
            return nullptr;
        std::byte* memory = found->data();
        blocks_.erase(found);
        held_ -= bytes;
        return memory;
    }

    void give(std::span<std::byte> block) {
        constexpr std::int64_t capacity = 160 << 20;
        const std::scoped_lock lock(mutex_);
        blocks_.push_back(block);
        for (held_ += std::ssize(block); held_ > capacity; blocks_.erase(blocks_.begin())) {
            held_ -= std::ssize(blocks_.front());
            std::free(blocks_.front().data());
        }
    }

private:
    std::mutex mutex_;
    std::vector<std::span<std::byte>> blocks_;
    std::int64_t held_ = 0;
};

BlockPool& blockPool() {
    static auto* const pool = new BlockPool; // outlives every static that holds a buffer
    return *pool;
}

Error systemError(const char* format, const std::filesystem::path& path) {
    return Error(format, path.string(), std::generic_category().message(errno));
}

} // namespace

std::int64_t physicalMemory() noexcept {
    return sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGE_SIZE);
}

std::byte* allocateAligned(std::int64_t bytes) {
    // Tiles are freed and made again all the time, and each fresh page would cost a fault.
    [[maybe_unused]] static const bool keepsPages =
        mallopt(M_MMAP_THRESHOLD, hugePage) == 1 && mallopt(M_TRIM_THRESHOLD, 96 << 20) == 1;
    if (bytes < hugePage)
        return static_cast<std::byte*>(std::aligned_alloc(cacheLine, roundUp(bytes + 1, cacheLine)));
    bytes = roundUp(bytes, hugePage);
    if (std::byte* reused = blockPool().take(bytes))
        return reused;
    void* memory = std::aligned_alloc(hugePage, bytes);
    if (memory != nullptr)
        madvise(memory, bytes, MADV_HUGEPAGE);
    return static_cast<std::byte*>(memory);
}

void freeAligned(std::byte* memory, std::int64_t bytes) {
    if (bytes < hugePage)
        std::free(memory);
    else
        blockPool().give({memory, static_cast<std::size_t>(roundUp(bytes, hugePage))});
}

std::optional<FileStamp> stampOf(const std::filesystem::path& path) {
    struct stat status{};
    if (stat(path.c_str(), &status) != 0)
        return std::nullopt;
    const auto nanoseconds = [](const timespec& time) { return time.tv_sec * 1'000'000'000 + time.tv_nsec; };
    return FileStamp{status.st_dev, status.st_ino, status.st_size, nanoseconds(status.st_mtim),
                     nanoseconds(status.st_ctim)};
}

bool isLockedByWriter(const FileStamp& file) {
    // By the inode alone, since layered file systems give the device another number here.
    const std::string inode = std::format(":{} ", file.inode);
    std::ifstream locks("/proc/locks");
    for (std::string line; std::getline(locks, line);)
        if (line.contains("WRITE") && line.contains(inode))
            return true;
    return false;
}

RawFile::RawFile(std::filesystem::path path, Mode mode)
    : path_(std::move(path)),
      descriptor_(open(path_.c_str(), O_CLOEXEC | (mode == Mode::Read ? O_RDONLY : O_WRONLY))) {
    if (descriptor_ < 0)
        throw systemError("cannot open '{}': {}", path_);
}

RawFile::~RawFile() {
    close(descriptor_);
}

std::size_t RawFile::read(std::int64_t position, std::span<std::byte> into) const {
    std::int64_t done = 0;
    while (done < std::ssize(into)) {
        const auto count = pread(descriptor_, into.data() + done, into.size() - done, position + done);
        if (count == 0)
            break;
        if (count < 0 && errno != EINTR)
            throw systemError("cannot read '{}': {}", path_);
        done += std::max<ssize_t>(count, 0);
    }
    return done;
}

void RawFile::write(std::int64_t position, std::span<const std::byte> bytes) const {
    for (std::int64_t done = 0; done < std::ssize(bytes);) {
        const auto count = pwrite(descriptor_, bytes.data() + done, bytes.size() - done, position + done);
        if (count < 0 && errno != EINTR)
            throw systemError("cannot write '{}': {}", path_);
        done += std::max<ssize_t>(count, 0);
    }
    if (std::ssize(bytes) >= hugePage / 4)
        startFlushing();
}

void RawFile::startFlushing() const {
    sync_file_range(descriptor_, 0, 0, SYNC_FILE_RANGE_WRITE);
}

void RawFile::flushToDisk() const {
    if (fdatasync(descriptor_) != 0)
        throw systemError("cannot write '{}': {}", path_);
}

} // namespace tensorscope
