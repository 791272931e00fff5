#include "engine/io/hdf5/dataset.h"

#include "engine/io/hdf5/chunk_decoder.h"
#include "engine/io/hdf5/types.h"

#include <algorithm>

namespace tensorscope::h5 {
namespace {

namespace fs = std::filesystem;

/// The files that a dataset's values come from.
class Sources {
public:
    Sources(const OpenFile& file, hid_t dataset) {
        versions_.push_back(file.version());
        add(dataset, 0);
    }

    std::vector<FileVersion> versions() const { return versions_; }

private:
    void add(hid_t dataset, int depth) {
        const fs::path holder = note(nameFrom(H5Fget_name, dataset));
        const Id creation = make(H5Dget_create_plist, dataset);
        for (int i = 0; i < call(H5Pget_external_count, *creation); ++i)
            addRawFile(*creation, i, holder.parent_path());
        std::size_t mappings = 0;
        if (call(H5Pget_layout, *creation) == H5D_VIRTUAL)
            call(H5Pget_virtual_count, *creation, &mappings);
        for (std::size_t i = 0; i < mappings; ++i)
            addVirtualSource(nameFrom(H5Pget_virtual_filename, *creation, i),
                             nameFrom(H5Pget_virtual_dsetname, *creation, i), holder, depth);
    }

    fs::path note(const fs::path& path) {
        const FileVersion version(path);
        if (std::ranges::none_of(versions_,
                                 [&](const FileVersion& known) { return known.key() == version.key(); }))
            versions_.push_back(version);
        return version.path();
    }

    void addRawFile(hid_t creation, unsigned number, const fs::path& folder) {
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
    }

    void addVirtualSource(std::string fileName, std::string datasetName, const fs::path& holder, int depth) {
        constexpr int deepest = 8;
        if (depth > deepest)
            throw Error("its virtual sources are nested more than {} deep", deepest);
        // A numbered series ends where its files end, so only its first member is required.
        for (std::string* name : {&fileName, &datasetName})
            for (std::size_t at = 0; (at = name->find('%', at)) != std::string::npos; ++at)
                name->replace(at, 2, name->substr(at, 2) == "%b" ? "0" : "%");
        std::error_code ignored;
        fs::path path = fileName == "." ? holder : holder.parent_path() / fileName;
        if (!fs::exists(path, ignored)) // the library also looks for a moved file beside the virtual one
            path = holder.parent_path() / path.filename();
        if (!fs::exists(path, ignored))
            throw Error("its virtual source file '{}' is missing", fileName);
        const OpenFilePtr file = OpenFile::open(path);
        const Id source = file->find(datasetName);
        if (!source.isValid())
            throw Error("its virtual source '{}' is missing from '{}'", datasetName, fileName);
        add(*source, depth + 1);
    }

    std::vector<FileVersion> versions_;
};

struct Dataset {
    OpenFilePtr file;
    std::string path;
    Id id;
    Id memoryType;
    DType dtype;
    Shape shape;
    /// Empty unless it is chunked.
    Shape chunk;
    std::vector<H5Z_filter_t> filters;
    /// Whether the stored bytes need no conversion.
    bool isNative;

    /// Unfiltered chunks can be read in part, which matters once they are huge.
    Shape smallestRead() const {
        const bool whole = !chunk.empty() && (!filters.empty() || elementCount(chunk) <= 16 * blockElements);
        return whole ? chunk : Shape(shape.size(), 1);
    }
};

class DatasetNode final : public FileNode {
public:
    DatasetNode(Dataset dataset, std::vector<FileVersion> files)
        : FileNode(dataset.dtype, dataset.shape, dataset.smallestRead(), std::move(files),
                   Key::of("hdf5", dataset.path)),
          dataset_(std::move(dataset)) {}

private:
    BufferPtr readTile(const Tile& tile) const override {
        try {
            const std::shared_ptr<Buffer> buffer = readElements(tile);
            if (dtype() == DType::Bool)
                normalizeBooleans(*buffer);
            return buffer;
        } catch (const Error& error) {
            const auto missing = std::ranges::find_if(
                dataset_.filters, [](H5Z_filter_t filter) { return attempt(H5Zfilter_avail, filter) <= 0; });
            throw Error("cannot read '{}' in '{}': {}", dataset_.path, dataset_.file->name(),
                        missing == dataset_.filters.end()
                            ? error.message()
                            : Message("it needs filter {}, which is not installed", *missing));
        }
    }

    std::shared_ptr<Buffer> readElements(Tile tile) const {
        if (isOneChunk(tile)) {
            const std::vector<hsize_t> origin = sizes(tile.origin);
            hsize_t storedBytes = 0;
            if (attempt(H5Dget_chunk_storage_size, *dataset_.id, origin.data(), &storedBytes) < 0 ||
                storedBytes == 0) {
                tile.extent.assign(tile.extent.size(), 1); // never written: one fill value stands for all
            } else if (dataset_.isNative && canDecode(dataset_.filters)) {
                // Decoded here, because the library would do it under its global lock.
                Buffer stored(static_cast<Index>(storedBytes));
                std::uint32_t skipped = 0;
                call(H5Dread_chunk, *dataset_.id, H5P_DEFAULT, origin.data(), &skipped, stored.data());
                return decodeChunk(stored, dataset_.filters, skipped, dataset_.chunk, tile.extent,
                                   itemSize(dtype()));
            }
        }
        const auto buffer = allocateTile(tile);
        std::ranges::fill(buffer->as<std::byte>(), std::byte{0}); // a dataset may be set never to fill
        transferBox(H5Dread, *dataset_.id, *dataset_.memoryType, tile.origin, tile.extent, buffer->data());
        return buffer;
    }

    bool isOneChunk(const Tile& tile) const {
        for (std::size_t axis = 0; axis < dataset_.chunk.size(); ++axis) {
            const Index side = dataset_.chunk[axis];
            if (tile.origin[axis] % side != 0 ||
                tile.extent[axis] != std::min(side, shape()[axis] - tile.origin[axis]))
                return false;
        }
        return !dataset_.chunk.empty();
    }

    Dataset dataset_;
};

} // namespace

View datasetView(const OpenFilePtr& file, const std::string& path) {
    Id id = make(H5Dopen2, file->id(), path.c_str(), H5P_DEFAULT);
    const Id stored = make(H5Dget_type, *id);
    const std::optional<DType> dtype = dtypeOfType(*stored);
    if (!dtype)
        throw Error("its elements are of type {}, not numbers", typeName(*stored));
    std::vector<FileVersion> files = Sources(*file, *id).versions();
    const std::optional<Shape> shape = shapeOf(*make(H5Dget_space, *id));
    if (!shape)
        throw Error("it has a null dataspace, so it holds no elements");
    Layout layout = Layout::rowMajor(*shape);

    const Id creation = make(H5Dget_create_plist, *id);
    std::vector<hsize_t> chunk;
    unsigned chunkOptions = 0;
    if (call(H5Pget_layout, *creation) == H5D_CHUNKED) {
        chunk.resize(shape->size());
        call(H5Pget_chunk, *creation, static_cast<int>(chunk.size()), chunk.data());
        call(H5Pget_chunk_opts, *creation, &chunkOptions);
    }
    std::vector<H5Z_filter_t> filters(call(H5Pget_nfilters, *creation));
    for (unsigned i = 0; i < filters.size(); ++i)
        filters[i] = call(H5Pget_filter2, *creation, i, nullptr, nullptr, nullptr, 0, nullptr, nullptr);
    Id memoryType = typeForReading(*stored, *dtype);
    const bool isNative = call(H5Tequal, *stored, *memoryType) > 0 && chunkOptions == 0;
    Dataset dataset{
        file,    path,    std::move(id), std::move(memoryType), *dtype, *shape, {chunk.begin(), chunk.end()},
        filters, isNative};
    return {std::make_shared<DatasetNode>(std::move(dataset), std::move(files)), std::move(layout)};
}

} // namespace tensorscope::h5
