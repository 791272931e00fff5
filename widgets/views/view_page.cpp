#include "widgets/views/view_page.h"

namespace tensorscope {

AxisLabels Subject::axesOf(const Value& tensor, std::size_t atStep) const {
    return workspace ? workspace->axes.labelsOf(tensor, atStep) : plainLabels(tensor.shape().size());
}

std::optional<Producer> Subject::producer() const {
    return workspace ? history().producerOf(value, step) : std::nullopt;
}

} // namespace tensorscope
