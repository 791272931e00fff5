#pragma once

#include "engine/eval/node.h"

#include <filesystem>

namespace tensorscope {

/// Writes `header` and then a line for each row. The blocks are matrices of one height, which stand side
/// by side. Floats get the fewest digits that read back as the same value.
void writeRows(const std::filesystem::path& path, bool gzipped, const std::string& header,
               const std::vector<View>& blocks, char separator, Context& context);

} // namespace tensorscope
