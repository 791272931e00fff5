#pragma once

#include "engine/explain/axis_label.h"
#include "widgets/drawing/excerpt.h"
#include "widgets/drawing/scene.h"

namespace tensorscope {

/// One or more equal steps along an axis, through a storage. Places count its elements.
struct Hop {
    Index from;
    Index count;
    Index stride;
    QColor color;
};

/// A flat storage, in lines of equal length. A long one shows only some of its lines.
struct StorageStrip {
    /// Each is a window on the storage as a vector, in order.
    const std::vector<Excerpt>& lines;
    Index itemBytes;
    int part;
    std::function<CellStyle(Index offset)> style;
    std::vector<Hop> hops;

    Scene draw() const;
};

} // namespace tensorscope
