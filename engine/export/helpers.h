#pragma once

#include "engine/export/target.h"

namespace tensorscope {

/// The definitions of the helper functions that `code` calls, from the files in resources/export.
std::string helpersFor(std::string_view code, const Target& target);

} // namespace tensorscope
