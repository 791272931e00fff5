#pragma once

#include "engine/eval/node.h"

namespace tensorscope {

/// Turns one row of `length` elements into one row of the result, which starts as zeros.
using RowKernel = std::function<void(const std::byte* row, Index length, std::byte* out, Context& context)>;

/// Applies a kernel to each row along the last axis. Only the rows that are asked for are computed.
View mapRows(const View& input, DType dtype, Index resultLength, const Key& identity, RowKernel kernel);

/// The view with that axis moved to the end, and moved back from there.
View axisLast(const View& view, Index axis);
View lastAxisTo(const View& view, Index axis);

} // namespace tensorscope
