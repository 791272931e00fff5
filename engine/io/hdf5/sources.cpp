#include "engine/io/hdf5/sources.h"

#include "engine/io/hdf5/entries.h"

#include <algorithm>

namespace tensorscope::h5 {
namespace {

namespace fs = std::filesystem;

/// In the name of a numbered series, %b stands for the number.
std::string withNumber(std::string name, Index number) {
    for (std::size_t at = 0; (at = name.find('%', at)) != std::string::npos; ++at)
        name.replace(at, 2, name.substr(at, 2) == "%b" ? toText(number) : "%");
    return name;
}

} // namespace

Sources::Sources(OpenFilePtr file, hid_t dataset) : file_(std::move(file)), versions_{file_->version()} {
    add(dataset, 0);
}

Error Sources::failure(const std::string& path, const Error& cause) const {
    file_->requireCurrent();
    const auto missing = std::ranges::find_if(
        filters_, [](const Filter& filter) { return attempt(H5Zfilter_avail, filter.id) <= 0; });
    return Error("cannot read '{}' in '{}': {}", path, file_->name(),
                 missing == filters_.end()
                     ? cause.message()
                     : Message("it needs filter {}, which is not installed", missing->id));
}

void Sources::add(hid_t dataset, int depth) {
    const fs::path holder = note(nameFrom(H5Fget_name, dataset));
    const Id creation = make(H5Dget_create_plist, dataset);
    filters_.append_range(filtersOf(*creation));
    addRawFiles(dataset, *creation, holder.parent_path());
    std::size_t mappings = 0;
    if (call(H5Pget_layout, *creation) == H5D_VIRTUAL)
        call(H5Pget_virtual_count, *creation, &mappings);
    for (std::size_t i = 0; i < mappings; ++i)
        addVirtualSources(nameFrom(H5Pget_virtual_filename, *creation, i),
                          nameFrom(H5Pget_virtual_dsetname, *creation, i), holder, depth);
}

fs::path Sources::note(const fs::path& path) {
    const FileVersion version = file_->noteSource(path);
    if (!std::ranges::contains(versions_, version.path(), &FileVersion::path))
        versions_.push_back(version);
    return version.path();
}

void Sources::addRawFiles(hid_t dataset, hid_t creation, const fs::path& folder) {
    const int count = call(H5Pget_external_count, creation);
    hsize_t needed = count > 0 ? H5Dget_storage_size(dataset) : 0;
    for (int number = 0; number < count && needed > 0; ++number) {
        std::array<char, 4096> name{};
        off_t start = 0;
        hsize_t bytes = 0;
        call(H5Pget_external, creation, number, name.size() - 1, name.data(), &start, &bytes);
        std::error_code failure;
        const fs::path inside = fs::relative(folder / name.data(), folder, failure);
        if (failure || inside.empty() || *inside.begin() == "..")
            throw Error("its data is stored in '{}', outside the file's own folder, which is refused",
                        name.data());
        if (!fs::is_regular_file(note(folder / inside), failure))
            throw Error("its data is stored in '{}', which is missing", name.data());
        bytes = std::min(bytes, needed);
        needed -= bytes;
        if (fs::file_size(folder / inside, failure) < start + bytes)
            throw Error("its data is stored in '{}', which is truncated", name.data());
    }
}

void Sources::addVirtualSources(const std::string& filePattern, const std::string& datasetPattern,
                                const fs::path& holder, int depth) {
    constexpr int deepest = 8;
    if (depth > deepest)
        throw Error("its virtual sources are nested more than {} deep", deepest);
    const auto namesOf = [&](Index number) {
        return std::pair(withNumber(filePattern, number), withNumber(datasetPattern, number));
    };
    // A numbered series ends where its files end, so only its first member is required.
    for (Index number = 0; number == 0 || namesOf(0) != namesOf(1); ++number) {
        const auto [fileName, datasetName] = namesOf(number);
        std::error_code ignored;
        fs::path path = fileName == "." ? holder : holder.parent_path() / fileName;
        if (!fs::exists(note(path),
                        ignored)) // the library also looks for a moved file beside the virtual one
            path = note(holder.parent_path() / path.filename());
        const std::string address = path.string() + "::" + datasetName;
        if (seen_.contains(address))
            return;
        const OpenFilePtr file = fs::is_regular_file(path, ignored) ? OpenFile::open(path) : nullptr;
        const Id source = file ? file->find(datasetName) : Id();
        if (!source.isValid() && number > 0)
            return;
        if (const std::string target = file && !source.isValid() ? linkTarget(*file, datasetName) : "";
            !target.empty())
            throw Error("its virtual source '{}' is a broken link to '{}'", datasetName, target);
        if (!source.isValid()) {
            if (file)
                throw Error("its virtual source '{}' is missing from '{}'", datasetName,
                            path.filename().string());
            throw Error("its virtual source file '{}' is missing", fileName);
        }
        add(*source, depth + 1);
        seen_.insert(address);
    }
}

} // namespace tensorscope::h5
