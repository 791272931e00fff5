#include "engine/io/format_list.h"
#include "engine/io/formats.h"
#include "engine/io/hdf5/attributes.h"
#include "engine/io/hdf5/conventions.h"
#include "engine/io/hdf5/dataset_cells.h"
#include "engine/io/hdf5/entries.h"
#include "engine/io/hdf5/sparse_group.h"
#include "engine/io/hdf5/writer.h"

#include <algorithm>

namespace tensorscope {
namespace {

using namespace h5;

/// Up to `most` names from `position` on, which it advances.
std::vector<std::string> linkNames(hid_t group, hsize_t& position, std::size_t most) {
    struct Page {
        std::vector<std::string> names;
        std::size_t most;
    } page{{}, most};
    const auto collect = [](hid_t, const char* name, const H5L_info_t*, void* data) -> herr_t {
        Page& filling = *static_cast<Page*>(data);
        if (filling.names.size() == filling.most)
            return 1;
        filling.names.push_back(keyFor(name));
        return 0;
    };
    hsize_t start = position;
    // It stops at a name beyond the page, since the library refuses to resume at the very end.
    const bool hasMore = call(H5Literate, group, H5_INDEX_NAME, H5_ITER_NATIVE, &start, +collect, &page) > 0;
    position = hasMore ? position + most : 0;
    return std::move(page.names);
}

std::vector<std::string> allLinkNames(hid_t group) {
    hsize_t position = 0;
    std::vector<std::string> names = linkNames(group, position, SIZE_MAX);
    std::ranges::sort(names);
    return names;
}

class Hdf5File final : public DataFile {
public:
    explicit Hdf5File(const SourceFile& file)
        : file_(OpenFile::open(file.version().path())), name_(file.name()) {}

    void list(const std::string& path, Context& context, const Batch& deliver) const override {
        constexpr std::size_t firstBatch = 256, growth = 8; // resuming takes as long as starting over
        file_->requireCurrent();
        const Id group = object(path);
        const std::optional<SparseGroup> sparse = path.empty() ? std::nullopt : sparseGroupOf(*group);
        const std::vector<std::string> hidden = sparse ? sparse->parts() : std::vector<std::string>();
        hsize_t position = 0;
        for (std::size_t most = firstBatch; most == firstBatch || position > 0; most *= growth) {
            context.checkpoint();
            std::vector<Member> members;
            for (const std::string& name : linkNames(*group, position, most))
                if (!std::ranges::contains(hidden, name))
                    members.push_back({name, (path == "/" ? "" : path) + "/" + name});
            deliver(std::move(members));
        }
    }

    Entry entryOf(const Member& member, Context&) const override { return h5::entryOf(*file_, member); }

    std::vector<Entry> children(const std::string& group, Context& context) const override {
        std::vector<Entry> entries = DataFile::children(group, context);
        std::ranges::sort(entries, {}, &Entry::name);
        return entries;
    }

    Details details(const std::string& path, Context&) const override {
        file_->requireCurrent();
        Details details = detailsOf(*file_, file_->pathFor(path));
        if (file_->pathFor(path) != path) // h5py would not know the escaped key
            details.pythonReader = {};
        return details;
    }

    Loaded load(const std::string& key, Context& context) const override {
        OpenFile::closeChanged();
        file_->requireCurrent();
        const Id found = object(key);
        if (H5Iget_type(*found) == H5I_DATATYPE)
            throw Error("'{}' in '{}' is a named datatype, which holds no elements", key, name_);
        const bool isGroup = H5Iget_type(*found) == H5I_GROUP;
        const std::optional<SparseGroup> sparse = isGroup ? sparseGroupOf(*found) : std::nullopt;
        if (isGroup && !sparse)
            throw Error("'{}' in '{}' is a group; give the key of a dataset in it. It holds: {}",
                        key.empty() ? "/" : key, name_, firstFew(allLinkNames(*found)));
        const std::string path = file_->pathFor(key);
        try {
            return sparse ? loadSparseGroup(file_, path, *sparse, context) : loadDataset(file_, path);
        } catch (const Error& error) {
            throw Error("cannot read '{}' in '{}': {}", key, name_, error.message());
        }
    }

    TablePtr loadAsText(const std::string& key, Context& context) const override {
        const Loaded loaded = load(key, context);
        const View* numbers = std::get_if<View>(&loaded);
        if (numbers == nullptr)
            return textOnly(loaded);
        const auto dataset = std::make_shared<const Dataset>(file_, file_->pathFor(key));
        if (textAttribute(*dataset->id, "MATLAB_class") == "char")
            return matlabStrings(*numbers);
        return H5Tget_class(dataset->part.type()) == H5T_ENUM ? cellsOf(dataset) : textOnly(loaded);
    }

    std::vector<FileVersion> files() const override { return file_->files(); }

private:
    Id object(const std::string& path) const {
        if (Id found = file_->find(file_->pathFor(path)); found.isValid())
            return found;
        const std::string cause = lastFailure();
        if (path.empty())
            throw Error("'{}' is a damaged HDF5 file, or is being written: {}", name_, cause);
        // The first part of the path that is missing is the one to correct.
        const std::size_t slash = path.rfind('/');
        const std::string name = path.substr(slash + 1);
        const Id parent = object(slash == std::string::npos || path.size() <= 1 ? "" : path.substr(0, slash));
        if (const std::string target = linkTarget(*file_, path); !target.empty())
            throw Error("'{}' in '{}' is a broken link to '{}'", path, name_, target);
        const std::vector<std::string> siblings =
            H5Iget_type(*parent) == H5I_GROUP ? allLinkNames(*parent) : std::vector<std::string>{};
        if (std::ranges::contains(siblings, name))
            throw Error("'{}' in '{}' is damaged, or too new for HDF5 {}: {}", path, name_, hdf5Version(),
                        cause);
        throw Error("there is no '{}' in '{}'", path, name_).suggesting(name, siblings);
    }

    OpenFilePtr file_;
    std::string name_;
};

/// The signature follows a user block, whose size is 0 or a power of two from 512.
bool hasSignature(const SourceFile& file) {
    constexpr std::string_view signature = "\x89HDF\r\n\x1a\n";
    for (Index at = 0; at < file.size(); at = std::max<Index>(2 * at, 512))
        if (file.textAt(at, signature.size()) == signature)
            return true;
    return false;
}

} // namespace

Format hdf5Format() {
    return {"HDF5",
            {".h5", ".hdf5", ".hdf", ".h5ad"},
            hasSignature,
            [](const SourcePtr& file) -> std::shared_ptr<const DataFile> {
                return std::make_shared<Hdf5File>(*file);
            },
            h5::checkWritable,
            h5::write,
            Format::Compression | Format::Appending | Format::ChunksAndAttributes};
}

} // namespace tensorscope
