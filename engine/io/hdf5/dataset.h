#pragma once

#include "engine/io/hdf5/element_part.h"
#include "engine/io/hdf5/sources.h"
#include "engine/values/table.h"

namespace tensorscope::h5 {

/// A dataset, or one field of its records, ready to be read.
struct Dataset {
    /// Throws if its values cannot be had; see Sources.
    Dataset(const OpenFilePtr& inFile, std::string key, FieldPath fieldPath = {});

    OpenFilePtr file;
    std::string path;
    FieldPath fields;
    Id id;
    Sources sources;
    ElementPart part;
    /// Of the dataspace alone.
    Shape space;
    /// With the part's axes.
    Shape shape;
};

using DatasetPtr = std::shared_ptr<const Dataset>;

/// Numbers as a lazy view, and anything else as a table.
Loaded loadDataset(const OpenFilePtr& file, const std::string& path, const FieldPath& fields = {});
/// Throws unless it holds numbers.
View datasetView(const OpenFilePtr& file, const std::string& path);

/// Empty unless it is chunked.
Shape chunkShapeOf(hid_t creation);

} // namespace tensorscope::h5
