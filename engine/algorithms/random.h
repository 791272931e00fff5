#pragma once

#include "engine/values/value.h"

namespace tensorscope {

// Counter-based: an element depends only on the seed, the draw's number and its own position.
// Each call is one draw.

/// float64 in [0, 1), with no more bits than `dtype` has, so that converting never rounds up to 1.
View drawUniform(const Shape& shape, RandomState& state, DType dtype = DType::Float64);
View drawStandardNormal(const Shape& shape, RandomState& state);
/// A standard normal, given that it lies between the bounds.
View drawTruncatedNormal(const Shape& shape, double low, double high, RandomState& state);
/// int64 in [0, limit).
View drawBelow(const Shape& shape, Index limit, RandomState& state);
/// `count` distinct int64 in [0, limit), ascending. The cost follows `count`, not `limit`.
View drawSortedSubset(Index limit, Index count, RandomState& state);

} // namespace tensorscope
