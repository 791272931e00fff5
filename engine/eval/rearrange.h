#pragma once

// Views whose elements are picked from other views, unchanged.

#include "engine/eval/node.h"

namespace tensorscope {

/// Parts of one dtype whose shapes differ only along `axis`.
View concatenated(const std::vector<View>& parts, Index axis);

/// The elements of `source` at the int64 `offsets`, in their shape.
View gathered(const NodePtr& source, const View& offsets);

} // namespace tensorscope
