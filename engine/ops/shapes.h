#pragma once

#include "engine/values/tensor.h"

namespace tensorscope {

/// A view where strides allow it, else a row-major copy. The sizes must agree.
Tensor reshapedTensor(const Tensor& tensor, const Shape& shape);

/// einops' rearrange, in steps that any library has: reshape, transpose, reshape.
struct Rearrangement {
    Shape split;
    Axes order;
    Shape merged;

    /// `sizes` gives the lengths of axes that the pattern alone does not determine.
    Rearrangement(const Shape& shape, std::string_view pattern,
                  const std::vector<std::pair<std::string, Index>>& sizes);
};

} // namespace tensorscope
