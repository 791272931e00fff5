#pragma once

#include "engine/io/data_file.h"
#include "engine/io/details.h"
#include "engine/io/hdf5/open_file.h"

namespace tensorscope::h5 {

Entry entryOf(const OpenFile& file, const Member& member);
Details detailsOf(const OpenFile& file, const std::string& path);

/// Empty unless the path ends in a soft or an external link. The latter's file is noted as a source.
std::string linkTarget(const OpenFile& file, const std::string& path);

} // namespace tensorscope::h5
