#pragma once

#include "engine/io/hdf5/element_part.h"
#include "engine/io/hdf5/filters.h"
#include "engine/io/hdf5/open_file.h"

namespace tensorscope::h5 {

class VirtualLayout;

/// A dataset, or one field of its records, ready to be read. It keeps the shape that it had at first,
/// whatever a job adds later. Making one, and the members that take or give identifiers, need a Turn.
class Dataset {
public:
    /// Throws if its values cannot be had. `nesting` counts the virtual datasets that have led to it.
    Dataset(OpenFilePtr inFile, std::string key, FieldPath fieldPath = {}, int nesting = 0);
    ~Dataset();
    Dataset(const Dataset&) = delete;
    Dataset& operator=(const Dataset&) = delete;

    /// Throws if its file has changed, other than by a job that adds to it.
    hid_t id() const;
    /// Null unless it is virtual.
    const VirtualLayout* layout() const { return layout_.get(); }
    /// Of all the files that its values come from.
    Key key() const;

    /// Reads a box of its dataspace into row-major elements, which start as zeros.
    void readBox(const Shape& origin, const Shape& extent, hid_t memoryType, std::byte* out) const;
    /// As H5Dread. If it is virtual, the selection must be a hyperslab.
    void readSelection(hid_t selection, hid_t memoryType, hid_t memorySpace, std::byte* out) const;

    using Read = std::function<BufferPtr()>;
    /// What `read` gives, once that can be trusted although a job may be writing. It needs no Turn. `read`
    /// may be kept and repeated, and must not own this dataset.
    BufferPtr readSteadily(const Read& read) const;
    /// Keeps a sample of the first bytes that were read. A file that is written anew can look like one that
    /// is added to, but `read` then gives other bytes.
    void keepWitness(const Buffer& bytes, const Read& read) const;
    /// Why reading failed, given what the library said.
    Error failure(const Error& cause) const;

    const OpenFilePtr file;
    const std::string path;
    const FieldPath fields;

private:
    struct Witness {
        std::vector<std::byte> sample;
        Read read;
    };

    void reopen() const;
    void requireSameWitness() const;

    mutable Id id_;
    FileVersion holder_;
    Id type_;
    std::vector<FileVersion> externalData_;
    std::unique_ptr<const VirtualLayout> layout_;
    /// Whether a job has been seen adding to its file, and whether in SWMR mode.
    mutable std::atomic<bool> isLive_ = false, isSwmr_ = false;
    mutable std::mutex mutex_;
    mutable std::optional<Witness> witness_;
    mutable FileStamp witnessed_;

public:
    const ElementPart part;
    /// Of the dataspace alone.
    Shape space;
    /// With the part's axes.
    Shape shape;
    /// Empty unless it is chunked. A virtual dataset has those of its first source.
    Shape chunk;
    std::vector<Filter> filters;
};

using DatasetPtr = std::shared_ptr<const Dataset>;

/// Empty unless it is chunked.
Shape chunkShapeOf(hid_t creation);

} // namespace tensorscope::h5
