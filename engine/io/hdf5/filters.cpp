#include "engine/io/hdf5/filters.h"

#include "engine/io/deflate.h"
#include "engine/io/hdf5/api.h"

#include <blosc.h>
#include <bzlib.h>
#include <lz4.h>
#include <lzf.h>
#include <zstd.h>

#include <algorithm>
#include <climits>
#include <cstring>
#include <functional>

namespace tensorscope::h5 {
namespace {

using Input = std::span<const std::byte>;
using Output = std::span<std::byte>;
using Decoded = std::shared_ptr<Buffer>;

void require(bool isSound) {
    if (!isSound)
        throw Error("a compressed chunk is damaged");
}

Decoded allocateChunk(std::uint64_t bytes) {
    require(bytes <= UINT_MAX); // HDF5's own limit
    return allocate(static_cast<Index>(bytes));
}

Input take(Input& stored, std::size_t bytes) {
    require(bytes <= stored.size());
    return std::exchange(stored, stored.subspan(bytes)).first(bytes);
}

std::uint64_t takeBigEndian(Input& stored, std::size_t bytes) {
    std::uint64_t value = 0;
    for (const std::byte byte : take(stored, bytes))
        value = value << 8U | std::to_integer<std::uint64_t>(byte);
    return value;
}

unsigned parameter(const Filter& filter, std::size_t position) {
    return position < filter.parameters.size() ? filter.parameters[position] : 0;
}

/// For streams that do not say how long they are. `decode` gives the length, or 0 if `out` is too short.
Decoded decodeGrowing(Index guess, const std::function<Index(Buffer& out)>& decode) {
    for (std::uint64_t room = std::max<Index>(guess, 1);; room *= 2) {
        Decoded out = allocateChunk(room);
        if (const Index length = decode(*out); length == out->size()) {
            return out;
        } else if (length > 0) {
            Decoded exact = allocate(length);
            std::memcpy(exact->data(), out->data(), length);
            return exact;
        }
    }
}

/// With the size known at compile time, these loops are vectorised.
template <Index KnownSize>
void transposeBytes(const std::byte* __restrict from, std::byte* __restrict to, Index count, Index anySize,
                    bool toPlanes) {
    const Index size = KnownSize > 0 ? KnownSize : anySize;
    for (Index i = 0; toPlanes && i < count; ++i)
        for (Index byte = 0; byte < size; ++byte)
            to[byte * count + i] = from[i * size + byte];
    for (Index i = 0; !toPlanes && i < count; ++i)
        for (Index byte = 0; byte < size; ++byte)
            to[i * size + byte] = from[byte * count + i];
}

void reorderBytes(Input from, std::byte* to, Index itemSize, bool toPlanes) {
    const auto loop = itemSize == 2   ? transposeBytes<2>
                      : itemSize == 4 ? transposeBytes<4>
                      : itemSize == 8 ? transposeBytes<8>
                                      : transposeBytes<0>;
    const Index count = std::ssize(from) / itemSize;
    loop(from.data(), to, count, itemSize, toPlanes);
    std::ranges::copy(from.subspan(count * itemSize), to + count * itemSize);
}

Decoded unshuffle(const Filter& filter, Input stored, Index) {
    require(parameter(filter, 0) > 0);
    Decoded out = allocateChunk(stored.size());
    reorderBytes(stored, out->data(), parameter(filter, 0), false);
    return out;
}

Decoded gzip(const Filter&, Input stored, Index chunkBytes) {
    Decoded out = allocateChunk(chunkBytes);
    require(inflated(Framing::Zlib, stored, *out));
    return out;
}

Decoded lzf(const Filter& filter, Input stored, Index) {
    return decodeGrowing(std::max<Index>(parameter(filter, 2), std::ssize(stored)), [&](Buffer& out) {
        const unsigned length = lzf_decompress(stored.data(), stored.size(), out.data(), out.size());
        require(length > 0 || errno == E2BIG);
        return length;
    });
}

Decoded bzip2(const Filter&, Input stored, Index chunkBytes) {
    return decodeGrowing(std::max(chunkBytes, 4 * std::ssize(stored)), [&](Buffer& out) {
        auto length = static_cast<unsigned>(out.size());
        const int status = BZ2_bzBuffToBuffDecompress(
            out.as<char>().data(), &length, const_cast<char*>(reinterpret_cast<const char*>(stored.data())),
            stored.size(), 0, 0);
        require(status == BZ_OUTBUFF_FULL || (status == BZ_OK && length > 0));
        return status == BZ_OK ? length : 0;
    });
}

Decoded blosc(const Filter&, Input stored, Index) {
    std::size_t bytes = 0;
    require(blosc_cbuffer_validate(stored.data(), stored.size(), &bytes) == 0);
    Decoded out = allocateChunk(bytes);
    require(blosc_decompress_ctx(stored.data(), out->data(), bytes, 1) == out->size());
    return out;
}

void lz4Block(Input block, Output out) {
    require(LZ4_decompress_safe(reinterpret_cast<const char*>(block.data()),
                                reinterpret_cast<char*>(out.data()), static_cast<int>(block.size()),
                                static_cast<int>(out.size())) == std::ssize(out));
}

void zstdBlock(Input block, Output out) {
    thread_local const std::unique_ptr<ZSTD_DCtx, std::size_t (*)(ZSTD_DCtx*)> state(ZSTD_createDCtx(),
                                                                                     ZSTD_freeDCtx);
    require(ZSTD_decompressDCtx(state.get(), out.data(), out.size(), block.data(), block.size()) ==
            out.size());
}

Decoded zstd(const Filter&, Input stored, Index chunkBytes) {
    const auto stated = ZSTD_getFrameContentSize(stored.data(), stored.size());
    Decoded out = allocateChunk(stated == ZSTD_CONTENTSIZE_UNKNOWN ? chunkBytes : stated);
    zstdBlock(stored, out->as<std::byte>());
    return out;
}

/// The total size and the block size, and then each block after its own size.
Decoded lz4(const Filter&, Input stored, Index) {
    Decoded out = allocateChunk(takeBigEndian(stored, 8));
    const std::size_t blockBytes = takeBigEndian(stored, 4);
    require(blockBytes > 0);
    for (Output rest = out->as<std::byte>(); !rest.empty();) {
        const Output part = rest.first(std::min(blockBytes, rest.size()));
        if (const Input block = take(stored, takeBigEndian(stored, 4)); block.size() == part.size())
            std::ranges::copy(block, part.begin()); // it did not compress
        else
            lz4Block(block, part);
        rest = rest.subspan(part.size());
    }
    return out;
}

/// From one row for each bit of an element to one for each byte.
void bitRowsToByteRows(Input bits, std::byte* bytes, Index itemSize) {
    const Index rowBytes = std::ssize(bits) / itemSize / 8;
    for (Index byte = 0; byte < itemSize; ++byte) {
        const std::byte* rows = bits.data() + byte * 8 * rowBytes;
        for (Index group = 0; group < rowBytes; ++group) {
            std::uint64_t square = 0;
            for (Index bit = 0; bit < 8; ++bit)
                square |= std::to_integer<std::uint64_t>(rows[bit * rowBytes + group]) << (8 * bit);
            // Transposes 8×8 bits, by swapping the corners of ever larger squares.
            for (const auto& [shift, corners] : {std::pair{7U, 0x00AA00AA00AA00AAULL},
                                                 {14U, 0x0000CCCC0000CCCCULL},
                                                 {28U, 0x00000000F0F0F0F0ULL}}) {
                const std::uint64_t differing = (square ^ square >> shift) & corners;
                square ^= differing | differing << shift;
            }
            std::memcpy(bytes + (byte * rowBytes + group) * 8, &square, sizeof square);
        }
    }
}

/// Blocks of a multiple of eight elements, framed as in the LZ4 filter if compressed, and then the rest.
Decoded bitshuffle(const Filter& filter, Input stored, Index) {
    enum Compression : std::uint8_t { Plain = 0, Lz4 = 2, Zstd = 3 };
    constexpr std::size_t usualBlockBytes = 8192, fewestInBlock = 128;
    const std::size_t itemSize = parameter(filter, 2);
    const unsigned compression = parameter(filter, 4);
    require(itemSize > 0 && (compression == Plain || compression == Lz4 || compression == Zstd));
    Decoded out = allocateChunk(compression == Plain ? stored.size() : takeBigEndian(stored, 8));
    std::size_t inBlock = compression == Plain ? parameter(filter, 3) : takeBigEndian(stored, 4) / itemSize;
    if (inBlock == 0)
        inBlock = std::max(usualBlockBytes / itemSize / 8 * 8, fewestInBlock);
    Output rest = out->as<std::byte>();
    Buffer bitRows(static_cast<Index>(std::min(inBlock * itemSize, rest.size()))), byteRows(bitRows.size());
    for (std::size_t bytes = 0; (bytes = std::min(inBlock, rest.size() / itemSize) / 8 * 8 * itemSize) > 0;) {
        const Input block = take(stored, compression == Plain ? bytes : takeBigEndian(stored, 4));
        const Output bits = bitRows.as<std::byte>().first(bytes);
        if (compression != Plain)
            (compression == Lz4 ? lz4Block : zstdBlock)(block, bits);
        bitRowsToByteRows(compression == Plain ? block : bits, byteRows.data(), static_cast<Index>(itemSize));
        reorderBytes(byteRows.as<std::byte>().first(bytes), rest.data(), static_cast<Index>(itemSize), false);
        rest = rest.subspan(bytes);
    }
    std::ranges::copy(take(stored, rest.size()), rest.begin());
    return out;
}

struct Known {
    H5Z_filter_t id;
    const char* name;
    Decoded (*decode)(const Filter&, Input, Index chunkBytes);
};

constexpr auto known = std::to_array<Known>({{H5Z_FILTER_DEFLATE, "gzip", gzip},
                                             {H5Z_FILTER_SHUFFLE, "shuffle", unshuffle},
                                             {H5Z_FILTER_FLETCHER32, "fletcher32", nullptr},
                                             {H5Z_FILTER_SZIP, "szip", nullptr},
                                             {H5Z_FILTER_NBIT, "n-bit", nullptr},
                                             {H5Z_FILTER_SCALEOFFSET, "scale-offset", nullptr},
                                             {307, "bzip2", bzip2},
                                             {32000, "LZF", lzf},
                                             {32001, "Blosc", blosc},
                                             {32004, "LZ4", lz4},
                                             {32008, "bitshuffle", bitshuffle},
                                             {32015, "Zstandard", zstd}});

const Known* knownAs(H5Z_filter_t id) {
    const auto* found = std::ranges::find(known, id, &Known::id);
    return found == known.end() ? nullptr : found;
}

/// Replaces the library's buffer, and gives its new size; 0 is failure.
std::size_t decodeInPlace(const Filter& filter, std::size_t bytes, std::size_t* capacity, void** buffer) try {
    const Decoded decoded = filter.decode({static_cast<const std::byte*>(*buffer), bytes}, 0);
    void* copy = H5allocate_memory(decoded->size(), false);
    if (copy == nullptr)
        return 0;
    std::memcpy(copy, decoded->data(), decoded->size());
    H5free_memory(std::exchange(*buffer, copy));
    return *capacity = decoded->size();
} catch (const Error&) {
    return 0;
}

template <std::size_t... Positions>
void registerEach(std::index_sequence<Positions...>) {
    const std::array<H5Z_func_t, known.size()> callbacks{
        [](unsigned flags, std::size_t count, const unsigned* values, std::size_t bytes,
           std::size_t* capacity, void** buffer) -> std::size_t {
            const Filter filter{known[Positions].id, {values, values + count}};
            return (flags & H5Z_FLAG_REVERSE) != 0 ? decodeInPlace(filter, bytes, capacity, buffer) : 0;
        }...};
    for (std::size_t i = 0; i < known.size(); ++i) {
        const H5Z_class2_t description{H5Z_CLASS_T_VERS, known[i].id, 0,       1,
                                       known[i].name,    nullptr,     nullptr, callbacks[i]};
        if (known[i].id >= H5Z_FILTER_RESERVED)
            call(H5Zregister, &description);
    }
}

} // namespace

std::string Filter::name() const {
    return knownAs(id) != nullptr ? knownAs(id)->name : Message("filter {}", id).text();
}

bool Filter::isDecodedHere() const {
    return knownAs(id) != nullptr && knownAs(id)->decode != nullptr;
}

bool Filter::isMissing() const {
    return attempt(H5Zfilter_avail, id) <= 0;
}

std::shared_ptr<Buffer> Filter::decode(std::span<const std::byte> stored, Index chunkBytes) const {
    return knownAs(id)->decode(*this, stored, chunkBytes);
}

std::vector<Filter> filtersOf(hid_t creation) {
    constexpr std::size_t mostParameters = 32;
    std::vector<Filter> filters(call(H5Pget_nfilters, creation));
    for (unsigned i = 0; auto& [id, parameters] : filters) {
        std::size_t count = mostParameters;
        parameters.resize(count);
        id = call(H5Pget_filter2, creation, i++, nullptr, &count, parameters.data(), 0, nullptr, nullptr);
        parameters.resize(std::min(count, mostParameters));
    }
    return filters;
}

void registerFilters() {
    [[maybe_unused]] static const bool once = (registerEach(std::make_index_sequence<known.size()>()), true);
}

void shuffle(const Buffer& elements, Buffer& planes, Index itemSize) {
    reorderBytes(elements.as<std::byte>(), planes.data(), itemSize, true);
}

} // namespace tensorscope::h5
