#pragma once

#include "engine/io/data_file.h"

namespace tensorscope::h5 {

void checkWritable(const std::vector<NamedTensor>& tensors, const SaveOptions& options);
void write(const std::filesystem::path& path, std::string_view extension,
           const std::vector<NamedTensor>& tensors, const SaveOptions& options, Context& context);

} // namespace tensorscope::h5
