#include "engine/io/hdf5/virtual_layout.h"

#include "engine/io/formats.h"
#include "engine/io/hdf5/entries.h"
#include "engine/io/hdf5/superblock.h"

#include <algorithm>
#include <ranges>

namespace tensorscope::h5 {
namespace {

namespace fs = std::filesystem;

/// In the name of a numbered series, %b stands for the number.
std::string withNumber(std::string name, Index number) {
    for (std::size_t at = 0; (at = name.find('%', at)) != std::string::npos; ++at)
        name.replace(at, 2, name.substr(at, 2) == "%b" ? toText(number) : "%");
    return name;
}

/// A hyperslab that repeats, or stretches, without end along one axis.
class EndlessSlab {
public:
    static std::optional<EndlessSlab> in(hid_t selection) {
        if (call(H5Sget_select_type, selection) != H5S_SEL_HYPERSLABS ||
            call(H5Sis_regular_hyperslab, selection) == 0)
            return std::nullopt;
        EndlessSlab slab;
        slab.start_ = slab.stride_ = slab.count_ = slab.block_ =
            std::vector<hsize_t>(call(H5Sget_simple_extent_ndims, selection));
        call(H5Sget_regular_hyperslab, selection, slab.start_.data(), slab.stride_.data(), slab.count_.data(),
             slab.block_.data());
        for (std::size_t& axis = slab.axis_; axis < slab.start_.size(); ++axis) {
            if (slab.block_[axis] == H5S_UNLIMITED)
                slab.block_[axis] = slab.stride_[axis] = 1;
            else if (slab.count_[axis] != H5S_UNLIMITED)
                continue;
            return slab;
        }
        return std::nullopt;
    }

    std::size_t axis() const { return axis_; }
    hsize_t blockLength() const { return block_[axis_]; }

    /// How many of its slices lie within that shape.
    hsize_t slicesWithin(const Shape& shape) const {
        const hsize_t length = std::max<hsize_t>(shape.at(axis_), start_[axis_]) - start_[axis_];
        const hsize_t period = std::max<hsize_t>(stride_[axis_], 1);
        return length / period * blockLength() + std::min(length % period, blockLength());
    }

    /// That many slices, from the start of a block on.
    Id selection(hsize_t firstBlock, hsize_t slices) const {
        Id space = spaceOf(Shape(start_.size(), 1));
        call(H5Sselect_none, *space);
        const hsize_t whole = slices / std::max<hsize_t>(blockLength(), 1);
        for (const auto [skipped, blocks, length] :
             {std::array{firstBlock, whole, blockLength()},
              {firstBlock + whole, 1, slices - whole * blockLength()}}) {
            EndlessSlab part = *this;
            part.start_[axis_] += skipped * stride_[axis_];
            part.count_[axis_] = blocks;
            part.block_[axis_] = length;
            if (blocks * length > 0)
                call(H5Sselect_hyperslab, *space, H5S_SELECT_OR, part.start_.data(), stride_.data(),
                     part.count_.data(), part.block_.data());
        }
        return space;
    }

private:
    std::vector<hsize_t> start_, stride_, count_, block_;
    std::size_t axis_ = 0;
};

Index countOf(hid_t selection) {
    return call(H5Sget_select_npoints, selection);
}

/// The first and the last coordinates of a selection that is not empty.
std::pair<Shape, Shape> boundsOf(hid_t selection) {
    std::vector<hsize_t> first(call(H5Sget_simple_extent_ndims, selection)), last = first;
    if (!first.empty())
        call(H5Sget_select_bounds, selection, first.data(), last.data());
    return {{first.begin(), first.end()}, {last.begin(), last.end()}};
}

/// A mapping may ask for all of a source, which has since got more rows or fewer.
Id leadingElements(const Shape& shape, Index count) {
    Id space = spaceOf(shape);
    if (elementCount(shape) == count)
        return space;
    Shape extent = shape;
    const Index row = shape.empty() ? 0 : elementCount({shape.begin() + 1, shape.end()});
    if (row == 0 || count % row != 0)
        throw Error("a virtual source has shape {}, but {} elements are mapped from it", shape, count);
    extent.front() = count / row;
    call(H5Sselect_hyperslab, *space, H5S_SELECT_SET, sizes(Shape(shape.size(), 0)).data(), nullptr,
         sizes(extent).data(), nullptr);
    return space;
}

} // namespace

VirtualLayout::VirtualLayout(hid_t creation, Shape stated, fs::path holder, const OpenFile& file, int nesting)
    : creation_(make(H5Pcopy, creation)), shape_(std::move(stated)), holder_(std::move(holder)), file_(file),
      nesting_(nesting) {
    constexpr int deepest = 8;
    if (nesting > deepest)
        throw Error("its virtual sources are nested more than {} deep", deepest);
    std::size_t count = 0;
    call(H5Pget_virtual_count, creation, &count);
    for (std::size_t number = 0; number < count; ++number)
        addMappings(number);
    // The library's own figure for an endless axis counts only the sources that it could open.
    for (const Mapping& mapping : mappings_)
        std::ranges::transform(shape_, mapping.last, shape_.begin(),
                               [](Index extent, Index last) { return std::max(extent, last + 1); });
    for (const Mapping& mapping : mappings_)
        call(H5Sextent_copy, *mapping.target, *spaceOf(shape_));
}

void VirtualLayout::addMappings(std::size_t number) {
    const std::string filePattern = nameFrom(H5Pget_virtual_filename, *creation_, number);
    const std::string datasetPattern = nameFrom(H5Pget_virtual_dsetname, *creation_, number);
    const Id target = make(H5Pget_virtual_vspace, *creation_, number);
    const Id origin = make(H5Pget_virtual_srcspace, *creation_, number);
    const std::optional<EndlessSlab> endlessTarget = EndlessSlab::in(*target),
                                     endlessOrigin = EndlessSlab::in(*origin);

    // A numbered series ends where its files end, so only its first member is required.
    const bool isSeries =
        endlessTarget && !endlessOrigin &&
        withNumber(filePattern + datasetPattern, 0) != withNumber(filePattern + datasetPattern, 1);
    for (Index member = 0; member == 0 || isSeries; ++member) {
        const std::optional<Source> source =
            locate(withNumber(filePattern, member), withNumber(datasetPattern, member), member == 0);
        if (!source)
            return;
        if (endlessTarget && endlessOrigin) {
            const Shape& present = opened(*source)->space;
            const hsize_t slices =
                endlessOrigin->axis() < present.size() ? endlessOrigin->slicesWithin(present) : 0;
            add(*source, endlessTarget->selection(0, slices), endlessOrigin->selection(0, slices));
        } else {
            add(*source,
                endlessTarget ? endlessTarget->selection(member, endlessTarget->blockLength())
                              : make(H5Scopy, *target),
                make(H5Scopy, *origin));
        }
    }
}

std::optional<VirtualLayout::Source> VirtualLayout::locate(const std::string& fileName,
                                                           const std::string& datasetName, bool isRequired) {
    // First where the library looks from any working directory; it takes only the name of a file that has
    // moved.
    std::error_code ignored;
    const fs::path name = fileName == "." ? holder_ : fs::path(fileName);
    const fs::path relative = name.is_absolute() ? name.filename() : name;
    const fs::path folder = holder_.parent_path(), realFolder = fs::canonical(holder_, ignored).parent_path();
    std::vector places{folder / name, folder / relative, realFolder / relative};
    const auto easy = std::ssize(places);
    if (const char* prefixes = std::getenv("HDF5_VDS_PREFIX"))
        for (const auto prefix : std::string_view(prefixes) | std::views::split(':'))
            places.push_back(fs::path(std::string_view(prefix)) / relative);
    // A name such as data/a.h5 starts where its writer ran, which was above this file's own folder.
    for (fs::path above = realFolder; above.has_relative_path() && relative.has_parent_path();
         above = above.parent_path())
        if (above.filename() == *relative.lexically_normal().begin())
            places.push_back(above.parent_path() / relative);
    places.push_back(fs::absolute(relative, ignored));

    const auto found = std::ranges::find_if(
        places, [&](const fs::path& place) { return fs::is_regular_file(place, ignored); });
    const Source source{FileVersion(found != places.end() ? *found : places.front()), datasetName};
    file_.noteSource(source.file);
    const OpenFilePtr file = found != places.end() ? OpenFile::open(*found) : nullptr;
    if (file && file->find(datasetName).isValid()) {
        areEasilyFound_ = areEasilyFound_ && found - places.begin() < easy;
        opened(source); // while its file is open
        return source;
    }
    const std::string link = file ? linkTarget(*file, datasetName) : "";
    if (!link.empty())
        throw Error("its virtual source '{}' is a broken link to '{}'", datasetName, link);
    if (!isRequired)
        return std::nullopt;
    if (file)
        throw Error("its virtual source '{}' is missing from '{}'", datasetName, found->filename().string());
    throw Error("its virtual source file '{}' is missing", fileName);
}

DatasetPtr VirtualLayout::opened(const Source& source) const {
    constexpr std::size_t mostOpen = 32;
    const Key key = Key::digest(source.file.path().string(), source.path);
    if (const auto known = std::ranges::find(open_, key, &std::pair<Key, DatasetPtr>::first);
        known != open_.end())
        return known->second;
    if (!source.file.isUnchanged() && !(source.file.mayBeAppendedTo() && isBeingWritten(source.file.path())))
        throw source.file.changeError();
    if (open_.size() == mostOpen)
        open_.pop_front();
    const auto dataset = std::make_shared<const Dataset>(OpenFile::open(source.file.path()), source.path,
                                                         FieldPath{}, nesting_ + 1);
    return open_.emplace_back(key, dataset).second;
}

void VirtualLayout::add(const Source& source, Id target, Id origin) {
    const DatasetPtr dataset = opened(source);
    key_ = Key::digest(key_, dataset->key());
    for (const FileVersion& version : dataset->file->files())
        file_.noteSource(version);
    areEasilyFound_ = areEasilyFound_ && (dataset->layout() == nullptr || dataset->layout()->suitsLibrary());
    if (call(H5Sget_select_type, *target) == H5S_SEL_ALL)
        target = spaceOf(shape_);
    if (countOf(*target) == 0)
        return;
    if (call(H5Sget_select_type, *origin) == H5S_SEL_ALL)
        origin = leadingElements(dataset->space, countOf(*target));
    const auto [first, last] = boundsOf(*target);
    if (first.size() != shape_.size() || countOf(*origin) != countOf(*target) ||
        std::cmp_not_equal(call(H5Sget_simple_extent_ndims, *origin), dataset->space.size()))
        throw Error("its virtual source '{}' has shape {}, which does not fit what is mapped from it",
                    source.path, dataset->space);
    // Wide enough for all that is mapped, even where the source is not.
    Shape reach = boundsOf(*origin).second;
    for (Index& extent : reach)
        ++extent;
    call(H5Sextent_copy, *origin, *spaceOf(reach));
    if (mappings_.empty() && !dataset->chunk.empty()) {
        // Stacking sources adds axes in front.
        chunk_.assign(shape_.size(), 1);
        std::ranges::copy(dataset->chunk | std::views::reverse | std::views::take(shape_.size()),
                          chunk_.rbegin());
    }
    mappings_.push_back({source, std::move(target), std::move(origin), first, last});
}

bool VirtualLayout::suitsLibrary() const {
    constexpr std::size_t mostSources = 900; // it keeps all of them open, and 1,024 files are the usual limit
    return areEasilyFound_ && file_.files().size() <= mostSources &&
           std::ranges::none_of(
               mappings_, [](const Mapping& mapping) { return isInSwmrMode(mapping.source.file.path()); });
}

void VirtualLayout::read(hid_t selection, hid_t memoryType, hid_t memorySpace, std::byte* out) const {
    if (countOf(selection) == 0)
        return;
    // Strings and sequences are pointers, which cannot be repeated; they stay empty.
    std::vector<std::byte> fill(H5Tget_size(memoryType));
    if (attempt(H5Tdetect_class, memoryType, H5T_VLEN) == 0 &&
        attempt(H5Tdetect_class, memoryType, H5T_STRING) == 0 &&
        attempt(H5Pget_fill_value, *creation_, memoryType, fill.data()) >= 0 &&
        std::ranges::any_of(fill, [](std::byte byte) { return byte != std::byte{0}; }))
        call(H5Dfill, fill.data(), memoryType, out, memoryType, memorySpace);

    const auto [first, last] = boundsOf(selection);
    const Id wanted = make(H5Scopy, selection);
    call(H5Sextent_copy, *wanted, *spaceOf(shape_));
    for (const Mapping& mapping : mappings_) {
        if (!std::ranges::equal(first, mapping.last, std::less_equal{}) ||
            !std::ranges::equal(mapping.first, last, std::less_equal{}))
            continue;
        const Id origin = make(H5Sselect_project_intersection, *mapping.target, *mapping.origin, *wanted);
        if (countOf(*origin) == 0)
            continue;
        const DatasetPtr source = opened(mapping.source);
        if (!std::ranges::equal(boundsOf(*origin).second, source->space, std::less{}))
            throw Error("its virtual source '{}' in '{}' has shape {}, less than is mapped from it",
                        source->path, source->file->name(), source->space);
        call(H5Sextent_copy, *origin, *spaceOf(source->space));
        try {
            source->readSelection(
                *origin, memoryType,
                *make(H5Sselect_project_intersection, *wanted, memorySpace, *mapping.target), out);
        } catch (const Error& error) {
            throw source->failure(error);
        }
    }
}

} // namespace tensorscope::h5
