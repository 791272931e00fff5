#pragma once

// Goes through tensors of any size once, on all cores and in bounded memory.

#include "engine/eval/evaluate.h"

#include <algorithm>

namespace tensorscope {

/// One block of a view, in row-major order.
class ScannedBlock {
public:
    ScannedBlock(const View& view, const BlockGrid::Block& block, Context& context);

    Index size() const { return size_; }
    const std::byte* data() const { return data_; }
    Scalar operator[](Index number) const { return {dtype_, data_ + number * itemSize(dtype_)}; }
    template <class T>
    std::span<const T> as() const {
        return {reinterpret_cast<const T*>(data_), static_cast<std::size_t>(size_)};
    }

private:
    DType dtype_;
    Index size_;
    Buffer scratch_;
    const std::byte* data_;
};

/// Where in the whole tensor an element of a block lies.
Shape coordinatesIn(const BlockGrid::Block& block, Index number);

/// Gives `look(block)` for each block to `merge`, in the order of the blocks whatever the number of threads.
/// `onProgress` is called between batches of them. The blocks suit all of `views`, which have one shape.
template <class Look, class Merge>
void scan(const std::vector<View>& views, Context& context, const Look& look, const Merge& merge,
          const std::function<void()>& onProgress = {}) {
    constexpr Index batch = 64;
    if (views.front().size() == 0)
        return;
    Shape grain = views.front().grain();
    for (const View& view : views)
        std::ranges::transform(view.grain(), grain, grain.begin(),
                               [](Index a, Index b) { return std::max(a, b); });
    const BlockGrid blocks(views.front().shape(), blockShapeFor(views.front().shape(), grain, blockElements));
    context.sequentialFor(ceilDivide(blocks.count(), batch), [&](Index number) {
        std::vector<decltype(look(blocks[0]))> results(std::min(batch, blocks.count() - number * batch));
        context.parallelFor(std::ssize(results),
                            [&](Index i) { results[i] = look(blocks[number * batch + i]); });
        std::ranges::for_each(results, merge);
        if (onProgress)
            onProgress();
    });
}

} // namespace tensorscope
