#pragma once

// Pulls values out of views. Results are always in row-major order.

#include "engine/eval/block_grid.h"
#include "engine/eval/buffer.h"
#include "engine/eval/node.h"
#include "engine/tensor/scalar.h"

namespace tensorscope {

/// Elements that have been computed.
struct Elements {
    DType dtype = DType::Bool;
    Shape shape;
    BufferPtr buffer;

    Index size() const { return buffer ? buffer->size() / itemSize(dtype) : 0; }
    Scalar operator[](Index position) const { return {dtype, buffer->data() + position * itemSize(dtype)}; }
    template <class T>
    std::span<const T> as() const {
        return buffer->as<T>();
    }
};

/// Computes the whole view on all cores, within the memory budget.
Elements compute(const View& view, Context& context);
void computeInto(const View& view, std::byte* out, Context& context);

/// The same values and strides, held in memory.
View broughtIntoMemory(const View& view, Context& context);

/// The elements of a small view, computed on this thread into `scratch` unless they already lie
/// in memory in that order.
const std::byte* fetch(const View& view, std::byte* scratch, Context& context);

/// Hands over the view block by block, in bounded memory. Blocks are made of whole grains.
void stream(const View& view, const Shape& grain, Context& context,
            const std::function<void(const BlockGrid::Block&, const Elements&)>& consume);

/// As stream, but each block continues where the last one ended; `first` is its row-major position.
void streamInOrder(const View& view, Context& context,
                   const std::function<void(Index first, const Elements&)>& consume);

} // namespace tensorscope
