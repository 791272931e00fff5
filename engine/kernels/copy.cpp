#include "engine/kernels/copy.h"

#include <algorithm>
#include <cstring>
#include <utility>

namespace tensorscope {
namespace {

template <class Visitor>
void visitWord(Index itemSize, const Visitor& visitor) {
    switch (itemSize) {
    case 1: visitor(std::uint8_t{}); break;
    case 2: visitor(std::uint16_t{}); break;
    case 4: visitor(std::uint32_t{}); break;
    case 8: visitor(std::uint64_t{}); break;
    default: visitor(__uint128_t{});
    }
}

/// Not one memcpy, whose `rep movsb` crawls on AMD processors when the two sides are slightly out of step.
void copyBytes(const std::byte* from, std::byte* to, Index count) {
    constexpr Index piece = 32;
    Index at = 0;
    for (; at + piece <= count; at += piece)
        std::memcpy(to + at, from + at, piece);
    std::memcpy(to + at, from + at, count - at);
}

template <class Word>
void copyRun(const std::byte* from, std::byte* to, const Region::Axis& axis) {
    constexpr Index size = sizeof(Word);
    const auto [extent, stride, outStride] = axis;
    if (stride == 1 && outStride == size) {
        copyBytes(from, to, extent * size);
    } else if (stride == 1 && outStride == -size) {
        for (Index i = 0; i < extent; ++i)
            std::memcpy(to - i * size, from + i * size, size);
    } else if (stride == 0 && outStride == size) {
        Word word;
        std::memcpy(&word, from, size);
        for (Index i = 0; i < extent; ++i)
            std::memcpy(to + i * size, &word, size);
    } else {
        for (Index i = 0; i < extent; ++i)
            std::memcpy(to + i * outStride, from + i * stride * size, size);
    }
}

template <class Word>
constexpr Index tileSide = 16 / sizeof(Word);

/// Turns a square whose rows each fill a register, by interleaving its two halves again and again.
template <class Word, std::size_t... Lane>
void transposeTile(const std::byte* from, Index fromPitch, std::byte* to, Index toPitch,
                   std::index_sequence<Lane...>) {
    using Row [[gnu::vector_size(16)]] = Word;
    constexpr std::size_t side = sizeof...(Lane);
    Row rows[side];
    (std::memcpy(&rows[Lane], from + Index{Lane} * fromPitch, sizeof(Row)), ...);
    for (std::size_t round = 1; round < side; round *= 2) {
        const Row before[]{rows[Lane]...};
        for (std::size_t i = 0; i < side / 2; ++i) {
            rows[2 * i] =
                __builtin_shufflevector(before[i], before[i + side / 2], (Lane / 2 + Lane % 2 * side)...);
            rows[2 * i + 1] = __builtin_shufflevector(before[i], before[i + side / 2],
                                                      ((Lane + side) / 2 + Lane % 2 * side)...);
        }
    }
    (std::memcpy(to + Index{Lane} * toPitch, &rows[Lane], sizeof(Row)), ...);
}

/// Copies in narrow strips, so that in a transposition the lines being read stay in cache.
template <class Word>
void copyPlane(const std::byte* from, std::byte* to, const Region::Axis& outer, Region::Axis inner) {
    constexpr Index size = sizeof(Word);
    constexpr Index narrow = 16;
    const Index columns = inner.extent;
    const Index strip = outer.stride != 0 && outer.stride < inner.stride ? narrow : columns;
    for (Index column = 0; column < columns; column += strip) {
        inner.extent = std::min(strip, columns - column);
        const std::byte* source = from + column * inner.stride * size;
        std::byte* target = to + column * inner.outStride;
        Index row = 0;
        if constexpr (constexpr Index side = tileSide<Word>; side > 1) {
            const bool isTransposition =
                outer.stride == 1 && inner.outStride == size && inner.extent == narrow;
            for (; isTransposition && row + side <= outer.extent; row += side)
                for (Index i = 0; i < narrow; i += side)
                    transposeTile<Word>(source + (row + i * inner.stride) * size, inner.stride * size,
                                        target + row * outer.outStride + i * size, outer.outStride,
                                        std::make_index_sequence<side>());
        }
        for (; row < outer.extent; ++row)
            copyRun<Word>(source + row * outer.stride * size, target + row * outer.outStride, inner);
    }
}

} // namespace

void copyRegion(const std::byte* storage, const Region& region, Index itemSize) {
    Region planes = region.simplified();
    const auto written = std::ranges::min_element(
        planes.axes, {}, [](const Region::Axis& a) { return std::abs(a.outStride); });
    const Region::Axis inner = *written;
    planes.axes.erase(written);
    if (planes.axes.empty())
        planes.axes.push_back({1, 0, 0});
    visitWord(itemSize, [&]<class Word>(Word) {
        planes.forEachRun([&](Index offset, std::byte* out) {
            copyPlane<Word>(storage + offset * itemSize, out, planes.axes.back(), inner);
        });
    });
}

void fillElements(const std::byte* value, std::byte* out, Index count, Index itemSize) {
    visitWord(itemSize, [&]<class Word>(Word) { copyRun<Word>(value, out, {count, 0, itemSize}); });
}

void gatherElements(const std::byte* storage, std::span<const Index> offsets, std::byte* out,
                    Index itemSize) {
    visitWord(itemSize, [&]<class Word>(Word) {
        for (std::size_t i = 0; i < offsets.size(); ++i)
            std::memcpy(out + i * sizeof(Word), storage + offsets[i] * sizeof(Word), sizeof(Word));
    });
}

void scatterElements(const std::byte* values, std::span<std::byte* const> targets, Index itemSize) {
    visitWord(itemSize, [&]<class Word>(Word) {
        for (std::size_t i = 0; i < targets.size(); ++i)
            std::memcpy(targets[i], values + i * sizeof(Word), sizeof(Word));
    });
}

} // namespace tensorscope
