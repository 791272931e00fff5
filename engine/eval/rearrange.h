#pragma once

// Views whose elements are picked from other views, unchanged.

#include "engine/eval/node.h"

namespace tensorscope {

/// Parts of one dtype whose shapes differ only along `axis`.
View concatenated(const std::vector<View>& parts, Index axis);

/// The elements of `source`, each moved through its storage by the int64 `shifts`; the two broadcast
/// together. Along axes where the shift stays the same, elements are read in runs.
View gathered(const View& source, const View& shifts);

inline View gathered(const NodePtr& source, const View& offsets) {
    return gathered(View{source, {}}, offsets);
}

} // namespace tensorscope
