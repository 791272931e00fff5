#include "engine/io/hdf5/open_file.h"

#include "engine/io/hdf5/filters.h"

#include <tao/pegtl.hpp>

#include <algorithm>
#include <charconv>
#include <format>

namespace tensorscope::h5 {
namespace {

std::mutex openFilesMutex;

std::vector<std::weak_ptr<const OpenFile>>& openFiles() {
    static auto* const files = new std::vector<std::weak_ptr<const OpenFile>>;
    return *files;
}

Id openForReading(const std::filesystem::path& path) {
    noteFileInUse(path);
    registerFilters();
    const Id access = unlockedAccess();
    Id file(attempt(H5Fopen, path.c_str(), H5F_ACC_RDONLY, *access));
    if (file.isValid())
        return file;
    const std::string cause = lastFailure();
    // A file that a job is writing in SWMR mode opens only this way.
    if (cause.contains("already open for write"))
        file = Id(attempt(H5Fopen, path.c_str(), H5F_ACC_RDONLY | H5F_ACC_SWMR_READ, *access));
    if (file.isValid())
        return file;
    constexpr std::size_t shortestHeader = 96;
    if (cause.starts_with("truncated file") || std::filesystem::file_size(path) < shortestHeader)
        throw Error("'{}' is truncated: it is shorter than its HDF5 header says", path.string());
    throw Error("'{}' is a damaged HDF5 file, or is being written: {}", path.string(), cause);
}

} // namespace

OpenFile::OpenFile(const std::filesystem::path& path)
    : source_(std::make_shared<const SourceFile>(path)), owner_(openForReading(version().path())),
      id_(*owner_) {}

hid_t OpenFile::id() const {
    noteFileInUse(version().path());
    return id_;
}

OpenFilePtr OpenFile::open(const std::filesystem::path& path) {
    closeChanged();
    const Key wanted = FileVersion(path).key();
    const std::scoped_lock lock(openFilesMutex);
    for (const std::weak_ptr<const OpenFile>& entry : openFiles())
        if (OpenFilePtr file = entry.lock(); file && file->version().key() == wanted)
            return file;
    auto file = std::make_shared<const OpenFile>(path);
    openFiles().push_back(file);
    return file;
}

void OpenFile::closeChanged() {
    const std::scoped_lock lock(openFilesMutex);
    std::erase_if(openFiles(), [](const std::weak_ptr<const OpenFile>& entry) {
        const OpenFilePtr file = entry.lock();
        const bool isCurrent = file && std::ranges::all_of(file->files(), &FileVersion::isCurrent);
        if (file && !isCurrent)
            file->close();
        return !isCurrent;
    });
}

// Not by H5F_CLOSE_STRONG, since the library cannot follow a link into a file that was opened so.
void OpenFile::close() const {
    const std::scoped_lock lock(mutex_);
    for (const hid_t dataset : datasets_) // identifiers are never reused, so closing one twice is harmless
        attempt(H5Idec_ref, dataset);
    owner_ = Id();
}

Id OpenFile::openDataset(const std::string& path) const {
    const std::scoped_lock lock(mutex_);
    if (datasets_.size() == datasets_.capacity())
        std::erase_if(datasets_, [](hid_t dataset) { return attempt(H5Iis_valid, dataset) <= 0; });
    return Id(datasets_.emplace_back(call(H5Dopen2, id(), path.c_str(), H5P_DEFAULT)));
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

FileVersion OpenFile::noteSource(const std::filesystem::path& path) const {
    if (path == version().path())
        return version();
    const std::scoped_lock lock(mutex_);
    return linked_.try_emplace(path, path).first->second;
}

std::vector<FileVersion> OpenFile::files() const {
    std::vector<FileVersion> all{version()};
    const std::scoped_lock lock(mutex_);
    for (const auto& [path, linked] : linked_)
        all.push_back(linked);
    return all;
}

void OpenFile::requireCurrent() const {
    for (const FileVersion& file : files())
        file.requireCurrent();
}

Id OpenFile::find(const std::string& path) const {
    return Id(attempt(H5Oopen, id(), path.empty() ? "/" : path.c_str(), H5P_DEFAULT));
}

} // namespace tensorscope::h5
