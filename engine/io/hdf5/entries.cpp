#include "engine/io/hdf5/entries.h"

#include "engine/io/formats.h"
#include "engine/io/hdf5/attributes.h"
#include "engine/io/hdf5/conventions.h"
#include "engine/io/hdf5/dataset.h"
#include "engine/io/hdf5/sparse_group.h"
#include "engine/io/hdf5/types.h"

namespace tensorscope::h5 {
namespace {

H5O_info_t infoOf(hid_t object) {
    H5O_info_t info{};
    call(H5Oget_info2, object, &info, H5O_INFO_BASIC | H5O_INFO_NUM_ATTRS);
    return info;
}

void fillFromDataset(hid_t dataset, Entry& entry) {
    const ElementPart part(*make(H5Dget_type, dataset), {});
    const std::optional<DType> dtype = dtypeOfType(part.type());
    entry.shape = shapeOf(*make(H5Dget_space, dataset));
    entry.dtype = typeName(part.type());
    entry.kind = entry.shape && dtype ? Entry::Kind::Dense : Entry::Kind::Other;
    entry.isTable = entry.shape && !dtype;
    if (!entry.shape)
        entry.note = Message("null dataspace").text();
    else if (!part.shape().empty())
        entry.note = Message("each element is an array of shape {}", part.shape()).text();
    else if (infoOf(dataset).num_attrs > 0)
        entry.note = conventionNote(dataset, *entry.shape);
    if (entry.note.empty() && dtype && isNarrowedOrNamed(part.type(), *dtype))
        entry.note = H5Tget_class(part.type()) == H5T_ENUM ? "enum" : storedTypeName(part.type());
}

void fillFromGroup(const OpenFile& file, hid_t group, Entry& entry) {
    entry.identity = Key::digest(file.noteSource(nameFrom(H5Fget_name, group)).key(), infoOf(group).addr);
    entry.kind = Entry::Kind::Group;
    if (const std::optional<SparseGroup> sparse = sparseGroupOf(group)) {
        entry.kind = Entry::Kind::Sparse;
        entry.shape = sparse->shape;
        entry.dtype = sparse->dtype;
        entry.note = shortName(sparse->format);
        H5G_info_t info{};
        call(H5Gget_info, group, &info);
        entry.hasExtras = info.nlinks > sparse->parts().size();
    }
}

void addDatasetDetails(hid_t dataset, Details& details) {
    const Id stored = make(H5Dget_type, dataset), creation = make(H5Dget_create_plist, dataset);
    const ElementPart part(*stored, {});
    const std::optional<DType> dtype = dtypeOfType(part.type());
    details.storedType = storedTypeName(*stored);
    details.storedBytes = H5Dget_storage_size(dataset);
    details.chunks = chunkShapeOf(*creation);
    for (const Filter& filter : filtersOf(*creation))
        details.filters.push_back(filter.name());
    const std::optional<Shape> shape = shapeOf(*make(H5Dget_space, dataset));
    if (!shape)
        return;
    details.axisNames = axisNames(dataset, std::ssize(*shape));
    if (!details.axisNames.empty())
        details.axisNames.resize(shape->size() + part.shape().size());
    if (H5Tget_class(part.type()) == H5T_ENUM && dtype != DType::Bool)
        details.followUps.push_back({Message("Show the names"), "load({source}, text=True)"});
    addConventions(dataset, *shape, dtype, details);
    // h5py widens unusual floats in its own way.
    const bool needsCast =
        dtype && isNarrowedOrNamed(part.type(), *dtype) && isInexact(*dtype) && dtype != DType::BFloat16;
    details.pythonReader = {.kind = PythonReader::Kind::Hdf5Dataset,
                            .castTo = needsCast ? dtype : std::nullopt};
}

void addSparseDetails(const SparseGroup& sparse, Details& details) {
    constexpr std::array writers{"AnnData", "10x", "MATLAB"};
    details.storedType =
        writers[static_cast<std::size_t>(sparse.writer)] + (" " + std::string(shortName(sparse.format)));
    if (!details.matlabClass.empty())
        details.matlabSize = sparse.shape;
    if (sparse.format == SparseFormat::Csr || sparse.format == SparseFormat::Csc)
        details.pythonReader = {PythonReader::Kind::Hdf5Sparse};
}

} // namespace

Entry entryOf(const OpenFile& file, const Member& member) {
    Entry entry{member.name, member.path};
    try {
        const std::string path = file.pathFor(member.path);
        const std::string target = linkTarget(file, path);
        const Id object = file.find(path);
        if (!object.isValid()) {
            if (target.empty())
                throw Error("damaged, or too new for HDF5 {}", hdf5Version());
            throw Error("broken link to '{}'", target);
        }
        if (const H5I_type_t type = H5Iget_type(*object); type == H5I_DATASET)
            fillFromDataset(*object, entry);
        else if (type == H5I_GROUP)
            fillFromGroup(file, *object, entry);
        else
            entry.note = Message("named datatype").text();
    } catch (const Error& error) {
        entry = {.name = member.name, .path = member.path, .note = error.what()};
    }
    return entry;
}

Details detailsOf(const OpenFile& file, const std::string& path) {
    Details details{.linkTarget = linkTarget(file, path)};
    const Id object = file.find(path);
    if (!object.isValid())
        return details;
    details.attributes = allAttributes(*object);
    details.matlabClass = textAttribute(*object, "MATLAB_class").value_or("");
    if (const H5I_type_t type = H5Iget_type(*object); type == H5I_DATASET)
        addDatasetDetails(*object, details);
    else if (type != H5I_GROUP)
        details.storedType = storedTypeName(*object);
    else if (const std::optional<SparseGroup> sparse = sparseGroupOf(*object))
        addSparseDetails(*sparse, details);
    return details;
}

std::string linkTarget(const OpenFile& file, const std::string& path) {
    H5L_info_t link{};
    if (attempt(H5Lget_info, file.id(), path.c_str(), &link, H5P_DEFAULT) < 0 ||
        (link.type != H5L_TYPE_SOFT && link.type != H5L_TYPE_EXTERNAL))
        return {};
    std::string value(link.u.val_size, '\0');
    call(H5Lget_val, file.id(), path.c_str(), value.data(), value.size(), H5P_DEFAULT);
    if (link.type == H5L_TYPE_SOFT)
        return value.substr(0, value.find('\0'));
    const char *fileName = nullptr, *inner = nullptr;
    call(H5Lunpack_elink_val, value.data(), value.size(), nullptr, &fileName, &inner);
    file.noteSource(file.version().path().parent_path() / fileName);
    return fileName + ("::" + std::string(inner));
}

} // namespace tensorscope::h5
