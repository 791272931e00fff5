#pragma once

#include "engine/eval/node.h"

#include <QString>

namespace tensorscope {

/// The two-dimensional slice of a tensor that is on screen.
struct Plane {
    QString name;
    View whole;
    /// Where the slice lies along the other axes.
    Shape position;
    /// Negative where the tensor has too few axes.
    Index rowAxis = -1;
    Index columnAxis = -1;

    /// The last two axes; a long vector stands upright.
    static Plane of(const QString& name, const View& view);

    /// Always of rank 2.
    View view() const;
    Shape coordinates(Index row, Index column) const;
    /// "x[0, 2, 1]"
    QString elementName(Index row, Index column) const;
};

} // namespace tensorscope
