#include "engine/eval/node.h"

#include "engine/eval/buffer.h"
#include "engine/kernels/copy.h"

#include <algorithm>

namespace tensorscope {

Key View::key() const {
    return Key::digest(node->key(), layout);
}

Shape View::grain() const {
    const Shape pitches = rowMajorStrides(node->shape());
    Shape result(rank(), 1);
    for (Index axis = 0; axis < rank(); ++axis) {
        const Index stride = std::abs(layout.strides[axis]);
        if (stride == 0)
            continue;
        const auto along =
            std::ranges::find_if(pitches, [&](Index pitch) { return pitch <= stride; }) - pitches.begin();
        result[axis] = std::max<Index>(node->grain()[along] * pitches[along] / stride, 1);
    }
    return result;
}

Node::Node(DType dtype, Shape shape, const Key& identity, std::vector<View> inputs)
    : dtype_(dtype), shape_(shape.empty() ? Shape{1} : std::move(shape)), size_(elementCount(shape_)),
      key_(Key::digest(identity, dtype, shape_)), inputs_(std::move(inputs)), grain_(shape_.size(), 1) {
    for (const View& input : inputs_) {
        key_ = Key::digest(key_, input.node->key(), input.layout);
        work_ += input.node->work();
    }
}

Node::Serial Node::nextSerial() {
    static std::atomic<Serial> next = 0;
    return next++;
}

Node::~Node() {
    // Released in a loop, because a long workbook's chain of nodes would overflow the stack.
    while (!inputs_.empty()) {
        const NodePtr input = std::move(inputs_.back().node);
        inputs_.pop_back();
        if (input.use_count() == 1) {
            inputs_.append_range(input->inputs_);
            input->inputs_.clear();
        }
    }
}

void Node::read(const Region& region, Context& context) const {
    GatherList list;
    region.simplified().forEachElement([&](Index offset, std::byte* target) { list.add(offset, target); });
    list.fill(*this, context);
}

void Node::setGrain(Shape grain) {
    grain.resize(shape_.size(), 1);
    grain_ = std::move(grain);
}

void Node::inheritGrain() {
    for (const View& input : inputs_)
        std::ranges::transform(input.grain(), grain_, grain_.begin(),
                               [](Index a, Index b) { return std::max(a, b); });
}

void Node::readInBoxes(const Region& region, const Shape& boxShape, Context& context,
                       const std::function<void(const Box&)>& readBox) const {
    constexpr Index smallestUsefulBox = 32;
    const auto boxes = splitIntoBoxes(region.simplified(), boxShape, 4 + region.size() / smallestUsefulBox);
    if (!boxes) {
        Node::read(region, context);
        return;
    }
    for (const Box& box : *boxes)
        readBox(box);
}

void GatherList::fill(const Node& source, Context& context) const {
    if (offsets_.empty())
        return;
    Buffer values(std::ssize(offsets_) * itemSize(source.dtype()));
    source.gather(offsets_, values.data(), context);
    scatterElements(values.data(), targets_, itemSize(source.dtype()));
}

} // namespace tensorscope
