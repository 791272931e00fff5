#pragma once

#include "widgets/picture/picture.h"
#include "widgets/picture/viewport.h"

class QPainter;

namespace tensorscope {

/// A picture with its axes, scale and marks. For lines, the viewport is one row along them.
struct PicturePainter {
    const Picture& picture;
    PictureStyle::Form form;
    const Plane& plane;
    const Viewport& viewport;
    std::optional<Plane::Place> chosen;

    /// Around the viewport's room.
    static QMarginsF margins(const Shape& extent, PictureStyle::Form form);
    void paint(QPainter& painter) const;
};

} // namespace tensorscope
