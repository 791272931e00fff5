#include "engine/io/hdf5/dataset.h"
#include "engine/io/hdf5/hdf5_format.h"
#include "engine/io/hdf5/sparse_group.h"
#include "engine/io/hdf5/types.h"

#include <algorithm>

namespace tensorscope {
namespace {

using namespace h5;
namespace fs = std::filesystem;

std::string childPath(const std::string& group, const std::string& name) {
    return (group == "/" ? "" : group) + "/" + name;
}

std::vector<std::string> linkNames(hid_t group) {
    std::vector<std::string> names;
    const auto collect = [](hid_t, const char* name, const H5L_info_t*, void* list) -> herr_t {
        static_cast<std::vector<std::string>*>(list)->emplace_back(name);
        return 0;
    };
    call(H5Literate, group, H5_INDEX_NAME, H5_ITER_NATIVE, nullptr, +collect, &names);
    std::ranges::sort(names);
    return names;
}

void describeObject(hid_t object, Entry& entry) {
    const H5I_type_t type = H5Iget_type(object);
    if (type == H5I_DATASET) {
        const Id stored = make(H5Dget_type, object);
        entry.shape = shapeOf(*make(H5Dget_space, object));
        entry.dtype = typeName(*stored);
        entry.kind = entry.shape && dtypeOfType(*stored) ? Entry::Kind::Dense : Entry::Kind::Other;
    } else if (type != H5I_GROUP) {
        entry.note = "named datatype";
    } else if (const std::optional<SparseGroup> sparse = sparseGroupOf(object)) {
        entry.shape = sparse->shape;
        entry.dtype = typeName(*make(H5Dget_type, *make(H5Dopen2, object, "data", H5P_DEFAULT)));
        entry.note = shortName(sparse->format);
        entry.kind = Entry::Kind::Sparse;
    } else {
        H5O_info_t info{};
        call(H5Oget_info2, object, &info, H5O_INFO_BASIC);
        entry.identity = Key::of(FileVersion(nameFrom(H5Fget_name, object)).key(), info.addr);
        entry.kind = Entry::Kind::Group;
    }
}

class Hdf5File final : public DataFile {
public:
    explicit Hdf5File(const fs::path& path) : file_(OpenFile::open(path)), name_(path.string()) {}

    std::vector<Entry> children(const std::string& path, Context& context) const override {
        file_->version().requireCurrent();
        const Id group = object(path);
        std::vector<Entry> entries;
        for (const std::string& name : linkNames(*group)) {
            context.checkpoint();
            Entry& entry = entries.emplace_back(Entry{name, childPath(path, name)});
            try {
                const Id child(attempt(H5Oopen, *group, name.c_str(), H5P_DEFAULT));
                if (child.isValid())
                    describeObject(*child, entry);
                else
                    entry.note = "broken link or damaged object";
            } catch (const Error& error) {
                entry.note = error.what();
            }
        }
        return entries;
    }

    Stored load(const std::string& key, Context& context) const override {
        const Id found = object(key);
        const bool isGroup = H5Iget_type(*found) == H5I_GROUP;
        const std::optional<SparseGroup> group = isGroup ? sparseGroupOf(*found) : std::nullopt;
        if (isGroup && !group)
            throw notATensor(key, *found);
        try {
            if (!group)
                return datasetView(file_, key);
            Sparse sparse{group->format,
                          group->shape,
                          {},
                          datasetView(file_, key + "/indices"),
                          datasetView(file_, key + "/data")};
            if (sparse.isCompressed())
                sparse.indptr = datasetView(file_, key + "/indptr");
            validate(sparse, context);
            return sparse;
        } catch (const Error& error) {
            throw Error("cannot read '{}' in '{}': {}", key, name_, error.message());
        }
    }

private:
    Id object(const std::string& path) const {
        if (Id found = file_->find(path); found.isValid())
            return found;
        const std::string cause = lastFailure();
        // The first part of the path that is missing is the one to correct.
        const std::size_t slash = path.rfind('/');
        const std::string name = path.substr(slash + 1);
        const Id parent = object(slash == std::string::npos || path.size() <= 1 ? "" : path.substr(0, slash));
        const std::vector<std::string> siblings =
            H5Iget_type(*parent) == H5I_GROUP ? linkNames(*parent) : std::vector<std::string>{};
        if (std::ranges::find(siblings, name) != siblings.end())
            throw Error("'{}' in '{}' is a broken link or is damaged: {}", path, name_, cause);
        throw Error("there is no '{}' in '{}'", path, name_).suggesting(name, siblings);
    }

    Error notATensor(const std::string& key, hid_t group) const {
        constexpr std::size_t mostListed = 8;
        std::vector<std::string> names = linkNames(group);
        if (names.size() > mostListed) {
            names.resize(mostListed);
            names.emplace_back("…");
        }
        return Error("'{}' in '{}' is a group; give the key of a dataset in it. It holds: {}",
                     key.empty() ? "/" : key, name_, joined(names, ", "));
    }

    OpenFilePtr file_;
    std::string name_;
};

/// The signature follows a user block, whose size is 0 or a power of two from 512.
bool hasSignature(const fs::path& path) {
    constexpr std::string_view signature = "\x89HDF\r\n\x1a\n";
    const RawFile file(path, RawFile::Mode::Read);
    std::string found(signature.size(), '\0');
    for (Index at = 0; file.read(at, std::as_writable_bytes(std::span(found))) == found.size();
         at = std::max<Index>(2 * at, 512))
        if (found == signature)
            return true;
    return false;
}

} // namespace

Format hdf5Format() {
    return {"HDF5",
            {".h5", ".hdf5", ".hdf", ".h5ad"},
            hasSignature,
            [](const fs::path& path) -> std::shared_ptr<const DataFile> {
                return std::make_shared<Hdf5File>(path);
            },
            [](const std::vector<NamedTensor>&, const SaveOptions&) {},
            writeHdf5};
}

} // namespace tensorscope
