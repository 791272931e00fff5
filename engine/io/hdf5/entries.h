#pragma once

#include "engine/io/data_file.h"
#include "engine/io/details.h"
#include "engine/io/hdf5/open_file.h"

namespace tensorscope::h5 {

/// `raw` is as in ReadOptions.
Entry entryOf(const OpenFile& file, const Member& member, std::optional<bool> raw);
Details detailsOf(const OpenFilePtr& file, const std::string& path, std::optional<bool> raw);

/// Empty unless the path ends in a soft or an external link.
std::string linkTarget(const OpenFile& file, const std::string& path);

} // namespace tensorscope::h5
