#pragma once

#include "engine/eval/evaluate.h"

namespace tensorscope {

using WholeKernel = std::function<void(const std::vector<Elements>& inputs, Buffer& out, Context& context)>;

/// A row-major result that needs its inputs whole. It is computed once, when first read, within
/// the memory budget. `out` starts as zeros.
View computedWhole(DType dtype, const Shape& shape, const Key& identity, std::vector<View> inputs,
                   WholeKernel kernel);

/// The row-major positions of the elements that are not zero, as an int64 vector. Its length
/// depends on the values, so this streams through them now.
View nonzeroPositions(const View& view, Context& context);

} // namespace tensorscope
