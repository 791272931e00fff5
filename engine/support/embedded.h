#pragma once

#include <string_view>

namespace tensorscope {

/// The text of a file that the build took in, by its path under resources/. See engine/embed.cmake.
std::string_view embeddedFile(std::string_view path);

} // namespace tensorscope
