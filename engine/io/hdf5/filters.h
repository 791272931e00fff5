#pragma once

// The filters that chunks pass through. Decoding here needs neither plugins nor the library's lock.

#include "engine/eval/buffer.h"

#include <hdf5.h>

#include <string>

namespace tensorscope::h5 {

struct Filter {
    H5Z_filter_t id;
    std::vector<unsigned> parameters;

    std::string name() const;
    bool isDecodedHere() const;
    bool isMissing() const;
    /// `chunkBytes` is the size of a chunk before all filters.
    std::shared_ptr<Buffer> decode(std::span<const std::byte> stored, Index chunkBytes) const;
};

/// In the order in which they were applied.
std::vector<Filter> filtersOf(hid_t creation);

/// Lends the library the decoders that it lacks, for what only it can read.
void registerFilters();

/// The first byte of every element, then the second, and so on.
void shuffle(const Buffer& elements, Buffer& planes, Index itemSize);

} // namespace tensorscope::h5
