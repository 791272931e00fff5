#pragma once

// Pieces that several families of ops are built from. Axes are already in range.

#include "engine/eval/index_math.h"
#include "engine/ops/elementwise_op.h"
#include "engine/values/promotion.h"

namespace tensorscope {

/// `condition ? a : b`, with broadcasting; `a` and `b` have one dtype.
View selected(const View& condition, const View& a, const View& b);

/// 0, 1, … along one axis of `shape`, broadcast over the others.
View positionsAlong(const Shape& shape, Index axis);

enum class PadMode : std::uint8_t { Constant, Edge, Reflect, Symmetric, Wrap };
View padded(const View& view, Index axis, Index before, Index after, PadMode mode, const Value& fill = 0);

/// Shortens `axis` to the positions where a window fits, and adds the window as the last axis.
Layout windowed(const Layout& layout, Index axis, Index size, Index step = 1, Index dilation = 1);

/// Drops both axes and adds the diagonal as the last.
Layout diagonalOf(const Layout& layout, Index axis1, Index axis2, Index offset = 0);

// Elementwise ops by name, with NumPy's promotion.
inline View applyOp(std::string_view op, const View& a) {
    return elementwise(op, {operand(a)});
}
inline View applyOp(std::string_view op, const View& a, const Value& b) {
    return elementwise(op, {operand(a), b});
}
inline View applyOp(std::string_view op, const View& a, const View& b) {
    return applyOp(op, a, operand(b));
}

/// The dtype of an average or a decomposition of `input`.
inline DType floatResultType(DType input, Family family) {
    return isInexact(input) ? input : defaultDType(Kind::Float, family);
}

inline DType doubleType(DType dtype) {
    return kindOf(dtype) == Kind::Complex ? DType::Complex128 : DType::Float64;
}

inline View flattened(const View& view) {
    return reshaped(view, {view.size()});
}

} // namespace tensorscope
