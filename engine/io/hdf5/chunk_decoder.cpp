#include "engine/io/hdf5/chunk_decoder.h"

#include "engine/kernels/copy.h"
#include "engine/support/error.h"

#include <algorithm>
#include <hdf5.h>
#include <libdeflate.h>

namespace tensorscope::h5 {
namespace {

void inflate(const Buffer& stored, Buffer& out) {
    thread_local const std::unique_ptr<libdeflate_decompressor, void (*)(libdeflate_decompressor*)>
        decompressor(libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
    if (libdeflate_zlib_decompress(decompressor.get(), stored.data(), stored.size(), out.data(), out.size(),
                                   nullptr) != LIBDEFLATE_SUCCESS)
        throw Error("a compressed chunk is damaged");
}

template <Index ItemSize>
void unshuffleAs(const std::byte* __restrict planes, std::byte* __restrict out, Index count) {
    for (Index i = 0; i < count; ++i)
        for (Index byte = 0; byte < ItemSize; ++byte)
            out[i * ItemSize + byte] = planes[byte * count + i];
}

void unshuffle(const Buffer& planes, Buffer& out, Index itemSize) {
    const auto loop = itemSize == 2   ? unshuffleAs<2>
                      : itemSize == 4 ? unshuffleAs<4>
                      : itemSize == 8 ? unshuffleAs<8>
                                      : unshuffleAs<16>;
    loop(planes.data(), out.data(), out.size() / itemSize);
}

} // namespace

bool canDecode(const std::vector<int>& filters) {
    return filters.empty() || filters == std::vector{H5Z_FILTER_DEFLATE} ||
           filters == std::vector{H5Z_FILTER_SHUFFLE, H5Z_FILTER_DEFLATE};
}

std::shared_ptr<Buffer> decodeChunk(const Buffer& stored, const std::vector<int>& filters,
                                    std::uint32_t skipped, const Shape& chunk, const Shape& extent,
                                    Index itemSize) {
    const Index bytes = elementCount(chunk) * itemSize;
    const auto applied = [&](int filter) {
        const auto position = std::ranges::find(filters, filter) - filters.begin();
        return position < std::ssize(filters) && (skipped >> position) % 2 == 0;
    };
    std::shared_ptr<Buffer> decoded;
    if (applied(H5Z_FILTER_DEFLATE))
        inflate(stored, *(decoded = allocate(bytes)));
    else if (stored.size() != bytes)
        throw Error("a chunk has {} bytes instead of {}", stored.size(), bytes);
    if (applied(H5Z_FILTER_SHUFFLE) && itemSize > 1) {
        const auto plain = allocate(bytes);
        unshuffle(decoded ? *decoded : stored, *plain, itemSize);
        decoded = plain;
    }
    if (decoded && extent == chunk)
        return decoded;
    const auto cropped = allocate(elementCount(extent) * itemSize);
    copyRegion((decoded ? *decoded : stored).data(),
               Region::of({0, extent, rowMajorStrides(chunk)}, cropped->data(), itemSize), itemSize);
    return cropped;
}

} // namespace tensorscope::h5
