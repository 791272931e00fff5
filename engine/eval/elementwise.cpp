#include "engine/eval/elementwise.h"

#include "engine/eval/fusion.h"
#include "engine/eval/tiled_node.h"
#include "engine/kernels/casts.h"

namespace tensorscope {
namespace {

View applyInOrder(const Kernel& kernel, std::vector<View> operands, const Axes& order) {
    const Shape shape = operands.front().shape();
    for (View& operand : operands)
        operand.layout = shape.empty() ? operand.layout.withNewAxis(0) : operand.layout.permuted(order);
    return viewOf(std::make_shared<ElementwiseNode>(kernel, operands), Layout::ordered(shape, order));
}

} // namespace

View applyKernel(const Kernel& kernel, std::vector<View> operands) {
    Shape shape = operands.front().shape();
    for (const View& operand : operands)
        shape = broadcastShapes(shape, operand.shape());
    std::vector<Layout> layouts;
    for (View& operand : operands) {
        operand.layout = operand.layout.broadcastTo(shape);
        layouts.push_back(operand.layout);
    }
    return applyInOrder(kernel, std::move(operands), commonMemoryOrder(layouts));
}

View castTo(const View& view, DType dtype) {
    if (view.dtype() == dtype)
        return view;
    // Broadcast axes stay broadcast, so that a conversion does not decide a later result's strides.
    const Layout distinct = withoutRepeats(view.layout);
    const View converted = copyOf(view.with(distinct), dtype, commonMemoryOrder({distinct}));
    return converted.with(converted.layout.broadcastTo(view.shape()));
}

View copyOf(const View& view, DType dtype, const Axes& order) {
    // Storages are immutable, so a copy of a whole one can share its node.
    if (dtype == view.dtype() && view.size() == view.node->size() && view.layout.permuted(order).isRowMajor())
        return view.with(Layout::ordered(view.shape(), order));
    return applyInOrder(
        {"cast", dtype, dtype == view.dtype() ? nullptr : castLoop(view.dtype(), dtype), "a", Meaning::Cast},
        {view}, order);
}

View rowMajorCopy(const View& view) {
    return copyOf(view, view.dtype(), identityAxes(view.rank()));
}

View distinctCopy(const View& view) {
    return applyInOrder({.name = "cast", .result = view.dtype(), .meaning = Meaning::Cast}, {view},
                        identityAxes(view.rank()));
}

View reshaped(const View& view, const Shape& shape) {
    if (std::optional<Layout> layout = view.layout.reshaped(shape))
        return view.with(std::move(*layout));
    return rowMajorCopy(view).with(Layout::rowMajor(shape));
}

} // namespace tensorscope
