#include "engine/eval/fused_program.h"

#include "engine/eval/block_grid.h"
#include "engine/eval/buffer.h"
#include "engine/eval/derivation.h"
#include "engine/kernels/copy.h"

#include <algorithm>
#include <cstring>
#include <unordered_map>

namespace tensorscope {
namespace {

/// Elements per pass through the program: a few strips of this length fit the fastest cache.
constexpr Index stripElements = 2048;
constexpr Index mostOperands = 3;

/// Where `inner`, a layout over the storage's shape, puts the elements that `outer` picks from
/// that storage. Nothing if strides cannot express it.
std::optional<Layout> compose(const Layout& outer, const Layout& inner) {
    if (inner.isRowMajor())
        return Layout{inner.offset + outer.offset, outer.shape, outer.strides};
    const Shape pitches = rowMajorStrides(inner.shape);
    const Shape origin = unravel(outer.offset, inner.shape);
    Shape lowest = origin;
    Shape highest = origin;
    Layout result{inner.offsetAt(origin), outer.shape, Shape(outer.rank(), 0)};
    for (Index axis = 0; axis < outer.rank(); ++axis) {
        if (outer.shape[axis] == 1)
            continue;
        Index along = 0;
        while (outer.strides[axis] % pitches[along] != 0)
            ++along;
        const Index step = outer.strides[axis] / pitches[along];
        (step < 0 ? lowest : highest)[along] += step * (outer.shape[axis] - 1);
        if (lowest[along] < 0 || highest[along] >= inner.shape[along])
            return std::nullopt;
        result.strides[axis] = step * inner.strides[along];
    }
    return result;
}

} // namespace

class FusedProgram {
public:
    explicit FusedProgram(const ElementwiseNode& root)
        : shape_(root.shape()), itemSize_(itemSize(root.dtype())) {
        std::unordered_map<Key, Index, Key::Hash> known;
        result_ = emit(root, root.inputs(), known);
        mergeAxes();
        assignSlots();
    }

    /// The storage's shape, with axes merged wherever every leaf allows it.
    const Shape& shape() const { return shape_; }

    void read(const Box& box, Context& context) const;
    void gather(std::span<const Index> offsets, std::byte* out, Context& context) const;

private:
    /// Either a leaf, which is read from another node, or a loop over earlier values.
    struct Value {
        const Node* leaf = nullptr;
        Layout layout;
        Loop loop = nullptr;
        std::vector<Index> operands;
        Index itemSize = 0;
        Index slot = 0;

        bool isConstant() const {
            return leaf != nullptr && std::ranges::all_of(layout.strides, [](Index s) { return s == 0; });
        }
    };

    Index emit(const ElementwiseNode& node, const std::vector<View>& inputs,
               std::unordered_map<Key, Index, Key::Hash>& known);
    Index emit(const View& view, std::unordered_map<Key, Index, Key::Hash>& known);
    void mergeAxes();
    void assignSlots();

    /// One pass. `load(number, slot)` gives a leaf's elements; the result may be written to `out`.
    template <class Load>
    const std::byte* run(Index count, Buffer& slots, std::vector<const std::byte*>& data, std::byte* out,
                         const Load& load) const {
        for (Index number = 0; number < std::ssize(values_); ++number) {
            const Value& value = values_[number];
            std::byte* slot = slots.data() + value.slot * (slots.size() / slotCount_);
            if (value.leaf != nullptr) {
                data[number] = load(number, slot);
                continue;
            }
            std::array<const std::byte*, mostOperands> operands{};
            std::ranges::transform(value.operands, operands.begin(),
                                   [&](Index operand) { return data[operand]; });
            std::byte* target = number == result_ && out != nullptr ? out : slot;
            value.loop(operands.data(), target, count);
            data[number] = target;
        }
        return data[result_];
    }

    Index slotBytes(Index count) const { return slotCount_ * ceilDivide(count * widestItem_, 64) * 64; }

    Shape shape_;
    Index itemSize_;
    std::vector<Value> values_;
    Index result_ = 0;
    Index slotCount_ = 0;
    Index widestItem_ = 1;
};

Index FusedProgram::emit(const ElementwiseNode& node, const std::vector<View>& inputs,
                         std::unordered_map<Key, Index, Key::Hash>& known) {
    Value value{.loop = node.loop(), .itemSize = itemSize(node.dtype())};
    for (const View& input : inputs)
        value.operands.push_back(emit(input, known));
    if (value.loop == nullptr)
        return value.operands.front();
    values_.push_back(std::move(value));
    return std::ssize(values_) - 1;
}

Index FusedProgram::emit(const View& view, std::unordered_map<Key, Index, Key::Hash>& known) {
    const Key key = view.key();
    if (const auto found = known.find(key); found != known.end())
        return found->second;
    Value leaf{.leaf = view.node.get(), .layout = view.layout, .itemSize = itemSize(view.dtype())};
    const auto* producer = dynamic_cast<const ElementwiseNode*>(view.node.get());
    if (producer != nullptr && !leaf.isConstant()) {
        std::vector<View> inputs;
        for (const View& input : producer->inputs())
            if (std::optional<Layout> layout = compose(view.layout, input.layout))
                inputs.push_back(input.with(std::move(*layout)));
        if (inputs.size() == producer->inputs().size())
            return known[key] = emit(*producer, inputs, known);
    }
    values_.push_back(std::move(leaf));
    return known[key] = std::ssize(values_) - 1;
}

void FusedProgram::mergeAxes() {
    for (Index inner = std::ssize(shape_) - 1; inner > 0; --inner) {
        const Index outer = inner - 1;
        const bool mergeable =
            shape_[outer] == 1 || shape_[inner] == 1 || std::ranges::all_of(values_, [&](const Value& value) {
                return value.leaf == nullptr ||
                       value.layout.strides[outer] == value.layout.strides[inner] * shape_[inner];
            });
        if (!mergeable)
            continue;
        const Index dropped = shape_[inner] == 1 ? inner : outer;
        shape_[outer] *= shape_[inner];
        shape_.erase(shape_.begin() + inner);
        for (Value& value : values_) {
            if (value.leaf != nullptr) {
                value.layout.strides.erase(value.layout.strides.begin() + dropped);
                value.layout.shape = shape_;
            }
        }
    }
}

void FusedProgram::assignSlots() {
    std::vector<Index> lastUse(values_.size(), 0);
    for (Index number = 0; number < std::ssize(values_); ++number)
        for (const Index operand : values_[number].operands)
            lastUse[operand] = number;
    std::vector<Index> vacant;
    for (Index number = 0; number < std::ssize(values_); ++number) {
        Value& value = values_[number];
        widestItem_ = std::max(widestItem_, value.itemSize);
        // A constant is filled once for all strips, so its slot is its own.
        if (vacant.empty() || value.isConstant())
            vacant.push_back(slotCount_++);
        value.slot = vacant.back();
        vacant.pop_back();
        for (const Index operand : value.operands) {
            if (lastUse[operand] == number && !values_[operand].isConstant()) {
                vacant.push_back(values_[operand].slot);
                lastUse[operand] = -1; // x * x names its operand twice
            }
        }
    }
}

void FusedProgram::read(const Box& unordered, Context& context) const {
    if (values_[result_].leaf != nullptr) {
        values_[result_].leaf->read(unordered.over(values_[result_].layout), context);
        return;
    }
    Box box = unordered;
    std::ranges::stable_sort(box.axes, std::greater{},
                             [](const Box::Axis& axis) { return std::abs(axis.outStride); });
    const Index rank = std::ssize(box.axes);
    Shape extent(rank);
    std::ranges::transform(box.axes, extent.begin(), &Box::Axis::extent);
    const Index count = elementCount(extent);

    // Leaves that do not run through memory in this order are first read for the whole box, in
    // one request, which lets them transpose or decompress in large pieces.
    std::vector<std::unique_ptr<Buffer>> staged;
    std::vector<const std::byte*> leafData(values_.size(), nullptr);
    for (std::size_t number = 0; number < values_.size(); ++number) {
        const Value& value = values_[number];
        if (value.leaf == nullptr || value.isConstant())
            continue;
        Region region = box.over(value.layout);
        bool inOrder = value.leaf->resident() != nullptr;
        for (Index axis = rank - 1, stride = 1; axis >= 0; stride *= extent[axis--]) {
            inOrder = inOrder && (extent[axis] == 1 || region.axes[axis].stride == stride);
            region.axes[axis].outStride = stride * value.itemSize;
        }
        if (inOrder) {
            leafData[number] = value.leaf->resident() + region.offset * value.itemSize;
            continue;
        }
        leafData[number] = region.out =
            staged.emplace_back(std::make_unique<Buffer>(count * value.itemSize))->data();
        value.leaf->read(region, context);
    }

    Region placed{0, std::vector<Region::Axis>(rank), box.out};
    bool direct = true;
    for (Index axis = rank - 1, stride = 1; axis >= 0; stride *= extent[axis--]) {
        placed.axes[axis] = {extent[axis], stride, box.axes[axis].outStride};
        direct = direct && (extent[axis] == 1 || box.axes[axis].outStride == stride * itemSize_);
    }
    Buffer unplaced(direct ? 0 : count * itemSize_);
    std::byte* out = direct ? box.out : unplaced.data();

    Buffer slots(slotBytes(std::min(count, stripElements)));
    std::vector<const std::byte*> data(values_.size());
    for (Index first = 0; first < count; first += stripElements) {
        const Index length = std::min(stripElements, count - first);
        run(length, slots, data, out + first * itemSize_,
            [&](Index number, std::byte* slot) -> const std::byte* {
                const Value& value = values_[number];
                if (leafData[number] != nullptr)
                    return leafData[number] + first * value.itemSize;
                if (first == 0)
                    value.leaf->read({value.layout.offset, {{length, 0, value.itemSize}}, slot}, context);
                return slot;
            });
    }
    if (!direct)
        copyRegion(out, placed, itemSize_);
}

void FusedProgram::gather(std::span<const Index> offsets, std::byte* out, Context& context) const {
    const Index count = std::ssize(offsets);
    Buffer slots(slotBytes(count));
    std::vector<const std::byte*> data(values_.size());
    std::vector<Index> leafOffsets(count);
    const std::byte* result = run(count, slots, data, out, [&](Index number, std::byte* slot) {
        const Value& value = values_[number];
        std::ranges::transform(offsets, leafOffsets.begin(),
                               [&](Index offset) { return value.layout.offsetOf(offset); });
        value.leaf->gather(leafOffsets, slot, context);
        return slot;
    });
    if (result != out)
        std::memcpy(out, result, count * itemSize_);
}

ElementwiseNode::ElementwiseNode(const Kernel& kernel, const std::vector<View>& operands)
    : Node(kernel.result, operands.front().shape(), Key::of(kernel.name), operands), name_(kernel.name),
      loop_(kernel.loop) {
    inheritGrain();
}

ElementwiseNode::~ElementwiseNode() = default;

Derivation ElementwiseNode::derive(const Box& box, Context&) const {
    Derivation derivation{Derivation::Form::Apply, name_};
    for (const View& input : inputs())
        derivation.terms.push_back(within(box, input));
    return derivation;
}

const FusedProgram& ElementwiseNode::program() const {
    std::call_once(fusing_, [this] { program_ = std::make_unique<FusedProgram>(*this); });
    return *program_;
}

void ElementwiseNode::read(const Region& region, Context& context) const {
    readInBoxes(region, program().shape(), context, [&](const Box& box) { program().read(box, context); });
}

void ElementwiseNode::gather(std::span<const Index> offsets, std::byte* out, Context& context) const {
    program().gather(offsets, out, context);
}

} // namespace tensorscope
