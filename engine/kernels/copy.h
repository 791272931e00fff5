#pragma once

#include "engine/kernels/entry_point.h"
#include "engine/tensor/region.h"

#include <span>

namespace tensorscope {

/// Fills a region from a storage that lies in memory.
KERNEL_ENTRY void copyRegion(const std::byte* storage, const Region& region, Index itemSize);

KERNEL_ENTRY void fillElements(const std::byte* value, std::byte* out, Index count, Index itemSize);

KERNEL_ENTRY void gatherElements(const std::byte* storage, std::span<const Index> offsets, std::byte* out,
                                 Index itemSize);

/// Writes consecutive `values` to the addresses in `targets`.
KERNEL_ENTRY void scatterElements(const std::byte* values, std::span<std::byte* const> targets,
                                  Index itemSize);

} // namespace tensorscope
