#pragma once

#include "engine/io/hdf5/dataset.h"
#include "engine/values/table.h"

namespace tensorscope::h5 {

/// Numbers as a lazy view, and anything else as a table. `raw` is as in ReadOptions.
Loaded loadDataset(const OpenFilePtr& file, const std::string& path, const FieldPath& fields = {},
                   std::optional<bool> raw = true);

/// Throws unless it holds numbers.
View datasetView(const OpenFilePtr& file, const std::string& path);

} // namespace tensorscope::h5
