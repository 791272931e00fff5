#pragma once

#include "engine/eval/node.h"
#include "engine/kernels/meaning.h"

namespace tensorscope {

/// Turns one row of `length` elements into one row of the result, which starts as zeros.
using RowKernel = std::function<void(const std::byte* row, Index length, std::byte* out, Context& context)>;

/// What a RowKernel does, for explaining it.
struct RowFold {
    /// Empty if it has no short formula.
    std::string_view name = {};
    Meaning meaning = Meaning::Other;
    /// Whether each result comes only from the elements up to its own place.
    bool isRunning = false;
};

/// Applies a kernel to each row along the last axis. Only the rows that are asked for are computed.
View mapRows(const View& input, DType dtype, Index resultLength, const Key& identity, RowKernel kernel,
             RowFold fold = {});

/// The view with that axis moved to the end, and moved back from there.
View axisLast(const View& view, Index axis);
View lastAxisTo(const View& view, Index axis);

} // namespace tensorscope
