// The first bytes of an HDF5 file, which are read here without the library.
#pragma once

#include "engine/io/source_file.h"

namespace tensorscope::h5 {

/// Nothing if it is no HDF5 file.
std::optional<Index> superblockOf(const SourceFile& file);

/// Whether a job is writing it for others to read meanwhile, or has crashed while it was. Such a job holds no
/// lock.
bool isInSwmrMode(const std::filesystem::path& path);

} // namespace tensorscope::h5
