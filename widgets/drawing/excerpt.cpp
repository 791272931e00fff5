#include "widgets/drawing/excerpt.h"

#include "engine/eval/evaluate.h"
#include "engine/tensor/number_text.h"
#include "widgets/common/labels.h"

#include <algorithm>

namespace tensorscope {

Window Window::whole(const Shape& shape) {
    return {shape, Shape(shape.size(), 0), shape};
}

Window Window::fitting(const Shape& shape) {
    constexpr Index mostCells = 192;
    constexpr Index longestWholeSide = 16;
    constexpr Index side = 8;
    constexpr Index mostFacets = 4;
    Window window = whole(shape);
    if (window.size() <= mostCells &&
        std::ranges::all_of(shape, [](Index n) { return n <= longestWholeSide; }))
        return window;
    for (Index axis = std::ssize(shape) - 1, cells = 1; axis >= 0;
         cells *= std::max<Index>(window.extent[axis--], 1))
        window.extent[axis] = std::min({shape[axis], axis + 2 >= std::ssize(shape) ? side : mostFacets,
                                        std::max<Index>(mostCells * 2 / 3 / cells, 1)});
    return window;
}

bool Window::holds(const Shape& coordinates) const {
    for (std::size_t axis = 0; axis < shape.size(); ++axis)
        if (coordinates[axis] < origin[axis] || coordinates[axis] >= origin[axis] + extent[axis])
            return false;
    return true;
}

Shape Window::coordinates(Index number) const {
    Shape place = unravel(number, extent);
    std::ranges::transform(place, origin, place.begin(), std::plus{});
    return place;
}

void Window::reveal(const Shape& coordinates) {
    for (std::size_t axis = 0; axis < shape.size() && extent[axis] > 0; ++axis) {
        const Index at = coordinates[axis];
        const Index nearest = std::clamp(origin[axis], at - extent[axis] + 1, at);
        origin[axis] =
            std::clamp<Index>(std::abs(nearest - origin[axis]) > 1 ? at - extent[axis] / 4 : nearest, 0,
                              shape[axis] - extent[axis]);
    }
}

QString Window::slices() const {
    QStringList parts;
    for (std::size_t axis = 0; axis < shape.size(); ++axis)
        parts << (extent[axis] == shape[axis]
                      ? ":"
                      : QString("%1:%2").arg(origin[axis]).arg(origin[axis] + extent[axis]));
    return isWhole() ? QString() : "[" + parts.join(", ") + "]";
}

Excerpt Excerpt::read(const View& view, const Window& window, Context& context) {
    Excerpt excerpt{window};
    const Elements elements = compute(view.with(view.layout.window(window.origin, window.extent)), context);
    for (Index i = 0; i < elements.size(); ++i)
        excerpt.texts << qt(briefText(excerpt.values.emplace_back(elements[i])));
    return excerpt;
}

Index positionOf(const Shape& coordinates, const Shape& shape) {
    return Layout::rowMajor(shape).offsetAt(coordinates);
}

} // namespace tensorscope
