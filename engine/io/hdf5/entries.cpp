#include "engine/io/hdf5/entries.h"

#include "engine/io/hdf5/attributes.h"
#include "engine/io/hdf5/dataset.h"
#include "engine/io/hdf5/matlab.h"
#include "engine/io/hdf5/netcdf.h"
#include "engine/io/hdf5/sparse_group.h"
#include "engine/io/hdf5/types.h"
#include "engine/io/hdf5/virtual_layout.h"

namespace tensorscope::h5 {
namespace {

H5O_info_t infoOf(hid_t object) {
    H5O_info_t info{};
    call(H5Oget_info2, object, &info, H5O_INFO_BASIC | H5O_INFO_NUM_ATTRS);
    return info;
}

/// Of a dataset that is not decoded, but has the attributes for it.
std::optional<Packing> unusedPacking(hid_t dataset, DType dtype) {
    std::optional<Packing> packing = Packing::of(dataset, dtype, false);
    return packing && !packing->attributeNames().empty() ? packing : std::nullopt;
}

void notePacking(hid_t dataset, DType dtype, std::optional<bool> raw, Entry& entry) try {
    if (const std::optional<Packing> packing = Packing::of(dataset, dtype, raw)) {
        entry.dtype = toText(packing->dtype());
        if (!packing->attributeNames().empty())
            entry.note = Message("decoded from {} by {}", dtype, packing->attributeNames()).text();
    } else if (const std::optional<Packing> unused = unusedPacking(dataset, dtype)) {
        entry.note = Message("as stored, without {}", unused->attributeNames()).text();
    }
} catch (const Error&) {
    entry.note = Message("its attributes cannot be read").text();
}

void fillFromDataset(hid_t dataset, std::optional<bool> raw, Entry& entry) {
    const ElementPart part(*make(H5Dget_type, dataset), {});
    const std::optional<DType> dtype = dtypeOfType(part.type());
    entry.shape = shapeOf(*make(H5Dget_space, dataset));
    entry.dtype = typeName(part.type());
    entry.kind = entry.shape && dtype ? Entry::Kind::Dense : Entry::Kind::Other;
    entry.isTable = entry.shape && !dtype;
    entry.holdsNoElements = !entry.shape;
    if (!entry.shape)
        entry.note = Message("null dataspace").text();
    else if (!part.shape().empty())
        entry.note = Message("each element is an array of shape {}", part.shape()).text();
    else if (infoOf(dataset).num_attrs > 0)
        entry.note = matlabNote(dataset, *entry.shape);
    if (entry.shape && dtype && infoOf(dataset).num_attrs > 0)
        notePacking(dataset, *dtype, raw, entry);
    if (entry.note.empty() && dtype && isNarrowedOrNamed(part.type(), *dtype))
        entry.note = H5Tget_class(part.type()) == H5T_ENUM ? "enum" : storedTypeName(part.type());
}

void fillFromGroup(const OpenFile& file, hid_t group, Entry& entry) {
    const FileStamp holder = file.versionHolding(group).stamp();
    entry.identity = Key::digest(holder.device, holder.inode, infoOf(group).addr);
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

bool wouldLibraryMisread(const OpenFilePtr& file, const std::string& path, hid_t creation) try {
    return call(H5Pget_layout, creation) == H5D_VIRTUAL && !Dataset(file, path).layout()->suitsLibrary();
} catch (const Error&) {
    return true;
}

void addPackingDetails(hid_t dataset, DType dtype, std::optional<bool> raw, Details& details) try {
    if (const std::optional<Packing> packing = Packing::of(dataset, dtype, raw)) {
        details.pythonReader = {PythonReader::Kind::NetCdfVariable, packing->pythonArguments()};
        if (!packing->attributeNames().empty())
            details.followUps.push_back({Message("Show the stored numbers"), "load({source}, raw=True)"});
    } else if (unusedPacking(dataset, dtype)) {
        details.followUps.push_back({Message("Decode as netCDF does"), "load({source}, raw=False)"});
    }
} catch (const Error&) {
    return; // its attributes cannot be read, as their list says
}

void addDatasetDetails(hid_t dataset, std::optional<bool> raw, Details& details) {
    const Id stored = make(H5Dget_type, dataset), creation = make(H5Dget_create_plist, dataset);
    const ElementPart part(*stored, {});
    const std::optional<DType> dtype = dtypeOfType(part.type());
    details.storedType = storedTypeName(*stored);
    details.meaning = meaningOfType(*stored);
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
    addMatlabDetails(dataset, *shape, dtype, details);
    // h5py widens unusual floats in its own way.
    const bool needsCast =
        dtype && isNarrowedOrNamed(part.type(), *dtype) && isInexact(*dtype) && dtype != DType::BFloat16;
    details.pythonReader = {.kind = PythonReader::Kind::Hdf5Dataset,
                            .castTo = needsCast ? dtype : std::nullopt};
    if (dtype)
        addPackingDetails(dataset, *dtype, raw, details);
}

void addSparseDetails(const SparseGroup& sparse, Details& details) {
    constexpr std::array writers{"AnnData", "10x", "MATLAB"};
    details.storedType =
        writers[static_cast<std::size_t>(sparse.writer)] + (" " + std::string(shortName(sparse.format)));
    if (!details.matlabClass.empty())
        details.matlabSize = sparse.shape;
    if (sparse.format == SparseFormat::Csr || sparse.format == SparseFormat::Csc ||
        sparse.format == SparseFormat::Coo)
        details.pythonReader = {PythonReader::Kind::Hdf5Sparse};
}

} // namespace

Entry entryOf(const OpenFile& file, const Member& member, std::optional<bool> raw) try {
    return steadily([&] {
        Entry entry{member.name, member.path};
        const std::string path = file.pathFor(member.path);
        const Id object = file.find(path);
        if (!object.isValid()) {
            const std::string cause = lastFailure(), target = linkTarget(file, path);
            throw Error(target.empty() || isTooNew(cause) ? whyUnreadable(cause)
                                                          : Message("broken link to '{}'", target));
        }
        if (const H5I_type_t type = H5Iget_type(*object); type == H5I_DATASET)
            fillFromDataset(*object, raw, entry);
        else if (type == H5I_GROUP)
            fillFromGroup(file, *object, entry);
        else
            entry = {.name = member.name,
                     .path = member.path,
                     .note = Message("named datatype").text(),
                     .holdsNoElements = true};
        return entry;
    });
} catch (const Error& error) {
    return {.name = member.name, .path = member.path, .note = error.what()};
}

Details detailsOf(const OpenFilePtr& file, const std::string& path, std::optional<bool> raw) {
    Details details{.linkTarget = linkTarget(*file, path)};
    const Id object = file->find(path);
    if (!object.isValid())
        return details;
    details.attributes = allAttributes(*object);
    details.matlabClass = textAttribute(*object, "MATLAB_class").value_or("");
    if (const H5I_type_t type = H5Iget_type(*object); type == H5I_DATASET) {
        addDatasetDetails(*object, raw, details);
        if (wouldLibraryMisread(file, path, *make(H5Dget_create_plist, *object)))
            details.pythonReader = {};
    } else if (type != H5I_GROUP) {
        details.storedType = storedTypeName(*object);
    } else if (const std::optional<SparseGroup> sparse = sparseGroupOf(*object)) {
        addSparseDetails(*sparse, details);
    }
    return details;
}

std::string linkTarget(const OpenFile& file, const std::string& path) {
    H5L_info_t link{};
    if (attempt(H5Lget_info, file.id(), path.c_str(), &link, file.access()) < 0 ||
        (link.type != H5L_TYPE_SOFT && link.type != H5L_TYPE_EXTERNAL))
        return {};
    std::string value(link.u.val_size, '\0');
    call(H5Lget_val, file.id(), path.c_str(), value.data(), value.size(), file.access());
    if (link.type == H5L_TYPE_SOFT)
        return value.substr(0, value.find('\0'));
    const char *fileName = nullptr, *inner = nullptr;
    call(H5Lunpack_elink_val, value.data(), value.size(), nullptr, &fileName, &inner);
    return fileName + ("::" + std::string(inner));
}

} // namespace tensorscope::h5
