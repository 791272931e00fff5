#include "engine/explain/copy_reason.h"

#include <algorithm>

namespace tensorscope {

std::optional<Message> whyCopied(const History& history, const Producer& producer) {
    const CallRecord& call = history.call(producer);
    const Op& op = call.op();
    const Tensor* input = call.arguments.empty() ? nullptr : call.arguments.front().as<Tensor>();
    const Tensor* result = call.result.as<Tensor>();
    if (op.teaching.axes != AxisRule::Reshaped || input == nullptr || result == nullptr ||
        input->storageId() == result->storageId())
        return std::nullopt;

    const std::optional<Span>& span = call.argumentSpans.front();
    const std::string name(span ? span->in(history.code(producer)) : "a");
    const bool byColumns = std::ranges::any_of(call.arguments, [](const Value& argument) {
        return argument.is<std::string>() && *argument.as<std::string>() == "F";
    });
    const Layout layout = byColumns ? input->layout().transposed() : input->layout();
    const Shape pitches = rowMajorStrides(layout.shape);
    const Shape wantedPitches = (byColumns ? result->layout().transposed() : result->layout()).strides;
    const auto shown = [&](Index axis) { return byColumns ? layout.rank() - 1 - axis : axis; };
    const Index size = itemSize(input->dtype());
    for (Index inner = layout.rank() - 1, outer = inner - 1; outer >= 0; --outer) {
        if (layout.shape[outer] == 1)
            continue;
        const bool merges = layout.shape[inner] > 1 && std::ranges::count(wantedPitches, pitches[outer]) == 0;
        if (const Index even = layout.shape[inner] * layout.strides[inner];
            merges && layout.strides[outer] != even)
            return Message(
                "This is a copy. Axes {} and {} of {} run together in the new shape, so a step along axis "
                "{} would have to be {} × {} = {} bytes, but it is {}. No strides can describe that.",
                shown(outer), shown(inner), name, shown(outer), layout.shape[inner],
                layout.strides[inner] * size, even * size, layout.strides[outer] * size);
        inner = outer;
    }
    return layout.isRowMajor()
               ? Message("This is a copy, because {} always copies.", op.name)
               : Message("This is a copy, because {} has gaps, and {} gives a tensor without.", name,
                         op.name);
}

} // namespace tensorscope
