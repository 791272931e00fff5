#pragma once

#include "engine/eval/node.h"
#include "engine/kernels/reducer.h"

namespace tensorscope {

/// Reduces `axes` away, streaming in bounded memory. The order of operations depends only on the
/// input's layout, never on threads or on the part of the result that is asked for.
View reduced(const View& input, const Axes& axes, const Reducer& reducer);

/// What a node that `reduced` made does.
struct Folding {
    const Reducer& reducer;
    /// With the kept axes first.
    View input;
    Index keptRank;
};
std::optional<Folding> foldingOf(const Node& node);

} // namespace tensorscope
