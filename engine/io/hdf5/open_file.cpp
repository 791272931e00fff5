#include "engine/io/hdf5/open_file.h"

#include "engine/io/hdf5/filters.h"

#include <algorithm>

namespace tensorscope::h5 {
namespace {

Id openForReading(const std::filesystem::path& path) {
    registerFilters();
    const Id access = unlockedAccess();
    Id file(attempt(H5Fopen, path.c_str(), H5F_ACC_RDONLY, *access));
    if (file.isValid())
        return file;
    const std::string cause = lastFailure();
    // A file that a job is writing in SWMR mode opens only this way.
    if (cause.find("already open for write") != std::string::npos)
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

OpenFilePtr OpenFile::open(const std::filesystem::path& path) {
    static std::mutex mutex;
    static auto* const files = new std::vector<std::weak_ptr<const OpenFile>>;
    const Key wanted = FileVersion(path).key();
    const std::scoped_lock lock(mutex);
    OpenFilePtr found;
    std::erase_if(*files, [&](const std::weak_ptr<const OpenFile>& entry) {
        const OpenFilePtr file = entry.lock();
        if (file && std::ranges::all_of(file->files(), &FileVersion::isCurrent)) {
            found = file->version().key() == wanted ? file : found;
            return false;
        }
        // While an old handle is open, the library would serve the changed file from its stale cache.
        if (file)
            file->owner_ = Id();
        return true;
    });
    if (!found)
        files->push_back(found = std::make_shared<const OpenFile>(path));
    return found;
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
    return Id(attempt(H5Oopen, id_, path.empty() ? "/" : path.c_str(), H5P_DEFAULT));
}

} // namespace tensorscope::h5
