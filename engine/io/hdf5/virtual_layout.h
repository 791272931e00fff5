#pragma once

#include "engine/io/hdf5/dataset.h"

#include <deque>

namespace tensorscope::h5 {

/// The mappings of a virtual dataset. They are followed here because the library, without a word, gives fill
/// values for any source that it fails to find or open. All of it needs a Turn.
class VirtualLayout {
public:
    /// Throws if a source is missing. `holder` is the file that has the dataset.
    VirtualLayout(hid_t creation, Shape stated, std::filesystem::path holder, const OpenFile& file,
                  int nesting);

    const Shape& shape() const { return shape_; }
    const Shape& chunk() const { return chunk_; }
    const Key& key() const { return key_; }
    /// Whether the library, and so h5py, would read the same.
    bool suitsLibrary() const;

    /// As H5Dread, for a hyperslab. What no mapping covers gets the fill value.
    void read(hid_t selection, hid_t memoryType, hid_t memorySpace, std::byte* out) const;

private:
    struct Source {
        FileVersion file;
        std::string path;
    };
    struct Mapping {
        Source source;
        /// The selections in the virtual dataset and in the source.
        Id target, origin;
        Shape first = {}, last = {};
    };

    void addMappings(std::size_t number);
    std::optional<Source> locate(const std::string& fileName, const std::string& datasetName,
                                 bool isRequired);
    DatasetPtr opened(const Source& source) const;
    void add(const Source& source, Id target, Id origin);

    Id creation_;
    Shape shape_, chunk_;
    std::filesystem::path holder_;
    const OpenFile& file_;
    int nesting_;
    Key key_;
    bool areEasilyFound_ = true;
    std::vector<Mapping> mappings_;
    /// The latest few, since there may be more sources than file descriptors.
    mutable std::deque<std::pair<Key, DatasetPtr>> open_;
};

} // namespace tensorscope::h5
