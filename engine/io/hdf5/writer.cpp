#include "engine/eval/evaluate.h"
#include "engine/io/hdf5/hdf5_format.h"
#include "engine/io/hdf5/sparse_group.h"
#include "engine/io/hdf5/types.h"

namespace tensorscope {
namespace {

using namespace h5;

Id utf8Links() {
    Id links = make(H5Pcreate, H5P_LINK_CREATE);
    call(H5Pset_char_encoding, *links, H5T_CSET_UTF8);
    call(H5Pset_create_intermediate_group, *links, 1);
    return links;
}

void writeDataset(hid_t parent, const std::string& name, const View& view, bool compress, Context& context) {
    constexpr unsigned gzipLevel = 4;
    const Id creation = make(H5Pcreate, H5P_DATASET_CREATE);
    const bool chunked = compress && view.rank() > 0 && view.size() > 0;
    const Shape chunk = blockShapeFor(view.shape(), Shape(view.rank(), 1), blockElements);
    if (chunked) {
        call(H5Pset_chunk, *creation, static_cast<int>(view.rank()), sizes(chunk).data());
        call(H5Pset_shuffle, *creation);
        call(H5Pset_deflate, *creation, gzipLevel);
    }
    const Id type = typeFor(view.dtype());
    Id dataset = make(H5Dcreate2, parent, name.c_str(), *type, *spaceOf(view.shape()), *utf8Links(),
                      *creation, H5P_DEFAULT);
    stream(view, chunked ? chunk : view.grain(), context,
           [&](const BlockGrid::Block& block, const Elements& elements) {
               transferBox(H5Dwrite, *dataset, *type, block.origin, block.extent, elements.buffer->data());
           });
    call(H5Dclose, dataset.release()); // the last chunks are written here, and that can fail
}

void writeSparse(hid_t file, const std::string& name, const Sparse& sparse, bool compress, Context& context) {
    const Id group = make(H5Gcreate2, file, name.c_str(), *utf8Links(), H5P_DEFAULT, H5P_DEFAULT);
    markSparseGroup(*group, sparse);
    writeDataset(*group, "data", sparse.values, compress, context);
    writeDataset(*group, "indices", sparse.indices, compress, context);
    if (sparse.isCompressed())
        writeDataset(*group, "indptr", sparse.indptr, compress, context);
}

} // namespace

void writeHdf5(const std::filesystem::path& path, const std::vector<NamedTensor>& tensors,
               const SaveOptions& options, Context& context) {
    const Id access = unlockedAccess();
    Id file = std::filesystem::file_size(path) == 0
                  ? make(H5Fcreate, path.c_str(), H5F_ACC_TRUNC, H5P_DEFAULT, *access)
                  : make(H5Fopen, path.c_str(), H5F_ACC_RDWR, *access);
    for (const auto& [name, tensor] : tensors) {
        if (attempt(H5Lexists, *file, name.c_str(), H5P_DEFAULT) > 0)
            throw Error("the file already holds '{}'", name);
        if (const View* view = std::get_if<View>(&tensor))
            writeDataset(*file, name, *view, options.compress, context);
        else
            writeSparse(*file, name, inStorableFormat(std::get<Sparse>(tensor)), options.compress, context);
    }
    call(H5Fclose, file.release());
}

} // namespace tensorscope
