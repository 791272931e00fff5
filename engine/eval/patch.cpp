#include "engine/eval/patch.h"

#include "engine/eval/derivation.h"
#include "engine/eval/elementwise.h"
#include "engine/eval/tiled_node.h"

#include <algorithm>

namespace tensorscope {
namespace {

/// A simplified region seen as a function from a storage offset to its output distance.
class Locator {
public:
    explicit Locator(Region region) : region_(std::move(region)), last_(region_.offset) {
        for (auto axis = region_.axes.rbegin(); axis != region_.axes.rend(); ++axis) {
            nested_ = nested_ && (axis->extent == 1 || axis->stride > last_ - region_.offset);
            last_ += (axis->extent - 1) * axis->stride;
        }
    }

    const Region& region() const { return region_; }
    /// Whether each stride jumps over all faster axes, which `find` relies on.
    bool isNested() const { return nested_; }
    bool mayOverlap(const Locator& other) const {
        return region_.offset <= other.last_ && other.region_.offset <= last_;
    }

    std::optional<Index> find(Index offset) const {
        if (offset < region_.offset || offset > last_)
            return std::nullopt;
        Index rest = offset - region_.offset;
        Index distance = 0;
        for (const Region::Axis& axis : region_.axes) {
            if (rest == 0)
                break;
            const Index position = rest / axis.stride;
            if (position >= axis.extent)
                return std::nullopt;
            rest -= position * axis.stride;
            distance += position * axis.outStride;
        }
        return rest == 0 ? std::optional(distance) : std::nullopt;
    }

private:
    Region region_;
    Index last_;
    bool nested_ = true;
};

/// Its inputs are the old version and the new values.
class Overlay : public Node {
public:
    void read(const Region& region, Context& context) const override {
        inputs()[0].node->read(region, context);
        GatherList replaced;
        listReplaced(Locator(region.simplified()), replaced);
        replaced.fill(*inputs()[1].node, context);
    }

    void gather(std::span<const Index> offsets, std::byte* out, Context& context) const override {
        GatherList kept;
        GatherList replaced;
        for (const Index offset : offsets) {
            const std::optional<Index> value = valueOffset(offset);
            (value ? replaced : kept).add(value.value_or(offset), out);
            out += itemSize(dtype());
        }
        kept.fill(*inputs()[0].node, context);
        replaced.fill(*inputs()[1].node, context);
    }

    Derivation derive(const Box& box, Context& context) const override {
        if (!isOneElement(box))
            return Node::derive(box, context);
        const View old = within(box, inputs()[0]);
        const std::optional<Index> value = valueOffset(old.layout.offset);
        return {Derivation::Form::Copy, {}, {value ? inputs()[1].with({*value, {}, {}}) : old}};
    }

protected:
    Overlay(const NodePtr& old, const View& values, const Key& identity)
        : Node(old->dtype(), old->shape(), identity, {{old, Layout::rowMajor(old->shape())}, values}) {
        setGrain(old->grain());
        constexpr Index breaksFusion = 16;
        setWork(work() + breaksFusion);
    }

    /// Where in the values' storage the element at `offset` comes from, if it is replaced.
    virtual std::optional<Index> valueOffset(Index offset) const = 0;

    virtual void listReplaced(const Locator& wanted, GatherList& list) const {
        wanted.region().forEachElement([&](Index offset, std::byte* target) {
            if (const std::optional<Index> value = valueOffset(offset))
                list.add(*value, target);
        });
    }
};

class StridedPatch final : public Overlay {
public:
    StridedPatch(const NodePtr& old, const Layout& target, const View& values)
        : Overlay(old, values, Key::digest("patch", target)), targetLayout_(target),
          target_(Region::covering(target, nullptr, values.layout.strides, 1).simplified()) {}

private:
    std::optional<Index> valueOffset(Index offset) const override {
        const std::optional<Index> distance = target_.find(offset);
        return distance ? std::optional(inputs()[1].layout.offset + *distance) : std::nullopt;
    }

    void listReplaced(const Locator& wanted, GatherList& list) const override {
        if (!wanted.mayOverlap(target_))
            return;
        if (!wanted.isNested() || wanted.region().size() <= targetLayout_.size()) {
            Overlay::listReplaced(wanted, list);
            return;
        }
        for (Index i = 0, count = targetLayout_.size(); i < count; ++i)
            if (const std::optional<Index> distance = wanted.find(targetLayout_.offsetOf(i)))
                list.add(inputs()[1].layout.offsetOf(i), wanted.region().out + *distance);
    }

    Layout targetLayout_; // has no negative stride, so simplifying it keeps its first element first
    Locator target_;
};

/// A target that is a box, once the storage is seen in the right shape. Nothing is read twice.
class BoxPatch final : public Overlay {
public:
    struct Frame {
        Shape shape;
        Shape origin;
        Shape extent;
        /// The values, in the frame's coordinates.
        Layout values;
    };

    /// Nothing unless each of the target's strides is a multiple of the next smaller one.
    static std::optional<Frame> frameFor(Index storageSize, const Layout& target, const Layout& values) {
        std::vector<Region::Axis> axes =
            Region::covering(target, nullptr, values.strides, 1).simplified().axes;
        if (axes.back().stride == 0)
            axes.pop_back();
        if (axes.empty() || axes.back().stride != 1)
            axes.push_back({1, 1, 0});
        Frame frame;
        for (Index pitch = ceilDivide(storageSize, axes.front().stride) * axes.front().stride;
             const auto [extent, stride, valueStride] : axes) {
            if (pitch % stride != 0 || target.offset % pitch / stride + extent > pitch / stride)
                return std::nullopt;
            frame.shape.push_back(pitch / stride);
            frame.origin.push_back(target.offset % pitch / stride);
            frame.extent.push_back(extent);
            frame.values.strides.push_back(valueStride);
            pitch = stride;
        }
        frame.values.shape = frame.shape;
        frame.values.offset = values.offset - frame.values.offsetAt(frame.origin);
        return frame;
    }

    BoxPatch(const View& target, const View& values, Frame frame)
        : Overlay(target.node, values, Key::digest("patch", target.layout)), frame_(std::move(frame)),
          old_(Layout::rowMajor(frame_.shape)) {}

    void read(const Region& region, Context& context) const override {
        readInBoxes(region, frame_.shape, context, [&](const Box& box) { readBox(box, 0, context); });
    }

private:
    bool covers(Index axis, Index coordinate) const {
        return coordinate >= frame_.origin[axis] && coordinate < frame_.origin[axis] + frame_.extent[axis];
    }

    /// The box lies inside the target along all axes before `axis`.
    void readBox(const Box& box, Index axis, Context& context) const {
        if (axis == old_.rank()) {
            inputs()[1].node->read(box.over(frame_.values), context);
            return;
        }
        const Index begin = frame_.origin[axis];
        box.cut(
            axis,
            [&](Index at) {
                return at < begin         ? begin
                       : covers(axis, at) ? begin + frame_.extent[axis]
                                          : frame_.shape[axis];
            },
            [&](const Box& piece) {
                if (covers(axis, piece.origin[axis]))
                    readBox(piece, axis + 1, context);
                else
                    inputs()[0].node->read(piece.over(old_), context);
            });
    }

    std::optional<Index> valueOffset(Index offset) const override {
        for (Index axis = 0; axis < old_.rank(); ++axis)
            if (!covers(axis, offset / old_.strides[axis] % frame_.shape[axis]))
                return std::nullopt;
        return frame_.values.offsetOf(offset);
    }

    Frame frame_;
    Layout old_;
};

class ScatteredPatch final : public Overlay {
public:
    ScatteredPatch(const NodePtr& old, const BufferPtr& offsets, const View& values)
        : Overlay(old, values, Key::ofBytes(offsets->data(), offsets->size())), writes_(2 * offsets->size()) {
        const std::span<Write> writes = writes_.as<Write>();
        for (Index i = 0; i < std::ssize(writes); ++i)
            writes[i] = {offsets->as<Index>()[i], i};
        std::ranges::stable_sort(writes, {}, &Write::offset);
    }

private:
    struct Write {
        Index offset;
        Index position;
    };

    std::optional<Index> valueOffset(Index offset) const override {
        const std::span<const Write> writes = writes_.as<Write>();
        const auto after = std::ranges::upper_bound(writes, offset, {}, &Write::offset);
        if (after == writes.begin() || after[-1].offset != offset)
            return std::nullopt;
        return inputs()[1].layout.offsetOf(after[-1].position);
    }

    Buffer writes_;
};

} // namespace

NodePtr patched(const View& target, const View& values) {
    if (target.size() == 0)
        return target.node;
    Layout into = target.layout;
    Layout from = values.layout;
    for (Index axis = 0; axis < into.rank(); ++axis) {
        if (const Index extent = into.shape[axis]; into.strides[axis] < 0) {
            into = into.sliced(axis, extent - 1, extent, -1);
            from = from.sliced(axis, extent - 1, extent, -1);
        }
    }
    if (target.size() == target.node->size())
        return copyOf(values.with(from), values.dtype(), into.memoryOrder()).node;
    if (std::optional<BoxPatch::Frame> frame = BoxPatch::frameFor(target.node->size(), into, from))
        return viewOf(std::make_shared<BoxPatch>(target.with(into), values.with(from), std::move(*frame)), {})
            .node;
    return viewOf(std::make_shared<StridedPatch>(target.node, into, values.with(from)), {}).node;
}

NodePtr patchedAt(const NodePtr& storage, const BufferPtr& offsets, const View& values) {
    return viewOf(std::make_shared<ScatteredPatch>(storage, offsets, values), {}).node;
}

} // namespace tensorscope
