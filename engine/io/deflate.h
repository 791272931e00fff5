#pragma once

// Deflate for whole buffers, through libdeflate. Safe from any thread.

#include "engine/eval/buffer.h"

namespace tensorscope {

inline constexpr int deflateLevel = 1;

enum class Framing : std::uint8_t { Raw, Zlib, Gzip };

/// False if the data is damaged or does not fill `out` exactly. Not for gzip.
bool inflated(Framing framing, std::span<const std::byte> stored, Buffer& out);
/// Not for raw framing.
std::string deflated(Framing framing, std::span<const std::byte> plain);

} // namespace tensorscope
