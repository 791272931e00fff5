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
/// `view[rows]`, for a vector of rows that are all in range.
View takeRows(const View& view, const View& rows);

} // namespace tensorscope
