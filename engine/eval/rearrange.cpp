#include "engine/eval/rearrange.h"

#include "engine/eval/buffer.h"
#include "engine/eval/elementwise.h"
#include "engine/eval/tiled_node.h"
#include "engine/support/error.h"

#include <algorithm>
#include <map>

namespace tensorscope {
namespace {

class ConcatNode final : public Node {
public:
    ConcatNode(const Shape& shape, const std::vector<View>& parts, Index axis)
        : Node(parts.front().dtype(), shape, Key::of("concat", axis), parts), axis_(axis) {
        Index heaviest = 0;
        for (const View& part : parts) {
            ends_.push_back((ends_.empty() ? 0 : ends_.back()) + part.shape()[axis]);
            heaviest = std::max(heaviest, part.node->work());
        }
        setWork(heaviest + 1);
        inheritGrain();
    }

    void read(const Region& region, Context& context) const override {
        readInBoxes(region, shape(), context, [&](const Box& box) {
            box.cut(
                axis_, [&](Index at) { return ends_[partAt(at)]; },
                [&](const Box& piece) {
                    const Index part = partAt(piece.origin[axis_]);
                    inputs()[part].node->read(piece.over(placed(part)), context);
                });
        });
    }

    void gather(std::span<const Index> offsets, std::byte* out, Context& context) const override {
        const Index pitch = rowMajorStrides(shape())[axis_];
        std::map<Index, std::pair<Layout, GatherList>> byPart;
        for (const Index offset : offsets) {
            const Index part = partAt(offset / pitch % shape()[axis_]);
            auto& [layout, list] = byPart[part];
            if (layout.shape.empty())
                layout = placed(part);
            list.add(layout.offsetOf(offset), out);
            out += itemSize(dtype());
        }
        for (const auto& [part, wanted] : byPart)
            wanted.second.fill(*inputs()[part].node, context);
    }

private:
    Index partAt(Index coordinate) const {
        return std::ranges::upper_bound(ends_, coordinate) - ends_.begin();
    }

    /// The part's layout in the coordinates of the whole.
    Layout placed(Index part) const {
        const Layout& own = inputs()[part].layout;
        return {own.offset - (ends_[part] - own.shape[axis_]) * own.strides[axis_], shape(), own.strides};
    }

    Index axis_;
    std::vector<Index> ends_;
};

/// Its second input is a row-major storage of offsets into the first.
class GatherNode final : public Node {
public:
    GatherNode(const NodePtr& source, const View& offsets)
        : Node(source->dtype(), offsets.shape(), Key::of("gather"),
               {{source, Layout::rowMajor(source->shape())}, offsets}) {}

    void gather(std::span<const Index> positions, std::byte* out, Context& context) const override {
        Buffer offsets(std::ssize(positions) * itemSize(DType::Int64));
        inputs()[1].node->gather(positions, offsets.data(), context);
        inputs()[0].node->gather(offsets.as<Index>(), out, context);
    }
};

} // namespace

View concatenated(const std::vector<View>& parts, Index axis) {
    Shape shape = parts.front().shape();
    shape[axis] = 0;
    for (const View& part : parts) {
        shape[axis] += part.shape()[axis];
        elementCount(shape);
    }
    return viewOf(std::make_shared<ConcatNode>(shape, parts, axis), Layout::rowMajor(shape));
}

View gathered(const NodePtr& source, const View& offsets) {
    return viewOf(std::make_shared<GatherNode>(source, rowMajorCopy(offsets)),
                  Layout::rowMajor(offsets.shape()));
}

} // namespace tensorscope
