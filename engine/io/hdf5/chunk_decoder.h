#pragma once

#include "engine/io/hdf5/filters.h"

namespace tensorscope::h5 {

bool canDecode(const std::vector<Filter>& filters);

/// The leading `extent` of a stored chunk. Bit i of `skipped` says that filter i was not applied.
std::shared_ptr<Buffer> decodeChunk(std::shared_ptr<Buffer> stored, const std::vector<Filter>& filters,
                                    std::uint32_t skipped, const Shape& chunk, const Shape& extent,
                                    Index itemSize);

} // namespace tensorscope::h5
