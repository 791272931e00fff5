#include "engine/io/format_list.h"
#include "engine/io/formats.h"
#include "engine/io/hdf5/attributes.h"
#include "engine/io/hdf5/dataset_cells.h"
#include "engine/io/hdf5/dataset_values.h"
#include "engine/io/hdf5/entries.h"
#include "engine/io/hdf5/matlab.h"
#include "engine/io/hdf5/sparse_group.h"
#include "engine/io/hdf5/superblock.h"
#include "engine/io/hdf5/writer.h"
#include "engine/io/strangers.h"

#include <algorithm>
#include <set>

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
        : file_(OpenFile::open(file.version().path())), name_(file.name()), raw_(file.options().raw) {}

    void list(const std::string& path, Context& context, const Batch& deliver) const override {
        constexpr std::size_t firstBatch = 256, growth = 8; // resuming takes as long as starting over
        requireOnlyAdditions();
        std::set<std::string> seen; // a job's new members may shift the old ones
        hsize_t position = 0;
        for (std::size_t most = firstBatch; most == firstBatch || position > 0; most *= growth) {
            context.checkpoint();
            const hsize_t start = position;
            std::vector<Member> members = steadily([&] { return membersOf(path, position = start, most); });
            std::erase_if(members, [&](const Member& member) { return !seen.insert(member.name).second; });
            deliver(std::move(members));
        }
    }

    Entry entryOf(const Member& member, Context&) const override { return h5::entryOf(*file_, member, raw_); }

    std::vector<Entry> children(const std::string& group, Context& context) const override {
        std::vector<Entry> entries = DataFile::children(group, context);
        std::ranges::sort(entries, {}, &Entry::name);
        return entries;
    }

    Details details(const std::string& key, Context&) const override {
        requireOnlyAdditions();
        return steadily([&] {
            const std::string path = pathFor(key);
            Details details = detailsOf(file_, path, raw_);
            if (path != key) // h5py would not know that key
                details.pythonReader = {};
            return details;
        });
    }

    Loaded load(const std::string& key, Context& context) const override {
        requireOnlyAdditions();
        const auto [path, sparse] = steadily([&] {
            const Id found = object(key);
            if (H5Iget_type(*found) == H5I_DATATYPE)
                throw Error("'{}' in '{}' is a named datatype, which holds no elements", key, name_);
            const bool isGroup = H5Iget_type(*found) == H5I_GROUP;
            const std::optional<SparseGroup> matrix = isGroup ? sparseGroupOf(*found) : std::nullopt;
            if (isGroup && !matrix)
                throw Error("'{}' in '{}' is a group; give the key of a dataset in it. It holds: {}",
                            key.empty() ? "/" : key, name_, firstFew(allLinkNames(*found)));
            return std::pair(pathFor(key), matrix);
        });
        try {
            return sparse ? loadSparseGroup(file_, path, *sparse, context)
                          : loadDataset(file_, path, {}, raw_);
        } catch (const Error& error) {
            throw Error("cannot read '{}' in '{}': {}", key, name_, error.message());
        }
    }

    TablePtr loadAsText(const std::string& key, Context& context) const override {
        const Loaded loaded = load(key, context);
        const View* numbers = std::get_if<View>(&loaded);
        if (numbers == nullptr)
            return textOnly(loaded);
        return steadily([&] {
            const auto dataset = std::make_shared<const Dataset>(file_, pathFor(key));
            if (textAttribute(dataset->id(), "MATLAB_class") == "char")
                return matlabStrings(*numbers);
            return H5Tget_class(dataset->part.type()) == H5T_ENUM ? cellsOf(dataset) : textOnly(loaded);
        });
    }

    std::vector<FileVersion> files() const override { return file_->files(); }

private:
    void requireOnlyAdditions() const {
        const FileVersion& version = file_->version();
        if (!version.isUnchanged() && FileVersion(version.path()).size() == version.size() &&
            !isBeingWritten(version.path()))
            throw version.changeError();
    }

    /// What `save` puts into an AnnData file lies under uns, and answers to its own name too.
    std::string pathFor(const std::string& key) const {
        const bool isInUns = !key.contains('/') && !key.empty() && extensionOf(name_) == ".h5ad" &&
                             !file_->find(key).isValid() && file_->find("uns/" + key).isValid();
        return isInUns ? "uns/" + key : file_->pathFor(key);
    }

    std::vector<Member> membersOf(const std::string& path, hsize_t& position, std::size_t most) const {
        const Id group = object(path);
        const std::optional<SparseGroup> sparse = path.empty() ? std::nullopt : sparseGroupOf(*group);
        const std::vector<std::string> hidden = sparse ? sparse->parts() : std::vector<std::string>();
        std::vector<Member> members;
        for (const std::string& name : linkNames(*group, position, most))
            if (!std::ranges::contains(hidden, name))
                members.push_back({name, (path == "/" ? "" : path) + "/" + name});
        return members;
    }

    Id object(const std::string& path) const {
        if (Id found = file_->find(pathFor(path)); found.isValid())
            return found;
        const std::string cause = lastFailure();
        if (isTooNew(cause))
            throw Error(
                "cannot read '{}' in '{}': {}. Convert the file in Python, with h5py 3.16 or later: {}", path,
                name_, whyUnreadable(cause), hdf5Conversion(name_));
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
            throw Error("cannot read '{}' in '{}': {}", path, name_, whyUnreadable(cause));
        throw Error("there is no '{}' in '{}'", path, name_).suggesting(name, siblings);
    }

    OpenFilePtr file_;
    std::string name_;
    std::optional<bool> raw_;
};

} // namespace

Format hdf5Format() {
    return {"HDF5",
            {".h5", ".hdf5", ".hdf", ".h5ad"},
            [](const SourceFile& file) { return superblockOf(file).has_value(); },
            [](const SourcePtr& file) -> std::shared_ptr<const DataFile> {
                return std::make_shared<Hdf5File>(*file);
            },
            h5::checkWritable,
            h5::write,
            Format::Compression | Format::Appending | Format::ChunksAndAttributes};
}

} // namespace tensorscope
