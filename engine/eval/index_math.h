#pragma once

// Lazy arithmetic on int64 views, for working out which elements to pick.

#include "engine/eval/node.h"

namespace tensorscope {

/// 0, 1, … count - 1.
View ramp(Index count);
View indexVector(const std::vector<Index>& values);
/// The storage offset of each element of the layout, in its shape.
View offsetsOf(const Layout& layout);

/// `base + indices × factor`, with broadcasting.
View plusScaled(const View& base, const View& indices, Index factor);
View quotient(const View& indices, Index divisor);
/// The coordinate along `axis` of each row-major position in `shape`.
View coordinateAlong(const View& positions, const Shape& shape, Index axis);

/// The elements at those row-major positions.
View takeFlat(const View& view, const View& positions);
/// The elements at `positions`, which are in range, along one axis; their shape replaces that axis.
View taken(const View& view, const View& positions, Index axis);
/// As NumPy's take_along_axis, for positions that are in range.
View takenAlong(const View& view, const View& positions, Index axis);

} // namespace tensorscope
