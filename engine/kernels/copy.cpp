#include "engine/kernels/copy.h"

#include <algorithm>
#include <cstring>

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

/// Copies in narrow strips, so that in a transposition the lines being read stay in cache.
template <class Word>
void copyPlane(const std::byte* from, std::byte* to, const Region::Axis& outer, Region::Axis inner) {
    constexpr Index size = sizeof(Word);
    const Index columns = inner.extent;
    const Index strip = outer.stride != 0 && outer.stride < inner.stride ? 8 : columns;
    for (Index column = 0; column < columns; column += strip) {
        inner.extent = std::min(strip, columns - column);
        for (Index row = 0; row < outer.extent; ++row)
            copyRun<Word>(from + (row * outer.stride + column * inner.stride) * size,
                          to + row * outer.outStride + column * inner.outStride, inner);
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
