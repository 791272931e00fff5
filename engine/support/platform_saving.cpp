#include "engine/support/platform_saving.h"

#include "engine/support/finally.h"

#include <algorithm>
#include <array>
#include <csignal>
#include <fcntl.h>
#include <format>
#include <linux/limits.h>
#include <ranges>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

namespace tensorscope {
namespace {

namespace fs = std::filesystem;

/// The paths of those that exist, where a signal handler can read them.
std::array<std::atomic<const char*>, 16> partFiles;

void requireSuccess(int result) {
    if (result < 0)
        throw fs::filesystem_error("", std::error_code(errno, std::generic_category()));
}

void removePartsOnSignals() {
    for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGPIPE, SIGXFSZ}) {
        struct sigaction action{};
        if (sigaction(signal, nullptr, &action) != 0 || action.sa_handler != SIG_DFL)
            continue;
        action.sa_flags = static_cast<int>(SA_RESETHAND | SA_NODEFER);
        action.sa_handler = [](int number) {
            PartFile::removeAll();
            std::raise(number);
        };
        sigaction(signal, &action, nullptr);
    }
}

/// As far as this user may.
void copyIdentity(const fs::path& from, const struct stat& status, int to) {
    const bool keepsGroup =
        fchown(to, status.st_uid, status.st_gid) == 0 || fchown(to, -1, status.st_gid) == 0;
    std::string names(XATTR_LIST_MAX, '\0'), value(XATTR_SIZE_MAX, '\0');
    names.resize(std::max<ssize_t>(listxattr(from.c_str(), names.data(), names.size()), 0));
    for (const auto name : names | std::views::split('\0'))
        if (const auto size = getxattr(from.c_str(), name.data(), value.data(), value.size()); size >= 0)
            fsetxattr(to, name.data(), value.data(), size, 0);
    // What the old group was allowed is not meant for another.
    fchmod(to, status.st_mode & (keepsGroup ? ALLPERMS : ALLPERMS & ~S_IRWXG));
}

} // namespace

PartFile::PartFile(fs::path target) : target_(std::move(target)) {
    [[maybe_unused]] static const bool once = (removePartsOnSignals(), true);
    struct stat status{};
    const bool replaces = stat(target_.c_str(), &status) == 0;
    if (replaces)
        requireSuccess(access(target_.c_str(), W_OK)); // a rename would ignore its write protection

    // Not mkstemp, whose file ignores the user's umask.
    static std::atomic<int> made = 0;
    int descriptor = -1;
    for (int attempt = 0; descriptor < 0 && (attempt == 0 || errno == EEXIST); ++attempt) {
        path_ = target_.parent_path() / std::format(".tensorscope-{}-{}.part", getpid(), made++);
        descriptor = open(path_.c_str(), O_CLOEXEC | O_WRONLY | O_CREAT | O_EXCL, replaces ? 0600 : 0666);
    }
    requireSuccess(descriptor);
    for (std::atomic<const char*>& slot : partFiles)
        if (const char* vacant = nullptr;
            slot_ == nullptr && slot.compare_exchange_strong(vacant, path_.c_str()))
            slot_ = &slot;
    if (replaces)
        copyIdentity(target_, status, descriptor);
    close(descriptor);
}

PartFile::~PartFile() {
    unlink(path_.c_str());
    if (slot_ != nullptr)
        *slot_ = nullptr;
}

void PartFile::replaceTarget() const {
    fs::rename(path_, target_);
    const int folder = open(target_.parent_path().c_str(), O_CLOEXEC | O_RDONLY | O_DIRECTORY);
    if (folder < 0) // one may be allowed to write to a folder, but not to read it
        return;
    const Finally release([folder] { close(folder); });
    if (fsync(folder) != 0 && errno != EINVAL)
        requireSuccess(-1);
}

void PartFile::removeAll() {
    for (const char* path : partFiles)
        if (path != nullptr)
            unlink(path);
}

FileLock::FileLock(const fs::path& path, Mode mode)
    : descriptor_(open(path.c_str(), O_CLOEXEC | O_RDONLY)),
      wasRefused_(flock(descriptor_, mode == Mode::TryShared ? LOCK_SH | LOCK_NB : LOCK_EX) != 0 &&
                  errno == EWOULDBLOCK) {}

FileLock::~FileLock() {
    if (descriptor_ >= 0)
        close(descriptor_);
}

fs::path finalTarget(fs::path path) {
    constexpr int mostLinks = 40;
    for (int links = 0; links < mostLinks && fs::is_symlink(path); ++links)
        path = path.parent_path() / fs::read_symlink(path);
    return fs::weakly_canonical(fs::absolute(path));
}

} // namespace tensorscope
