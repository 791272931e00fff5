#include "engine/io/deflate.h"

#include <libdeflate.h>
#include <string>

namespace tensorscope {

bool inflated(Framing framing, std::span<const std::byte> stored, Buffer& out) {
    thread_local const std::unique_ptr<libdeflate_decompressor, void (*)(libdeflate_decompressor*)> state(
        libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
    const auto inflate = framing == Framing::Raw ? libdeflate_deflate_decompress : libdeflate_zlib_decompress;
    return inflate(state.get(), stored.data(), stored.size(), out.data(), out.size(), nullptr) ==
           LIBDEFLATE_SUCCESS;
}

std::string deflated(Framing framing, std::span<const std::byte> plain) {
    thread_local const std::unique_ptr<libdeflate_compressor, void (*)(libdeflate_compressor*)> state(
        libdeflate_alloc_compressor(deflateLevel), libdeflate_free_compressor);
    Buffer room(static_cast<Index>(libdeflate_gzip_compress_bound(state.get(), plain.size())));
    const auto deflate = framing == Framing::Gzip ? libdeflate_gzip_compress : libdeflate_zlib_compress;
    return {room.as<char>().data(),
            deflate(state.get(), plain.data(), plain.size(), room.data(), room.size())};
}

} // namespace tensorscope
