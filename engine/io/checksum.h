#pragma once

#include "engine/io/raw_array.h"

namespace tensorscope {

/// The same bytes, whose CRC-32 is gathered as they are read. Once little is left unread, that is read too,
/// and on a mismatch this read and all later ones throw `damage`.
Bytes withChecksum(Bytes bytes, std::uint32_t wanted, const Error& damage);

} // namespace tensorscope
