#pragma once

#include "engine/eval/buffer.h"

namespace tensorscope::h5 {

/// Whether the filters are gzip, shuffle and then gzip, or none.
bool canDecode(const std::vector<int>& filters);

/// The leading `extent` of a stored chunk. Bit i of `skipped` says that filter i was not applied.
std::shared_ptr<Buffer> decodeChunk(const Buffer& stored, const std::vector<int>& filters,
                                    std::uint32_t skipped, const Shape& chunk, const Shape& extent,
                                    Index itemSize);

} // namespace tensorscope::h5
