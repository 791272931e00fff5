#include "engine/ops/building_blocks.h"

#include "engine/eval/index_math.h"
#include "engine/eval/rearrange.h"
#include "engine/eval/sources.h"
#include "engine/kernels/casts.h"
#include "engine/values/conversion.h"

#include <algorithm>

namespace tensorscope {
namespace {

/// The position inside `length` that a position outside it repeats.
Index foldedBack(Index position, Index length, PadMode mode) {
    if (mode == PadMode::Edge || length == 1)
        return std::clamp<Index>(position, 0, length - 1);
    const Index period = mode == PadMode::Wrap      ? length
                         : mode == PadMode::Reflect ? 2 * length - 2
                                                    : 2 * length;
    const Index place = (position % period + period) % period;
    return place < length ? place : period - place - (mode == PadMode::Symmetric ? 1 : 0);
}

} // namespace

View selected(const View& condition, const View& a, const View& b) {
    return applyKernel({"where", a.dtype(), selectionLoop(a.dtype()), "a ? b : c", Meaning::Selection},
                       {castTo(condition, DType::Bool), a, b});
}

View positionsAlong(const Shape& shape, Index axis) {
    Layout layout{0, shape, Shape(shape.size(), 0)};
    layout.strides[axis] = 1;
    return ramp(shape[axis]).with(layout);
}

View padded(const View& view, Index axis, Index before, Index after, PadMode mode, const Value& fill) {
    const Index length = view.shape()[axis];
    if (before < 0 || after < 0)
        throw Error("padding must not be negative");
    if (before + after == 0)
        return view;
    if (length == 0 && mode != PadMode::Constant)
        throw Error("axis {} of shape {} is empty, so it has nothing to repeat", axis, view.shape());
    const auto border = [&](Index start, Index count) {
        Shape shape = view.shape();
        shape[axis] = count;
        if (mode == PadMode::Constant)
            return filled(shape, toScalar(fill, view.dtype()));
        const View positions = generated(DType::Int64, {count}, Key::digest("pad", start, length, mode),
                                         [=](Index first, Index step, Index n, std::byte* out) {
                                             for (Index i = 0; i < n; ++i)
                                                 reinterpret_cast<Index*>(out)[i] =
                                                     foldedBack(start + first + i * step, length, mode);
                                         });
        return taken(view, positions, axis);
    };
    return concatenated({border(-before, before), view, border(length, after)}, axis);
}

Layout windowed(const Layout& layout, Index axis, Index size, Index step, Index dilation) {
    if (size < 0 || step < 1 || dilation < 1)
        throw Error("a window's size must not be negative, and its stride and dilation must be at least 1");
    const BigInt span = BigInt{size - 1} * dilation + 1;
    if (span > layout.shape[axis])
        throw Error("a window of {} does not fit axis {} of shape {}", integerText(span), axis, layout.shape);
    Layout result = layout.sliced(axis, 0, (layout.shape[axis] - static_cast<Index>(span)) / step + 1, step);
    result.shape.push_back(size);
    result.strides.push_back(layout.strides[axis] * dilation);
    elementCount(result.shape);
    return result;
}

Layout diagonalOf(const Layout& layout, Index axis1, Index axis2, Index offset) {
    if (axis1 == axis2)
        throw Error("a diagonal needs two different axes, not axis {} twice", axis1);
    const Index row = std::max<Index>(-offset, 0);
    const Index column = std::max<Index>(offset, 0);
    const Index length =
        std::max<Index>(std::min(layout.shape[axis1] - row, layout.shape[axis2] - column), 0);
    Layout result = layout.sliced(axis1, row, length)
                        .sliced(axis2, column, length)
                        .selected(std::max(axis1, axis2), 0)
                        .selected(std::min(axis1, axis2), 0);
    result.shape.push_back(length);
    result.strides.push_back(layout.strides[axis1] + layout.strides[axis2]);
    return result;
}

} // namespace tensorscope
