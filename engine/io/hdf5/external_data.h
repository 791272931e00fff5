#pragma once

#include "engine/io/hdf5/open_file.h"

namespace tensorscope::h5 {

/// The plain files that hold a dataset's bytes, if any do. Throws where the library would silently give zeros
/// for missing data, or read outside the folder of `holder`.
std::vector<FileVersion> externalDataOf(hid_t dataset, const std::filesystem::path& holder,
                                        const OpenFile& file);

} // namespace tensorscope::h5
