#pragma once

#include "engine/eval/region.h"

#include <span>

namespace tensorscope {

/// Fills a region from a storage that lies in memory.
void copyRegion(const std::byte* storage, const Region& region, Index itemSize);

void gatherElements(const std::byte* storage, std::span<const Index> offsets, std::byte* out, Index itemSize);

/// Writes consecutive `values` to the addresses in `targets`.
void scatterElements(const std::byte* values, std::span<std::byte* const> targets, Index itemSize);

} // namespace tensorscope
