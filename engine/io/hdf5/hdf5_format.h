#pragma once

#include "engine/io/data_file.h"

namespace tensorscope {

Format hdf5Format();

void writeHdf5(const std::filesystem::path& path, const std::vector<NamedTensor>& tensors,
               const SaveOptions& options, Context& context);

} // namespace tensorscope
