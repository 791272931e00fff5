#include "engine/eval/rearrange.h"

#include "engine/eval/buffer.h"
#include "engine/eval/derivation.h"
#include "engine/eval/evaluate.h"
#include "engine/eval/tiled_node.h"
#include "engine/kernels/copy.h"
#include "engine/support/error.h"

#include <algorithm>
#include <map>

namespace tensorscope {
namespace {

class ConcatNode final : public Node {
public:
    ConcatNode(const Shape& shape, const std::vector<View>& parts, Index axis)
        : Node(parts.front().dtype(), shape, Key::digest("concat", axis), parts), axis_(axis) {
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
            cutIntoParts(box, [&](const Box& piece, const View& part) {
                part.node->read(piece.over(part.layout), context);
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

    Derivation derive(const Box& box, Context&) const override {
        Derivation derivation{Derivation::Form::Copy};
        cutIntoParts(box, [&](const Box& piece, const View& part) {
            derivation.terms.push_back(within(piece, part));
        });
        return derivation;
    }

private:
    void cutIntoParts(const Box& box, const std::function<void(const Box&, const View&)>& visit) const {
        box.cut(
            axis_, [&](Index at) { return ends_[partAt(at)]; },
            [&](const Box& piece) {
                const Index part = partAt(piece.origin[axis_]);
                visit(piece, inputs()[part].with(placed(part)));
            });
    }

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

/// Both inputs have the storage's shape.
class GatherNode final : public Node {
public:
    GatherNode(const View& source, const View& shifts)
        : Node(source.dtype(), source.shape(), Key::digest("gather"), {source, shifts}) {
        // Picks from one row share its cache lines, and so are best read together.
        constexpr Index mostTogether = 4096;
        Shape grain(shape().size(), 1);
        if (grain.size() > 1 && shifts.layout.strides.back() != 0 && shifts.layout.strides.end()[-2] == 0)
            grain.back() = std::min(shape().back(), mostTogether);
        setGrain(grain);
    }

    void read(const Region& region, Context& context) const override {
        readInBoxes(region, shape(), context, [&](const Box& box) { readBox(box, context); });
    }

    void gather(std::span<const Index> positions, std::byte* out, Context& context) const override {
        std::vector<Index> places(positions.size());
        std::ranges::transform(positions, places.begin(),
                               [&](Index position) { return shifts().layout.offsetOf(position); });
        std::vector<Index> offsets(positions.size());
        shifts().node->gather(places, reinterpret_cast<std::byte*>(offsets.data()), context);
        for (std::size_t i = 0; i < positions.size(); ++i)
            offsets[i] += source().layout.offsetOf(positions[i]);
        source().node->gather(offsets, out, context);
    }

    Derivation derive(const Box& box, Context& context) const override {
        constexpr Index mostListed = 1024;
        const View starts = within(box, source());
        Derivation derivation{Derivation::Form::Copy, {}, {}, {within(box, shifts())}};
        if (starts.size() > mostListed) {
            derivation.steering.push_back(wholeOf(starts.node));
            return derivation;
        }
        const Elements moves = compute(derivation.steering.front(), context);
        for (Index i = 0; i < starts.size(); ++i)
            derivation.terms.push_back(
                starts.with({starts.layout.offsetOf(i) + moves.as<Index>()[i], {}, {}}));
        return derivation;
    }

private:
    const View& source() const { return inputs()[0]; }
    const View& shifts() const { return inputs()[1]; }

    void readBox(const Box& box, Context& context) const {
        constexpr Index shortestUsefulRun = 32;
        const Index size = itemSize(dtype());
        Box runs{box.origin, {}, box.out};
        Box starts = runs;
        for (const Box::Axis& axis : box.axes)
            (shifts().layout.strides[axis.along] == 0 ? runs : starts).axes.push_back(axis);
        Region run = runs.over(source().layout);
        const bool inRuns = run.size() >= shortestUsefulRun;
        if (!inRuns || starts.axes.empty())
            starts.axes = inRuns ? std::vector<Box::Axis>{{1, 0, 0, 0}} : box.axes;

        Region wanted = starts.over(shifts().layout);
        Buffer offsets(wanted.size() * itemSize(DType::Int64));
        wanted.packInto(offsets.data(), itemSize(DType::Int64));
        shifts().node->read(wanted, context);
        const Region unshifted = starts.over(source().layout);
        Index* offset = offsets.as<Index>().data();
        if (inRuns) {
            unshifted.forEachElement([&](Index start, std::byte* target) {
                run.offset = start + *offset++;
                run.out = target;
                source().node->read(run, context);
            });
            return;
        }
        const auto [length, stride, outStride] = unshifted.axes.back();
        const bool isDirect = source().node->resident() != nullptr && outStride == size;
        unshifted.forEachRun([&, length = length, stride = stride](Index start, std::byte* target) {
            for (Index i = 0; i < length; ++i)
                offset[i] += start + i * stride;
            if (isDirect)
                gatherElements(source().node->resident(), {offset, offset + length}, target, size);
            offset += length;
        });
        if (isDirect)
            return;
        Buffer values(wanted.size() * size);
        source().node->gather(offsets.as<Index>(), values.data(), context);
        copyRegion(values.data(), unshifted.fromPacked(), size);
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

View gathered(const View& source, const View& shifts) {
    const Shape shape = broadcastShapes(source.shape(), shifts.shape());
    const auto spread = [&](const View& view) {
        return view.with(view.layout.broadcastTo(shape.empty() ? Shape{1} : shape));
    };
    return viewOf(std::make_shared<GatherNode>(spread(source), spread(shifts)), Layout::rowMajor(shape));
}

} // namespace tensorscope
