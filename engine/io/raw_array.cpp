#include "engine/io/raw_array.h"

#include "engine/eval/cache.h"
#include "engine/eval/evaluate.h"
#include "engine/io/file_node.h"
#include "engine/io/long_double.h"
#include "engine/tensor/element.h"

#include <algorithm>
#include <cstring>
#include <utility>

namespace tensorscope {
namespace {

using Encoding = StoredNumber::Encoding;

/// A sign, an exponent and that many bits of fraction.
double smallFloat(unsigned bits, int fractionBits, int bias) {
    const unsigned one = 1U << fractionBits;
    const int exponent = static_cast<int>(bits % 128 / one);
    const double magnitude =
        std::ldexp(bits % one + (exponent > 0 ? one : 0), std::max(exponent, 1) - bias - fractionBits);
    return bits < 128 ? magnitude : -magnitude;
}

/// Only E5M2 has infinities. The FNUZ formats spend the pattern of −0 on NaN, and E8M0 is a bare exponent.
double float8Value(Encoding encoding, unsigned bits) {
    switch (encoding) {
    case Encoding::Float8E4M3: return bits % 128 == 127 ? std::nan("") : smallFloat(bits, 3, 7);
    case Encoding::Float8E4M3Fnuz: return bits == 128 ? std::nan("") : smallFloat(bits, 3, 8);
    case Encoding::Float8E5M2Fnuz: return bits == 128 ? std::nan("") : smallFloat(bits, 2, 16);
    case Encoding::Float8E8M0:
        return bits == 255 ? std::nan("") : std::ldexp(1, static_cast<int>(bits) - 127);
    default: return widen(Half{static_cast<std::uint16_t>(bits << 8U)});
    }
}

template <class Wide>
void decodeFloat8s(Encoding encoding, std::span<const std::byte> stored, std::byte* out) {
    std::array<Wide, 256> values{};
    for (unsigned bits = 0; bits < values.size(); ++bits)
        values[bits] = convert<Wide>(float8Value(encoding, bits));
    std::ranges::transform(stored, reinterpret_cast<Wide*>(out),
                           [&](std::byte bits) { return values[std::to_integer<std::size_t>(bits)]; });
}

class RawNode final : public FileNode {
public:
    RawNode(const Bytes& bytes, Index start, const StoredNumber& number, const Shape& shape, Index rowBytes)
        : FileNode(number.dtype, shape, fileTileShape(shape, {1, 1}), {bytes.file},
                   Key::digest("raw", bytes.identity, start, number.encoding, number.bigEndian, rowBytes)),
          bytes_(bytes), start_(start), number_(number), rowBytes_(rowBytes) {}

private:
    BufferPtr readTile(const Tile& tile, Context& context) const override {
        constexpr Index bytesAtOnce = 1 << 20;
        const Index wanted = tile.extent[1] * number_.size();
        const Index first = start_ + tile.origin[0] * rowBytes_ + tile.origin[1] * number_.size();
        const auto stored = allocate(tile.extent[0] * wanted);
        const Index rowsAtOnce = rowBytes_ > 0 ? std::max<Index>(bytesAtOnce / rowBytes_, 1) : 1;
        for (Index row = 0; row < tile.extent[0]; row += rowsAtOnce) {
            const Index rows = std::min(rowsAtOnce, tile.extent[0] - row);
            if (rows == 1) {
                bytes_.read(first + row * rowBytes_, stored->as<std::byte>().subspan(row * wanted, wanted),
                            context);
                continue;
            }
            Buffer records((rows - 1) * rowBytes_ + wanted);
            bytes_.read(first + row * rowBytes_, records.as<std::byte>(), context);
            for (Index i = 0; i < rows; ++i)
                std::memcpy(stored->data() + (row + i) * wanted, records.data() + i * rowBytes_, wanted);
        }
        const auto elements = number_.encoding == Encoding::Plain ? stored : allocateTile(tile);
        number_.decode(stored->as<std::byte>(), elements->data());
        return elements;
    }

    Bytes bytes_;
    Index start_;
    StoredNumber number_;
    Index rowBytes_;
};

/// Reads long runs straight into place: the system caches files already, and a copy would double the time.
class DirectNode final : public Node {
public:
    DirectNode(const Bytes& bytes, Index start, const StoredNumber& number, NodePtr tiled)
        : Node(number.dtype, {tiled->size()}, tiled->key()), bytes_(bytes), start_(start), number_(number),
          tiled_(std::move(tiled)) {
        setGrain({tiled_->grain().back()});
    }

    void read(const Region& region, Context& context) const override {
        constexpr Index shortestRun = 4096;
        const Index size = itemSize(dtype());
        const Region runs = region.simplified();
        const Region::Axis run = runs.axes.back();
        if (run.stride != 1 || run.outStride != size || run.extent * size < shortestRun) {
            tiled_->read(region, context);
            return;
        }
        readUnchanged({&bytes_.file, 1}, [&] {
            runs.forEachRun([&](Index first, std::byte* out) {
                const std::span into(out, run.extent * size);
                bytes_.read(start_ + first * size, into, context);
                number_.decode(into, out);
            });
            return true;
        });
    }

    void gather(std::span<const Index> offsets, std::byte* out, Context& context) const override {
        tiled_->gather(offsets, out, context);
    }

private:
    Bytes bytes_;
    Index start_;
    StoredNumber number_;
    NodePtr tiled_;
};

} // namespace

Bytes bytesOf(const SourcePtr& file) {
    return {file->version(), {}, file->size(), [file](Index position, std::span<std::byte> into, Context&) {
                file->read(position, into);
            }};
}

Bytes bytesIn(const Bytes& whole, std::vector<Extent> parts) {
    Index size = 0;
    for (const Extent& part : parts)
        size += part.size;
    const Key identity = Key::digest(parts.empty() ? 0 : parts.front().start, size);
    return {whole.file, identity, size,
            [read = whole.read, parts = std::move(parts)](Index position, std::span<std::byte> into,
                                                          Context& context) {
                for (const Extent& part : parts) {
                    const Index count = std::clamp<Index>(part.size - position, 0, std::ssize(into));
                    read(part.start + position, into.first(count), context);
                    into = into.subspan(count);
                    position = std::max<Index>(position - part.size, 0);
                }
            }};
}

Bytes bytesMadeWhole(const FileVersion& file, const Key& identity, Index size,
                     std::function<void(Buffer&, Context&)> make) {
    // Held here too, since the cache may have no room for it.
    const auto held = std::make_shared<std::atomic<BufferPtr>>();
    return {file, identity, size,
            [=, make = std::move(make)](Index position, std::span<std::byte> into, Context& context) {
                BufferPtr whole = held->load();
                if (!whole) {
                    whole = context.caches().results.findOrCompute(Key::digest(file.key(), identity), context,
                                                                   [&] {
                                                                       const auto buffer = allocate(size);
                                                                       make(*buffer, context);
                                                                       held->store(buffer);
                                                                       return buffer;
                                                                   });
                }
                std::memcpy(into.data(), whole->data() + position, into.size());
            }};
}

Index StoredNumber::size() const {
    return encoding == Encoding::Plain        ? itemSize(dtype)
           : encoding == Encoding::LongDouble ? 2 * itemSize(dtype)
                                              : 1;
}

std::string StoredNumber::name() const {
    const auto names = std::to_array<std::string>(
        {toText(dtype), dtype == DType::Float64 ? "long double" : "complex long double", "float8 e4m3",
         "float8 e5m2", "float8 e4m3fnuz", "float8 e5m2fnuz", "float8 e8m0"});
    return (bigEndian ? "big-endian " : "") + names[std::to_underlying(encoding)];
}

void StoredNumber::decode(std::span<std::byte> stored, std::byte* out) const {
    const Index word = kindOf(dtype) == Kind::Complex ? size() / 2 : size();
    const Index words = std::ssize(stored) / word;
    for (Index i = 0; bigEndian && i < words; ++i)
        std::ranges::reverse(stored.subspan(i * word, word));
    if (encoding == Encoding::LongDouble) {
        decodeLongDoubles(stored, word, reinterpret_cast<double*>(out));
    } else if (encoding != Encoding::Plain) {
        (dtype == DType::Float16 ? decodeFloat8s<Half> : decodeFloat8s<float>)(encoding, stored, out);
    } else if (dtype == DType::Bool) {
        normalizeBooleans(stored);
    }
}

View rawArray(const Bytes& bytes, Index start, const StoredNumber& number, const Shape& shape) {
    NodePtr node = rawField(bytes, start, number, 1, elementCount(shape), 0).node;
    if (number.encoding == Encoding::Plain)
        node = std::make_shared<DirectNode>(bytes, start, number, node);
    return {node, Layout::rowMajor(shape)};
}

View rawField(const Bytes& bytes, Index start, const StoredNumber& number, Index records, Index perRecord,
              Index recordBytes) {
    const Shape shape{records, perRecord};
    return {std::make_shared<RawNode>(bytes, start, number, shape, recordBytes), Layout::rowMajor(shape)};
}

void writeRaw(const RawFile& file, Index start, const View& view, Context& context) {
    streamInOrder(view, context, [&](Index first, const Elements& block) {
        file.write(start + first * itemSize(view.dtype()), block.as<std::byte>());
    });
}

} // namespace tensorscope
