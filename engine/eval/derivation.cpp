#include "engine/eval/derivation.h"

#include <algorithm>

namespace tensorscope {

View within(const Box& box, const View& view) {
    Layout layout{view.layout.offsetAt(box.origin), {}, {}};
    for (const Box::Axis& axis : box.axes) {
        if (axis.extent != 1) {
            layout.shape.push_back(axis.extent);
            layout.strides.push_back(axis.step * view.layout.strides[axis.along]);
        }
    }
    return view.with(std::move(layout));
}

View withinAlong(const Box& box, const View& view, const Shape& extents, const Shape& strides) {
    View part = within(box, view);
    part.layout.shape.append_range(extents);
    part.layout.strides.append_range(strides);
    return part;
}

bool isOneElement(const Box& box) {
    return std::ranges::all_of(box.axes, [](const Box::Axis& axis) { return axis.extent == 1; });
}

View wholeOf(const NodePtr& storage) {
    return {storage, Layout::rowMajor({storage->size()})};
}

Derivation Node::derive(const Box&, Context&) const {
    return {.terms = inputs_};
}

} // namespace tensorscope
