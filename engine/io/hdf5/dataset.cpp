#include "engine/io/hdf5/dataset.h"

#include "engine/io/hdf5/external_data.h"
#include "engine/io/hdf5/superblock.h"
#include "engine/io/hdf5/virtual_layout.h"

#include <algorithm>
#include <ranges>

namespace tensorscope::h5 {
namespace {

Shape extentsOf(hid_t dataset) {
    const std::optional<Shape> extents = shapeOf(*make(H5Dget_space, dataset));
    if (!extents)
        throw Error("it has a null dataspace, so it holds no elements");
    return *extents;
}

std::vector<std::byte> sampleOf(const Buffer& bytes) {
    constexpr Index sampled = 1024;
    const Index odd = bytes.size() / sampled / 2 * 2 + 1; // so that it meets every byte of an element
    return bytes.as<std::byte>() | std::views::stride(odd) | std::ranges::to<std::vector>();
}

} // namespace

Dataset::Dataset(OpenFilePtr inFile, std::string key, FieldPath fieldPath, int nesting)
    : file(std::move(inFile)), path(std::move(key)), fields(std::move(fieldPath)),
      id_(file->openDataset(path)), holder_(file->versionHolding(*id_)),
      type_(make(H5Tcopy, *make(H5Dget_type, *id_))),
      externalData_(externalDataOf(*id_, holder_.path(), *file)), witnessed_(holder_.stamp()),
      part(*type_, fields), space(extentsOf(*id_)) {
    const Id creation = make(H5Dget_create_plist, *id_);
    chunk = chunkShapeOf(*creation);
    filters = filtersOf(*creation);
    if (call(H5Pget_layout, *creation) == H5D_VIRTUAL) {
        id_ = Id(); // and with it the sources that the library has opened to find the shape
        layout_ = std::make_unique<VirtualLayout>(*creation, space, holder_.path(), *file, nesting);
        space = layout_->shape();
        chunk = layout_->chunk();
    }
    shape = space;
    shape.append_range(part.shape());
}

Dataset::~Dataset() = default;

hid_t Dataset::id() const {
    file->id();
    if (attempt(H5Iis_valid, *id_) <= 0)
        reopen();
    return *id_;
}

void Dataset::reopen() const {
    if (!holder_.mayBeAppendedTo())
        throw holder_.changeError();
    Id reopened = file->openDataset(path);
    if (!holder_.isUnchanged()) {
        const Shape now = layout_ ? space : extentsOf(*reopened);
        isSwmr_ = isInSwmrMode(holder_.path());
        isLive_ = isLive_ || isSwmr_ || now != space || isLockedByWriter(holder_.stamp());
        if (!isLive_ || !std::ranges::equal(now, space, std::greater_equal{}) ||
            call(H5Tequal, *make(H5Dget_type, *reopened), *type_) == 0 ||
            (!layout_ && chunkShapeOf(*make(H5Dget_create_plist, *reopened)) != chunk))
            throw holder_.changeError();
    }
    id_ = std::move(reopened);
}

Key Dataset::key() const {
    Key key = Key::digest("hdf5", path, fields, file->version().key(), holder_.key(),
                          layout_ ? layout_->key() : Key{});
    for (const FileVersion& version : externalData_)
        key = Key::digest(key, version.key());
    return key;
}

void Dataset::readBox(const Shape& origin, const Shape& extent, hid_t memoryType, std::byte* out) const {
    const Id selection = spaceOf(space);
    if (!space.empty())
        call(H5Sselect_hyperslab, *selection, H5S_SELECT_SET, sizes(origin).data(), nullptr,
             sizes(extent).data(), nullptr);
    readSelection(*selection, memoryType, *spaceOf(extent), out);
}

void Dataset::readSelection(hid_t selection, hid_t memoryType, hid_t memorySpace, std::byte* out) const {
    const hid_t own = id();
    if (layout_) {
        layout_->read(selection, memoryType, memorySpace, out);
        return;
    }
    const Id present = make(H5Scopy, selection);
    if (isLive_)
        call(H5Sextent_copy, *present, *make(H5Dget_space, own));
    readUnchanged(externalData_,
                  [&] { return call(H5Dread, own, memoryType, memorySpace, *present, H5P_DEFAULT, out); });
    if (!isLive_) // the next attempt finds out whether it is
        holder_.requireUnchanged();
}

BufferPtr Dataset::readSteadily(const Read& read) const try {
    BufferPtr bytes;
    retryWhileChanging([&] {
        bytes = read();
        if (holder_.isUnchanged())
            return;
        // Only SWMR orders its writes so that what a reader finds is whole.
        if (!isSwmr_ && !std::ranges::equal(bytes->as<std::byte>(), read()->as<std::byte>()))
            throw holder_.changeError();
        requireSameWitness();
    });
    keepWitness(*bytes, read);
    return bytes;
} catch (const Error& error) {
    throw failure(error);
}

void Dataset::keepWitness(const Buffer& bytes, const Read& read) const {
    const std::scoped_lock lock(mutex_);
    if (!witness_)
        witness_ = {sampleOf(bytes), read};
}

void Dataset::requireSameWitness() const {
    const FileStamp now = FileVersion(holder_.path()).stamp();
    std::unique_lock lock(mutex_);
    if (!witness_ || witnessed_ == now)
        return;
    const Witness witness = *witness_;
    lock.unlock();
    // A job may since have filled what was still empty.
    const auto agree = [](std::byte then, std::byte later) { return then == later || then == std::byte{0}; };
    if (!std::ranges::equal(witness.sample, sampleOf(*witness.read()), agree))
        throw holder_.changeError();
    lock.lock();
    witnessed_ = now;
}

Error Dataset::failure(const Error& cause) const {
    if (!holder_.isUnchanged())
        return holder_.changeError();
    const auto missing = std::ranges::find_if(filters, &Filter::isMissing);
    return Error("cannot read '{}' in '{}': {}", path, file->name(),
                 missing == filters.end()
                     ? cause.message()
                     : Message("it needs filter {}, which is not installed", missing->id));
}

Shape chunkShapeOf(hid_t creation) {
    std::array<hsize_t, H5S_MAX_RANK> sides{};
    const bool isChunked = call(H5Pget_layout, creation) == H5D_CHUNKED;
    const int rank = isChunked ? call(H5Pget_chunk, creation, sides.size(), sides.data()) : 0;
    return {sides.begin(), sides.begin() + rank};
}

} // namespace tensorscope::h5
