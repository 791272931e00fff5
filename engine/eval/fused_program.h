#pragma once

#include "engine/eval/fusion.h"

namespace tensorscope {

class Buffer;

/// Runs a fusion on the CPU, strip by strip, so that what lies between its kernels stays in cache.
class FusedProgram {
public:
    explicit FusedProgram(const ElementwiseNode& root);

    /// Boxes are in this shape.
    const Shape& shape() const { return fusion_.shape(); }

    void read(const Box& unordered, Context& context) const;
    void gather(std::span<const Index> offsets, std::byte* out, Context& context) const;

private:
    /// One pass. `load(number, slot)` gives a leaf's elements; the last kernel writes to `out`.
    template <class Load>
    void run(Index count, Buffer& slots, std::vector<const std::byte*>& data, std::byte* out,
             const Load& load) const;
    Index slotBytes(Index count) const;

    Fusion fusion_;
    /// Where each term keeps its strip.
    std::vector<Index> slots_;
    Index slotCount_ = 0;
    Index widestItem_ = 1;
};

} // namespace tensorscope
