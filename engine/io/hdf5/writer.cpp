#include "engine/io/hdf5/writer.h"

#include "engine/eval/evaluate.h"
#include "engine/io/deflate.h"
#include "engine/io/hdf5/anndata.h"
#include "engine/io/hdf5/attributes.h"
#include "engine/io/hdf5/filters.h"
#include "engine/io/hdf5/sparse_group.h"
#include "engine/io/hdf5/types.h"
#include "engine/kernels/copy.h"

#include <algorithm>

namespace tensorscope::h5 {
namespace {

Id utf8Links() {
    Id links = make(H5Pcreate, H5P_LINK_CREATE);
    call(H5Pset_char_encoding, *links, H5T_CSET_UTF8);
    call(H5Pset_create_intermediate_group, *links, 1);
    return links;
}

void startFlushing(hid_t dataset) {
    RawFile(nameFrom(H5Fget_name, dataset), RawFile::Mode::Write).startFlushing();
}

/// Empty for a dataset that is stored in one piece.
Shape chunkShapeFor(const Shape& shape, Shape wanted, bool compress) {
    if (elementCount(shape) == 0 || (wanted.empty() && !compress))
        return {};
    if (wanted.empty())
        return blockShapeFor(shape, Shape(shape.size(), 1), blockElements);
    for (std::size_t axis = 0; axis < shape.size(); ++axis)
        wanted[axis] = std::min(wanted[axis], shape[axis]);
    return wanted;
}

/// As it is stored: full size even at an edge, and shuffled before it is compressed.
std::string storedChunk(const View& part, const Shape& chunk, bool compress, Context& context) {
    const Index size = itemSize(part.dtype());
    BufferPtr elements = compute(part, context).buffer;
    if (part.shape() != chunk) {
        const auto padded = allocate(elementCount(chunk) * size);
        std::ranges::fill(padded->as<std::byte>(), std::byte{0});
        copyRegion(
            elements->data(),
            Region::covering(Layout::rowMajor(part.shape()), padded->data(), rowMajorStrides(chunk), size),
            size);
        elements = padded;
    }
    if (!compress)
        return std::string(asText(*elements));
    Buffer planes(elements->size());
    shuffle(*elements, planes, size);
    return deflated(Framing::Zlib, planes.as<std::byte>());
}

/// Compresses on all cores, where the library would use one.
void writeChunks(hid_t dataset, const View& view, const Shape& chunk, bool compress, Context& context) {
    constexpr Index bytesAtOnce = 16 << 20, mostAtOnce = 4096;
    const BlockGrid chunks(view.shape(), chunk);
    const Index atOnce =
        std::clamp<Index>(bytesAtOnce / (elementCount(chunk) * itemSize(view.dtype())), 2, mostAtOnce);
    context.sequentialFor(ceilDivide(chunks.count(), atOnce), [&](Index batch) {
        const Index first = batch * atOnce;
        std::vector<std::string> stored(std::min(atOnce, chunks.count() - first));
        context.parallelFor(std::ssize(stored), [&](Index i) {
            const auto [origin, extent] = chunks[first + i];
            stored[i] = storedChunk(view.with(view.layout.window(origin, extent)), chunk, compress, context);
        });
        for (Index i = 0; i < std::ssize(stored); ++i)
            call(H5Dwrite_chunk, dataset, H5P_DEFAULT, 0, sizes(chunks[first + i].origin).data(),
                 stored[i].size(), stored[i].data());
        startFlushing(dataset);
    });
}

void writeDataset(hid_t parent, const std::string& name, const View& view, const Shape& wantedChunk,
                  bool compress, Context& context) {
    const Id creation = make(H5Pcreate, H5P_DATASET_CREATE);
    const Shape chunk = chunkShapeFor(view.shape(), wantedChunk, compress);
    if (!chunk.empty())
        call(H5Pset_chunk, *creation, static_cast<int>(view.rank()), sizes(chunk).data());
    if (!chunk.empty() && compress) {
        call(H5Pset_shuffle, *creation);
        call(H5Pset_deflate, *creation, deflateLevel);
    }
    const Id type = typeFor(view.dtype());
    Id dataset = make(H5Dcreate2, parent, name.c_str(), *type, *spaceOf(view.shape()), *utf8Links(),
                      *creation, H5P_DEFAULT);
    if (!chunk.empty()) {
        writeChunks(*dataset, view, chunk, compress, context);
    } else {
        stream(view, view.grain(), context, [&](const BlockGrid::Block& block, const Elements& elements) {
            transferBox(H5Dwrite, *dataset, *type, block.origin, block.extent, elements.buffer->data());
            if (view.size() > elements.size())
                startFlushing(*dataset);
        });
    }
    call(H5Dclose, dataset.release()); // the last bytes are written here, and that can fail
}

void writeSparse(hid_t file, const std::string& name, const Sparse& sparse, bool compress, Context& context) {
    const Id group = make(H5Gcreate2, file, name.c_str(), *utf8Links(), H5P_DEFAULT, H5P_DEFAULT);
    markSparseGroup(*group, sparse);
    writeDataset(*group, "data", sparse.values, {}, compress, context);
    writeDataset(*group, "indices", sparse.indices, {}, compress, context);
    if (sparse.isCompressed())
        writeDataset(*group, "indptr", sparse.indptr, {}, compress, context);
}

void writeAttributes(hid_t object, const SaveOptions& options, Context& context) {
    for (const auto& [name, value] : options.attributes) {
        if (hasAttribute(object, name.c_str()))
            throw Error("the attribute '{}' is given twice, or is one that describes a sparse matrix", name);
        if (const View* view = std::get_if<View>(&value))
            setAttribute(object, name.c_str(), view->dtype(), view->shape(),
                         compute(*view, context).buffer->data());
        else
            setAttribute(object, name.c_str(), std::get<std::string>(value));
    }
}

/// Each append adds its own, numbered from 2.
void writeWorkbook(hid_t file, const std::string& text) {
    const std::string first = "tensorscope_workbook";
    std::string name = first;
    for (Index number = 2; hasAttribute(file, name.c_str()); ++number)
        name = first + "_" + toText(number);
    setAttribute(file, name.c_str(), text);
}

} // namespace

void checkWritable(const std::vector<NamedTensor>& tensors, const SaveOptions& options) {
    constexpr Index largestChunk = 1 << 30, largestAttribute = 60'000;
    for (const auto& [name, tensor] : tensors) {
        const View* view = std::get_if<View>(&tensor);
        if (view == nullptr || options.chunks.empty())
            continue;
        if (std::ssize(options.chunks) != view->rank() || std::ranges::min(options.chunks) < 1)
            throw Error("chunks {} do not suit '{}', of shape {}: give a positive length for each axis",
                        options.chunks, name, view->shape());
        if (elementCount(chunkShapeFor(view->shape(), options.chunks, false)) * itemSize(view->dtype()) >
            largestChunk)
            throw Error("a chunk of shape {} is over the limit of 1 GiB", options.chunks);
    }
    for (const auto& [name, value] : options.attributes)
        if (const View* view = std::get_if<View>(&value);
            view != nullptr && view->byteCount() > largestAttribute)
            throw Error("the attribute '{}' is over the limit of {} bytes; save it as a tensor", name,
                        largestAttribute);
}

void write(const std::filesystem::path& path, std::string_view extension,
           const std::vector<NamedTensor>& tensors, const SaveOptions& options, Context& context) {
    noteFileInUse(path);
    const Id access = unlockedAccess();
    const bool isNew = std::filesystem::file_size(path) == 0;
    Id file = isNew ? make(H5Fcreate, path.c_str(), H5F_ACC_TRUNC, H5P_DEFAULT, *access)
                    : make(H5Fopen, path.c_str(), H5F_ACC_RDWR, *access);
    const bool asAnnData = extension == ".h5ad" && (isNew || isAnnData(*file));
    for (const NamedTensor& named : tensors) {
        const std::string name = asAnnData ? annDataPath(named.name) : named.name;
        if (attempt(H5Lexists, *file, name.c_str(), H5P_DEFAULT) > 0)
            throw Error("the file already holds '{}'", name);
        if (asAnnData)
            requireFitForAnnData(named, !isNew);
        if (const View* view = std::get_if<View>(&named.tensor))
            writeDataset(*file, name, *view, options.chunks, options.compress, context);
        else
            writeSparse(*file, name, std::get<Sparse>(named.tensor), options.compress, context);
        writeAttributes(*make(H5Oopen, *file, name.c_str(), H5P_DEFAULT), options, context);
    }
    if (asAnnData)
        completeAnnData(*file, tensors, isNew);
    if (!options.workbook.empty())
        writeWorkbook(*file, options.workbook);
    call(H5Fclose, file.release());
}

} // namespace tensorscope::h5
