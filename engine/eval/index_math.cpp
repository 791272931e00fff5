#include "engine/eval/index_math.h"

#include "engine/eval/elementwise.h"
#include "engine/eval/rearrange.h"
#include "engine/eval/sources.h"
#include "engine/kernels/loops.h"

#include <algorithm>

namespace tensorscope {
namespace {

View constant(Index value) {
    return inMemory(Scalar::ofInteger(DType::Int64, value));
}

template <class Function>
View combine(std::string_view name, const View& a, const View& b) {
    return applyKernel({name, DType::Int64, binaryLoop<Function, Index>}, {a, b});
}

View scaled(const View& indices, Index factor) {
    return factor == 1 ? indices : combine<std::multiplies<Index>>("multiply", indices, constant(factor));
}

} // namespace

View ramp(Index count) {
    return generated(DType::Int64, {count}, Key::digest("ramp"),
                     [](Index first, Index step, Index length, std::byte* out) {
                         for (Index i = 0; i < length; ++i)
                             reinterpret_cast<Index*>(out)[i] = first + i * step;
                     });
}

View indexVector(const std::vector<Index>& values) {
    const auto buffer = allocate(std::ssize(values) * itemSize(DType::Int64));
    std::ranges::copy(values, buffer->as<Index>().begin());
    return inMemory(DType::Int64, {std::ssize(values)}, buffer);
}

View offsetsOf(const Layout& layout) {
    // The layout over a storage that holds its own offsets.
    Index last = layout.offset;
    for (Index axis = 0; axis < layout.rank(); ++axis)
        last += std::max<Index>((layout.shape[axis] - 1) * layout.strides[axis], 0);
    return ramp(last + 1).with(layout);
}

View plusScaled(const View& base, const View& indices, Index factor) {
    return combine<std::plus<Index>>("add", base, scaled(indices, factor));
}

View quotient(const View& indices, Index divisor) {
    return divisor <= 1 ? indices
                        : combine<std::divides<Index>>("index quotient", indices, constant(divisor));
}

View coordinateAlong(const View& positions, const Shape& shape, Index axis) {
    const View outer = quotient(positions, rowMajorStrides(shape)[axis]);
    return axis == 0 ? outer
                     : combine<std::modulus<Index>>("index remainder", outer,
                                                    constant(std::max<Index>(shape[axis], 1)));
}

View takeFlat(const View& view, const View& positions) {
    return gathered(rowMajorCopy(view).node, positions);
}

View taken(const View& view, const View& positions, Index axis) {
    Layout others = view.layout.selected(axis, 0);
    Layout picks = positions.layout;
    for (Index i = 0; i < positions.rank(); ++i)
        others = others.withNewAxis(axis);
    for (Index i = axis + 1; i < view.rank(); ++i)
        picks = picks.withNewAxis(picks.rank());
    return gathered(view.with(others), scaled(positions.with(picks), view.layout.strides[axis]));
}

View takenAlong(const View& view, const View& positions, Index axis) {
    return gathered(view.with(view.layout.sliced(axis, 0, 1)), scaled(positions, view.layout.strides[axis]));
}

} // namespace tensorscope
