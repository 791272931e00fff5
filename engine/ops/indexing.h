#pragma once

// NumPy's indexing: integers, slices, None and ... give views; arrays and masks give copies.

#include "engine/values/value.h"

namespace tensorscope {

Tensor indexed(const Tensor& tensor, const Value& key, Context& context);

/// `tensor[key] = value`. The value is read as it is before the assignment.
void assign(const Tensor& tensor, const Value& key, const Value& value, Context& context);

/// The positions that a slice picks from `length` of them.
struct SliceRange {
    Index start, count, step;
};
SliceRange resolve(const Slice& slice, Index length);

/// Integer positions along an axis as int64, with negative ones wrapped. Reads them now, and
/// throws for one that is out of range.
View checkedPositions(const View& positions, const Shape& shape, Index axis, Context& context);

} // namespace tensorscope
