// The order in memory that NumPy gives the axes of a result. It decides whether a later reshape is a view.
#pragma once

#include "engine/ops/op.h"

namespace tensorscope {

/// A gapless copy with `order` from slowest to fastest; row-major in a family that keeps no order.
View inAxisOrder(const FamilyRules& rules, const View& view, const Axes& order);

inline View inAxisOrder(const Call& call, const View& view, const Axes& order) {
    return inAxisOrder(call.rules(), view, order);
}

/// Column-major if the layout is that and not also row-major; else row-major.
Axes rowOrColumnMajor(const Layout& layout);

/// Of `tril` and `triu`, which pick from the matrices by a row-major mask.
Axes triangleOrder(const Layout& matrices);

/// What is left of `order` without those axes, numbered anew.
Axes orderWithout(const Axes& order, const Axes& dropped);

/// Without its last two axes.
Layout batchOf(const Layout& matrices);

/// For the stacks of matrices or vectors that a function of linear algebra gives, whose first axes are those
/// of `batches`.
Axes batchOrder(const std::vector<Layout>& batches, Index rank);

} // namespace tensorscope
