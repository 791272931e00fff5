#pragma once

#include "engine/values/value.h"

namespace tensorscope {

// Counter-based: an element depends only on the seed, the draw's number and its own position.
// Each call is one draw, and gives float64.

/// In [0, 1).
View drawUniform(const Shape& shape, RandomState& state);
View drawStandardNormal(const Shape& shape, RandomState& state);

} // namespace tensorscope
