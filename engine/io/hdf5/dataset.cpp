#include "engine/io/hdf5/dataset.h"

#include "engine/io/file_node.h"
#include "engine/io/hdf5/chunk_decoder.h"
#include "engine/io/hdf5/dataset_cells.h"
#include "engine/io/hdf5/types.h"
#include "engine/io/raw_array.h"

#include <algorithm>

namespace tensorscope::h5 {
namespace {

/// How a dataset of numbers is stored.
struct Storage {
    Storage(const Dataset& dataset, DType dtype)
        : memoryType(dataset.part.enclosing(*typeForReading(dataset.part.type(), dtype))) {
        const Id creation = make(H5Dget_create_plist, *dataset.id);
        chunk = chunkShapeOf(*creation);
        filters = filtersOf(*creation);
        unsigned chunkOptions = 0;
        if (!chunk.empty()) {
            call(H5Pget_chunk_opts, *creation, &chunkOptions);
            chunk.append_range(dataset.part.shape());
        }
        isNative = call(H5Tequal, *make(H5Dget_type, *dataset.id), *memoryType) > 0 && chunkOptions == 0;
    }

    /// Unfiltered chunks can be read in part, which matters once they are huge. Elements cannot.
    Shape smallestRead(const Dataset& dataset) const {
        if (!chunk.empty() && (!filters.empty() || elementCount(chunk) <= 16 * blockElements))
            return chunk;
        Shape element = dataset.shape;
        std::fill_n(element.begin(), dataset.space.size(), 1);
        return element;
    }

    Id memoryType;
    /// Empty unless it is chunked.
    Shape chunk;
    std::vector<Filter> filters;
    /// Whether the stored bytes need no conversion.
    bool isNative;
};

class DatasetNode final : public FileNode {
public:
    DatasetNode(const DatasetPtr& dataset, DType dtype, Storage storage)
        : FileNode(dtype, dataset->shape, storage.smallestRead(*dataset), dataset->sources.versions(),
                   Key::digest("hdf5", dataset->path, dataset->fields)),
          dataset_(dataset), storage_(std::move(storage)) {}

private:
    BufferPtr readTile(const Tile& tile, Context&) const override try {
        const std::shared_ptr<Buffer> buffer = readElements(tile);
        if (dtype() == DType::Bool)
            normalizeBooleans(buffer->as<std::byte>());
        return buffer;
    } catch (const Error& error) {
        throw dataset_->sources.failure(dataset_->path, error);
    }

    std::shared_ptr<Buffer> readElements(Tile tile) const {
        noteFileInUse(dataset_->file->version().path());
        const hid_t id = *dataset_->id;
        if (isOneChunk(tile)) {
            const std::vector<hsize_t> origin = sizes(tile.origin);
            hsize_t storedBytes = 0;
            if (attempt(H5Dget_chunk_storage_size, id, origin.data(), &storedBytes) < 0 || storedBytes == 0) {
                if (dataset_->part.shape().empty()) // never written: one fill value stands for all
                    tile.extent.assign(tile.extent.size(), 1);
            } else if (storage_.isNative && canDecode(storage_.filters)) {
                // Decoded here, because the library would do it under its global lock.
                auto stored = allocate(static_cast<Index>(storedBytes));
                std::uint32_t skipped = 0;
                call(H5Dread_chunk, id, H5P_DEFAULT, origin.data(), &skipped, stored->data());
                return decodeChunk(std::move(stored), storage_.filters, skipped, storage_.chunk, tile.extent,
                                   itemSize(dtype()));
            }
        }
        const auto buffer = allocateTile(tile);
        std::ranges::fill(buffer->as<std::byte>(), std::byte{0}); // a dataset may be set never to fill
        tile.extent.resize(dataset_->space.size());
        transferBox(H5Dread, id, *storage_.memoryType, tile.origin, tile.extent, buffer->data());
        return buffer;
    }

    bool isOneChunk(const Tile& tile) const {
        for (std::size_t axis = 0; axis < storage_.chunk.size(); ++axis) {
            const Index side = storage_.chunk[axis];
            if (tile.origin[axis] % side != 0 ||
                tile.extent[axis] != std::min(side, shape()[axis] - tile.origin[axis]))
                return false;
        }
        return !storage_.chunk.empty();
    }

    DatasetPtr dataset_;
    Storage storage_;
};

View numbersOf(const DatasetPtr& dataset, DType dtype) {
    Storage storage(*dataset, dtype);
    // Bytes that lie in one piece are read without the library, and so on all cores.
    const SourcePtr& file = dataset->file->source();
    const Index bytes = elementCount(dataset->shape) * itemSize(dtype);
    const auto start = static_cast<Index>(attempt(H5Dget_offset, *dataset->id));
    if (storage.isNative && dataset->sources.versions().size() == 1 && start > 0 &&
        start <= file->size() - bytes && static_cast<Index>(H5Dget_storage_size(*dataset->id)) == bytes)
        return rawArray(bytesIn(SourcePtr(dataset->file, file.get()), {{start, bytes}}), 0, {dtype},
                        dataset->shape);
    return {std::make_shared<DatasetNode>(dataset, dtype, std::move(storage)),
            Layout::rowMajor(dataset->shape)};
}

} // namespace

Dataset::Dataset(const OpenFilePtr& inFile, std::string key, FieldPath fieldPath)
    : file(inFile), path(std::move(key)), fields(std::move(fieldPath)), id(file->openDataset(path)),
      sources(file, *id), part(*make(H5Dget_type, *id), fields) {
    const std::optional<Shape> extents = shapeOf(*make(H5Dget_space, *id));
    if (!extents)
        throw Error("it has a null dataspace, so it holds no elements");
    shape = space = *extents;
    shape.append_range(part.shape());
}

Loaded loadDataset(const OpenFilePtr& file, const std::string& path, const FieldPath& fields) {
    const auto dataset = std::make_shared<const Dataset>(file, path, fields);
    if (const std::optional<DType> dtype = dtypeOfType(dataset->part.type()))
        return numbersOf(dataset, *dtype);
    return cellsOf(dataset);
}

View datasetView(const OpenFilePtr& file, const std::string& path) {
    const Loaded loaded = loadDataset(file, path);
    if (const TablePtr* table = std::get_if<TablePtr>(&loaded))
        throw Error("the elements of '{}' are of type {}, not numbers", path, (*table)->dtype());
    return std::get<View>(loaded);
}

Shape chunkShapeOf(hid_t creation) {
    std::array<hsize_t, H5S_MAX_RANK> sides{};
    const bool isChunked = call(H5Pget_layout, creation) == H5D_CHUNKED;
    const int rank = isChunked ? call(H5Pget_chunk, creation, sides.size(), sides.data()) : 0;
    return {sides.begin(), sides.begin() + rank};
}

} // namespace tensorscope::h5
