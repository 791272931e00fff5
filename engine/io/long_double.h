#pragma once

#include "engine/tensor/layout.h"

#include <span>

namespace tensorscope {

/// Rounds little-endian long doubles of `size` bytes each to doubles, whatever long double is on this
/// machine. They are x87's 80 bits with padding or, as ARM and RISC-V write them, IEEE's 128.
void decodeLongDoubles(std::span<const std::byte> stored, Index size, double* out);

} // namespace tensorscope
