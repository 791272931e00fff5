#pragma once

// Kernels that work along the last axis. NaN sorts last, and equal elements keep their order.

#include "engine/eval/node.h"

namespace tensorscope {

View sortedRows(const View& view);
/// int64 positions.
View sortingOrder(const View& view, bool descending = false);
/// Running sums or products. Floats accumulate in float64, and integers in their own dtype.
View accumulatedRows(const View& view, bool product);

} // namespace tensorscope
