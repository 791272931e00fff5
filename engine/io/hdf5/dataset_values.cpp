#include "engine/io/hdf5/dataset_values.h"

#include "engine/io/file_node.h"
#include "engine/io/hdf5/chunk_decoder.h"
#include "engine/io/hdf5/dataset_cells.h"
#include "engine/io/hdf5/netcdf.h"
#include "engine/io/hdf5/types.h"
#include "engine/io/raw_array.h"

#include <algorithm>
#include <ranges>

namespace tensorscope::h5 {
namespace {

/// Reads tiles of a dataset of numbers, as they are stored.
class TileReader {
public:
    TileReader(const Dataset& dataset, DType dtype)
        : dataset_(dataset), dtype_(dtype),
          memoryType_(dataset.part.enclosing(*typeForReading(dataset.part.type(), dtype))),
          chunk_(dataset.chunk) {
        unsigned chunkOptions = 0;
        if (!chunk_.empty() && dataset.layout() == nullptr)
            call(H5Pget_chunk_opts, *make(H5Dget_create_plist, dataset.id()), &chunkOptions);
        if (!chunk_.empty())
            chunk_.append_range(dataset.part.shape());
        isNative_ = call(H5Tequal, *make(H5Dget_type, dataset.id()), *memoryType_) > 0 && chunkOptions == 0;
    }

    /// Whether the stored bytes need no conversion.
    bool isNative() const { return isNative_; }

    Shape tileShape() const {
        if (std::ranges::any_of(dataset_.filters, &Filter::isMissing)) // some chunks may do without it
            return chunk_;
        // Unfiltered chunks can be read in part, which matters once they are huge. Elements cannot.
        if (!chunk_.empty() && (!dataset_.filters.empty() || dataset_.layout() != nullptr ||
                                elementCount(chunk_) <= 16 * blockElements))
            return fileTileShape(dataset_.shape, chunk_);
        Shape element = dataset_.shape;
        std::fill_n(element.begin(), dataset_.space.size(), 1);
        return fileTileShape(dataset_.shape, element);
    }

    BufferPtr read(const BlockGrid::Block& tile) const {
        auto [buffer, skippedFilters] = storedBytes(tile);
        if (skippedFilters) // here, because the library would do it under its global lock
            buffer = decodeChunk(std::move(buffer), dataset_.filters, *skippedFilters, chunk_, tile.extent,
                                 itemSize(dtype_));
        if (dtype_ == DType::Bool)
            normalizeBooleans(buffer->as<std::byte>());
        return buffer;
    }

private:
    /// The elements, or else a chunk as it is stored with the mask of the filters that it skipped.
    std::pair<std::shared_ptr<Buffer>, std::optional<std::uint32_t>>
    storedBytes(BlockGrid::Block tile) const {
        const Turn turn;
        const hid_t id = dataset_.id();
        if (isOneChunk(tile)) {
            const std::vector<hsize_t> origin = sizes(tile.origin);
            hsize_t size = 0;
            if (attempt(H5Dget_chunk_storage_size, id, origin.data(), &size) < 0 || size == 0) {
                if (dataset_.part.shape().empty()) // never written: one fill value stands for all
                    tile.extent.assign(tile.extent.size(), 1);
            } else if (isNative_ && canDecode(dataset_.filters)) {
                auto stored = allocate(static_cast<Index>(size));
                std::uint32_t skipped = 0;
                call(H5Dread_chunk, id, H5P_DEFAULT, origin.data(), &skipped, stored->data());
                return {stored, skipped};
            }
        }
        const auto buffer = allocate(elementCount(tile.extent) * itemSize(dtype_));
        std::ranges::fill(buffer->as<std::byte>(), std::byte{0}); // a dataset may be set never to fill
        tile.extent.resize(dataset_.space.size());
        dataset_.readBox(tile.origin, tile.extent, *memoryType_, buffer->data());
        return {buffer, std::nullopt};
    }

    bool isOneChunk(const BlockGrid::Block& tile) const {
        for (const auto [side, origin, extent, whole] :
             std::views::zip(chunk_, tile.origin, tile.extent, dataset_.shape))
            if (origin % side != 0 || extent != std::min(side, whole - origin))
                return false;
        return !chunk_.empty() && dataset_.layout() == nullptr;
    }

    const Dataset& dataset_;
    DType dtype_;
    Id memoryType_;
    /// With the part's axes.
    Shape chunk_;
    bool isNative_;
};

class DatasetNode final : public FileNode {
public:
    DatasetNode(const DatasetPtr& dataset, DType dtype, const std::shared_ptr<const TileReader>& reader,
                std::optional<Packing> packing)
        : FileNode(packing ? packing->dtype() : dtype, dataset->shape, reader->tileShape(), {},
                   Key::digest(dataset->key(), packing.has_value())),
          dataset_(dataset), reader_(reader), packing_(std::move(packing)) {}

private:
    BufferPtr readTile(const Tile& tile, Context&) const override {
        const BufferPtr stored =
            dataset_->readSteadily([reader = reader_, tile] { return reader->read(tile); });
        return packing_ ? packing_->decode(*stored) : stored;
    }

    DatasetPtr dataset_;
    std::shared_ptr<const TileReader> reader_;
    std::optional<Packing> packing_;
};

/// Bytes that lie in one piece are read without the library, and so on all cores, until their file changes.
class ContiguousNode final : public Node {
public:
    ContiguousNode(DatasetPtr dataset, Index start, NodePtr direct, NodePtr throughLibrary)
        : Node(direct->dtype(), direct->shape(), direct->key()), dataset_(std::move(dataset)), start_(start),
          direct_(std::move(direct)), throughLibrary_(std::move(throughLibrary)) {
        setGrain(direct_->grain());
    }

    void read(const Region& region, Context& context) const override {
        withEither(region.offset, [&](const Node& node) { node.read(region, context); });
    }

    void gather(std::span<const Index> offsets, std::byte* out, Context& context) const override {
        withEither(offsets.empty() ? 0 : offsets.front(),
                   [&](const Node& node) { node.gather(offsets, out, context); });
    }

private:
    void withEither(Index offset, const std::function<void(const Node&)>& use) const {
        try {
            if (!hasChanged_) {
                if (!hasWitness_.exchange(true))
                    keepWitness(offset);
                use(*direct_);
                return;
            }
        } catch (const Error&) {
            if (dataset_->file->version().isUnchanged())
                throw;
            hasChanged_ = true;
        }
        use(*throughLibrary_);
    }

    void keepWitness(Index offset) const {
        constexpr Index mostElements = 256;
        const auto read = [file = dataset_->file->source(), position = start_ + offset * itemSize(dtype()),
                           bytes = std::min(size() - offset, mostElements) * itemSize(dtype())] {
            const auto buffer = allocate(bytes);
            file->read(position, buffer->as<std::byte>());
            return buffer;
        };
        dataset_->keepWitness(*read(), read);
    }

    DatasetPtr dataset_;
    Index start_;
    NodePtr direct_, throughLibrary_;
    mutable std::atomic<bool> hasWitness_ = false, hasChanged_ = false;
};

View numbersOf(const DatasetPtr& dataset, DType dtype, std::optional<bool> raw) {
    const auto reader = std::make_shared<const TileReader>(*dataset, dtype);
    const std::optional<Packing> packing = Packing::of(dataset->id(), dtype, raw);
    NodePtr node = std::make_shared<DatasetNode>(dataset, dtype, reader, packing);

    const SourcePtr& file = dataset->file->source();
    const Index bytes = elementCount(dataset->shape) * itemSize(dtype);
    const auto start = static_cast<Index>(attempt(H5Dget_offset, dataset->id()));
    if (reader->isNative() && !packing &&
        dataset->file->versionHolding(dataset->id()).stamp() == file->version().stamp() && start > 0 &&
        start <= file->size() - bytes && std::cmp_equal(H5Dget_storage_size(dataset->id()), bytes)) {
        const View direct = rawArray(bytesIn(bytesOf(file), {{start, bytes}}), 0, {dtype}, dataset->shape);
        node = std::make_shared<ContiguousNode>(dataset, start, direct.node, node);
    }
    return {node, Layout::rowMajor(dataset->shape)};
}

} // namespace

Loaded loadDataset(const OpenFilePtr& file, const std::string& path, const FieldPath& fields,
                   std::optional<bool> raw) {
    return steadily([&]() -> Loaded {
        const auto dataset = std::make_shared<const Dataset>(file, path, fields);
        if (const std::optional<DType> dtype = dtypeOfType(dataset->part.type()))
            return numbersOf(dataset, *dtype, raw);
        return cellsOf(dataset);
    });
}

View datasetView(const OpenFilePtr& file, const std::string& path) {
    const Loaded loaded = loadDataset(file, path);
    if (const TablePtr* table = std::get_if<TablePtr>(&loaded))
        throw Error("the elements of '{}' are of type {}, not numbers", path, (*table)->dtype());
    return std::get<View>(loaded);
}

} // namespace tensorscope::h5
