#include "engine/io/hdf5/chunk_decoder.h"

#include "engine/kernels/copy.h"
#include "engine/support/error.h"

#include <algorithm>

namespace tensorscope::h5 {

bool canDecode(const std::vector<Filter>& filters) {
    // A filter that comes after anything but a shuffle gives an unknown number of bytes.
    const auto resizes = [](const Filter& filter) { return filter.id != H5Z_FILTER_SHUFFLE; };
    return std::ranges::all_of(filters, &Filter::isDecodedHere) &&
           std::ranges::count_if(filters, resizes) <= 1;
}

std::shared_ptr<Buffer> decodeChunk(std::shared_ptr<Buffer> stored, const std::vector<Filter>& filters,
                                    std::uint32_t skipped, const Shape& chunk, const Shape& extent,
                                    Index itemSize) {
    const Index bytes = elementCount(chunk) * itemSize;
    for (std::size_t i = filters.size(); i-- > 0;)
        if ((skipped >> i) % 2 == 0)
            stored = filters[i].decode(stored->as<std::byte>(), bytes);
    if (stored->size() != bytes)
        throw Error("a chunk has {} bytes instead of {}", stored->size(), bytes);
    if (extent == chunk)
        return stored;
    const auto cropped = allocate(elementCount(extent) * itemSize);
    copyRegion(stored->data(),
               Region::covering({0, extent, rowMajorStrides(chunk)}, cropped->data(), itemSize), itemSize);
    return cropped;
}

} // namespace tensorscope::h5
