#pragma once

#include "engine/io/hdf5/open_file.h"

namespace tensorscope::h5 {

/// A lazy view of a dataset of numbers. Throws where the library would silently give fill values
/// for missing data, or read outside the file's folder.
View datasetView(const OpenFilePtr& file, const std::string& path);

} // namespace tensorscope::h5
