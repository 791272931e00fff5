#include "engine/io/hdf5/open_file.h"

#include "engine/io/hdf5/filters.h"
#include "engine/io/hdf5/superblock.h"
#include "engine/support/finally.h"

#include <algorithm>
#include <charconv>
#include <format>
#include <ranges>
#include <tao/pegtl.hpp>
#include <thread>

namespace tensorscope::h5 {
namespace {

std::recursive_mutex turnMutex;
int turnDepth = 0;

/// What this thread has used since its outermost retryWhileChanging last began; null outside one.
thread_local std::vector<FileVersion>* filesTried = nullptr;

std::vector<std::weak_ptr<const OpenFile>>& openFiles() {
    static auto* const files = new std::vector<std::weak_ptr<const OpenFile>>;
    return *files;
}

bool isChanging(const FileVersion& file) {
    using namespace std::chrono_literals;
    const auto age = std::chrono::system_clock::now().time_since_epoch() -
                     std::chrono::nanoseconds(file.stamp().changedNanoseconds);
    return file.mayBeAppendedTo() && (std::chrono::abs(age) < 30ms || !file.isUnchanged());
}

/// A file that is being written in SWMR mode opens only in that mode.
unsigned flagsFor(const std::filesystem::path& path) {
    return H5F_ACC_RDONLY | (isInSwmrMode(path) ? H5F_ACC_SWMR_READ : 0);
}

Id datasetAccess() {
    silence();
    return make(H5Pcreate, H5P_DATASET_ACCESS);
}

Id openForReading(const FileVersion& version) {
    const std::filesystem::path& path = version.path();
    registerFilters();
    const Id access = unlockedAccess();
    Id file(attempt(H5Fopen, path.c_str(), flagsFor(path), *access));
    const std::string cause = file.isValid() ? "" : lastFailure();
    // In the newest format, any job marks its file as open. This is the property with which h5clear gets past
    // that.
    if (hbool_t ignoresMark = true; cause.contains("already open for write") &&
                                    isLockedByWriter(version.stamp()) &&
                                    attempt(H5Pset, *access, "clear_status_flags", &ignoresMark) >= 0)
        file = Id(attempt(H5Fopen, path.c_str(), H5F_ACC_RDONLY, *access));
    if (file.isValid())
        return file;
    constexpr Index shortestHeader = 96;
    if (cause.starts_with("truncated file") || version.size() < shortestHeader)
        throw Error("'{}' is truncated: it is shorter than its HDF5 header says", path.string());
    throw Error("'{}' is a damaged HDF5 file, or is being written: {}", path.string(), cause);
}

} // namespace

Turn::Turn() {
    turnMutex.lock();
    if (++turnDepth > 1)
        return;
    std::erase_if(openFiles(), [](const std::weak_ptr<const OpenFile>& entry) {
        const OpenFilePtr file = entry.lock();
        if (file && !std::ranges::all_of(file->opened_, &FileVersion::isCurrent))
            file->close();
        return !file;
    });
}

Turn::~Turn() {
    --turnDepth;
    turnMutex.unlock();
}

void retryWhileChanging(const std::function<void()>& read) {
    using namespace std::chrono_literals;
    constexpr int mostAttempts = 100;
    if (filesTried != nullptr) {
        read();
        return;
    }
    std::vector<FileVersion> tried;
    filesTried = &tried;
    const Finally leave([] { filesTried = nullptr; });
    for (int attempts = 1;; ++attempts, tried.clear()) {
        try {
            read();
            return;
        } catch (const Error&) {
            if (attempts == mostAttempts || std::ranges::none_of(tried, isChanging))
                throw;
        }
        std::this_thread::sleep_for(2ms);
    }
}

OpenFile::OpenFile(const std::filesystem::path& path)
    : source_(std::make_shared<const SourceFile>(path)), access_(datasetAccess()) {
    call(H5Pset_elink_cb, *access_, followLink, this);
}

OpenFilePtr OpenFile::open(const std::filesystem::path& path) {
    return steadily([&] {
        const FileVersion wanted(path);
        for (const std::weak_ptr<const OpenFile>& entry : openFiles())
            if (OpenFilePtr file = entry.lock(); file && file->version().path() == wanted.path() &&
                                                 std::ranges::all_of(file->files(), &FileVersion::isCurrent))
                return file;
        auto file = std::make_shared<const OpenFile>(path);
        file->id();
        openFiles().push_back(file);
        return file;
    });
}

hid_t OpenFile::id() const {
    noteFileInUse(version().path());
    if (!id_.isValid()) {
        if (!version().mayBeAppendedTo())
            throw version().changeError();
        opened_.clear();
        noteOpening(version().path());
        id_ = openForReading(opened_.front());
    }
    if (filesTried != nullptr && !std::ranges::contains(*filesTried, version().path(), &FileVersion::path))
        filesTried->append_range(opened_);
    return *id_;
}

void OpenFile::noteOpening(const std::filesystem::path& path) const {
    if (std::ranges::contains(opened_, std::filesystem::absolute(path), &FileVersion::path))
        return;
    noteSource(opened_.emplace_back(path));
    if (filesTried != nullptr)
        filesTried->push_back(opened_.back());
}

herr_t OpenFile::followLink(const char* holder, const char*, const char* target, const char*, unsigned* flags,
                            hid_t, void* self) {
    // Where the library looks, unless the environment gives it a prefix.
    namespace fs = std::filesystem;
    std::error_code ignored;
    const fs::path folder = fs::path(holder).parent_path(), name = target;
    const fs::path relative = name.is_absolute() ? name.filename() : name;
    const std::array places{folder / name, folder / relative, relative,
                            fs::canonical(holder, ignored).parent_path() / relative};
    const auto* found =
        std::ranges::find_if(places, [](const fs::path& place) { return stampOf(place).has_value(); });
    const fs::path& path = found != places.end() ? *found : places.front();
    static_cast<const OpenFile*>(self)->noteOpening(path);
    *flags = flagsFor(path);
    return 0;
}

// Not by H5F_CLOSE_STRONG, since the library cannot follow a link into a file that was opened so.
void OpenFile::close() const {
    for (const hid_t dataset :
         std::exchange(datasets_, {})) // identifiers are never reused, so closing one twice is harmless
        attempt(H5Idec_ref, dataset);
    id_ = Id();
    opened_.clear();
}

Id OpenFile::openDataset(const std::string& path) const {
    if (datasets_.size() == datasets_.capacity())
        std::erase_if(datasets_, [](hid_t dataset) { return attempt(H5Iis_valid, dataset) <= 0; });
    const hid_t dataset = call(H5Dopen2, id(), path.c_str(), access());
    return Id(datasets_.emplace_back(dataset));
}

std::string OpenFile::pathFor(const std::string& key) const {
    std::string path = key;
    for (std::size_t at = 0; (at = path.find("\\x", at)) != std::string::npos && at + 4 <= path.size();
         ++at) {
        unsigned char byte = 0;
        if (std::from_chars(&path[at + 2], &path[at + 4], byte, 16); byte >= 0x80)
            path.replace(at, 4, 1, static_cast<char>(byte));
    }
    return path == key || find(key).isValid() ? key : path;
}

std::string keyFor(const std::string& name) {
    namespace pegtl = tao::pegtl;
    if (pegtl::parse<pegtl::until<pegtl::eof, pegtl::utf8::any>>(pegtl::memory_input(name, "")))
        return name;
    std::string key;
    for (const unsigned char byte : name)
        key += byte < 0x80 ? std::string(1, static_cast<char>(byte)) : std::format("\\x{:02x}", byte);
    return key;
}

void OpenFile::noteSource(const FileVersion& source) const {
    const std::scoped_lock lock(mutex_);
    if (source.path() != version().path())
        sources_.try_emplace(source.path(), source);
}

FileVersion OpenFile::versionHolding(hid_t object) const {
    const std::filesystem::path holder = std::filesystem::absolute(nameFrom(H5Fget_name, object));
    noteOpening(holder);
    return *std::ranges::find(opened_, holder, &FileVersion::path);
}

std::vector<FileVersion> OpenFile::files() const {
    std::vector<FileVersion> all{version()};
    const std::scoped_lock lock(mutex_);
    all.append_range(sources_ | std::views::values);
    return all;
}

Id OpenFile::find(const std::string& path) const {
    return Id(attempt(H5Oopen, id(), path.empty() ? "/" : path.c_str(), access()));
}

} // namespace tensorscope::h5
