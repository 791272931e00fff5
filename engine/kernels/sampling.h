#pragma once

// Random numbers in pairs. Each pair comes from one block of Philox, whose counter is its number.

#include "engine/kernels/entry_point.h"
#include "engine/tensor/layout.h"

#include <array>

namespace tensorscope {

struct Stream {
    std::uint64_t seed;
    std::uint32_t draw;
};

inline constexpr Index mostPairsAtOnce = 128;

/// `attempt` gives further bits for the same place.
KERNEL_ENTRY std::array<std::uint64_t, 2> randomBits(Stream stream, Index pair, std::uint32_t attempt = 0);
/// In [0, 1), with that many bits.
KERNEL_ENTRY void uniformPairs(Stream stream, Index first, Index count, unsigned precision, double* out);
/// By Box and Muller's transform.
KERNEL_ENTRY void normalPairs(Stream stream, Index first, Index count, double* out);

} // namespace tensorscope
