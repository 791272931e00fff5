#include "engine/tensor/region.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace tensorscope {
namespace {

/// How far a box reaches along one storage axis, and which of its axes takes the longest steps there.
struct Reach {
    Index last;
    Index coarsest = -1;

    Reach(const Box& box, Index along) : last(box.origin[along]) {
        for (Index a = 0; a < std::ssize(box.axes); ++a) {
            const Box::Axis& axis = box.axes[a];
            if (axis.along != along || axis.extent == 1)
                continue;
            last += (axis.extent - 1) * axis.step;
            if (coarsest < 0 || axis.step > box.axes[coarsest].step)
                coarsest = a;
        }
    }

    /// How many leading positions of the coarsest axis stay wholly before `end`.
    Index fitting(const Box& box, Index end) const {
        const Box::Axis& axis = box.axes[coarsest];
        const Index lastOfFirst = last - (axis.extent - 1) * axis.step;
        return lastOfFirst < end ? (end - 1 - lastOfFirst) / axis.step + 1 : 0;
    }
};

Region part(Region region, Index axis, Index start, Index count) {
    region.offset += start * region.axes[axis].stride;
    region.out += start * region.axes[axis].outStride;
    region.axes[axis].extent = count;
    return region;
}

/// The box that the region would be if no axis ran over the end of a storage axis.
Box asBox(const Region& region, const Shape& shape, const Shape& pitches) {
    Box box{unravel(region.offset, shape), {}, region.out};
    for (const Region::Axis& axis : region.axes) {
        Index along = 0;
        while (along + 1 < std::ssize(shape) && axis.stride % pitches[along] != 0)
            ++along;
        box.axes.push_back({axis.extent, along, axis.stride / pitches[along], axis.outStride});
    }
    return box;
}

} // namespace

Region Region::covering(const Layout& layout, std::byte* out, const Shape& outStrides, Index itemSize) {
    Region region{layout.offset, std::vector<Axis>(layout.rank()), out};
    for (Index a = 0; a < layout.rank(); ++a)
        region.axes[a] = {layout.shape[a], layout.strides[a], outStrides[a] * itemSize};
    return region;
}

Region Region::covering(const Layout& layout, std::byte* out, Index itemSize) {
    return covering(layout, out, rowMajorStrides(layout.shape), itemSize);
}

Index Region::size() const {
    return std::accumulate(axes.begin(), axes.end(), Index{1},
                           [](Index n, const Axis& axis) { return n * axis.extent; });
}

Region Region::simplified() const {
    Region result = *this;
    std::erase_if(result.axes, [](const Axis& axis) { return axis.extent == 1; });
    for (Axis& axis : result.axes) {
        if (axis.stride < 0) {
            result.offset += (axis.extent - 1) * axis.stride;
            result.out += (axis.extent - 1) * axis.outStride;
            axis = {axis.extent, -axis.stride, -axis.outStride};
        }
    }
    std::ranges::sort(result.axes, std::greater{},
                      [](const Axis& axis) { return std::pair(axis.stride, axis.outStride); });
    for (Index a = std::ssize(result.axes) - 1; a > 0; --a) {
        const Axis inner = result.axes[a];
        Axis& outer = result.axes[a - 1];
        if (outer.stride == inner.stride * inner.extent &&
            outer.outStride == inner.outStride * inner.extent) {
            outer = {outer.extent * inner.extent, inner.stride, inner.outStride};
            result.axes.erase(result.axes.begin() + a);
        }
    }
    if (result.axes.empty())
        result.axes.push_back({1, 0, 0});
    return result;
}

void Region::packInto(std::byte* buffer, Index itemSize) {
    out = buffer;
    for (Index axis = std::ssize(axes) - 1, stride = itemSize; axis >= 0; stride *= axes[axis--].extent)
        axes[axis].outStride = stride;
}

Region Region::fromPacked() const {
    Region placed{0, axes, out};
    for (Index axis = std::ssize(axes) - 1, stride = 1; axis >= 0; stride *= axes[axis--].extent)
        placed.axes[axis].stride = stride;
    return placed;
}

void Region::forEachRun(const std::function<void(Index, std::byte*)>& visit) const {
    const Index outerRank = std::ssize(axes) - 1;
    Shape position(outerRank, 0);
    Index start = offset;
    Index target = 0;
    for (;;) {
        visit(start, out + target);
        Index a = outerRank - 1;
        for (; a >= 0 && ++position[a] == axes[a].extent; --a) {
            start -= (axes[a].extent - 1) * axes[a].stride;
            target -= (axes[a].extent - 1) * axes[a].outStride;
            position[a] = 0;
        }
        if (a < 0)
            return;
        start += axes[a].stride;
        target += axes[a].outStride;
    }
}

Region Box::over(const Layout& layout) const {
    Region region{layout.offsetAt(origin), std::vector<Region::Axis>(axes.size()), out};
    std::ranges::transform(axes, region.axes.begin(), [&](const Axis& axis) {
        return Region::Axis{axis.extent, axis.step * layout.strides[axis.along], axis.outStride};
    });
    return region;
}

void Box::cut(Index along, const std::function<Index(Index)>& cellEnd,
              const std::function<void(const Box&)>& visit) const {
    for (Box rest = *this;;) {
        const Index end = cellEnd(rest.origin[along]);
        const Reach reach(rest, along);
        if (reach.last < end) {
            visit(rest);
            return;
        }
        const Index fitting = reach.fitting(rest, end);
        const Index taken = std::max<Index>(fitting, 1);
        Axis& axis = rest.axes[reach.coarsest];
        const Index remaining = std::exchange(axis.extent, taken) - taken;
        if (fitting > 0)
            visit(rest);
        else
            rest.cut(along, cellEnd, visit);
        axis.extent = remaining;
        rest.origin[along] += taken * axis.step;
        rest.out += taken * axis.outStride;
    }
}

std::optional<std::vector<Box>> splitIntoBoxes(const Region& region, const Shape& storageShape,
                                               Index mostBoxes) {
    const Shape pitches = rowMajorStrides(storageShape);
    std::vector<Box> boxes;
    for (std::vector<Region> pending{region}; !pending.empty();) {
        if (std::ssize(boxes) + std::ssize(pending) > mostBoxes)
            return std::nullopt;
        const Region piece = std::move(pending.back());
        pending.pop_back();
        Box box = asBox(piece, storageShape, pitches);
        Index along = std::ssize(storageShape) - 1;
        while (along >= 0 && Reach(box, along).last < storageShape[along])
            --along;
        if (along < 0) {
            boxes.push_back(std::move(box));
            continue;
        }
        const Reach reach(box, along);
        const Index a = reach.coarsest;
        const Region::Axis axis = piece.axes[a];
        const Index step = box.axes[a].step;
        const Index period = storageShape[along] / std::gcd(storageShape[along], step);
        Index taken = std::max<Index>(reach.fitting(box, storageShape[along]), 1);
        Region head = part(piece, a, 0, taken);
        if (box.origin[along] < step && axis.extent >= 2 * period) {
            // The pattern repeats in later rows, so the repeats become an axis of their own.
            taken = axis.extent / period * period;
            head.axes[a].extent = period;
            head.axes.insert(head.axes.begin() + a,
                             {taken / period, axis.stride * period, axis.outStride * period});
        }
        if (taken < axis.extent)
            pending.push_back(part(piece, a, taken, axis.extent - taken));
        pending.push_back(std::move(head));
    }
    return boxes;
}

} // namespace tensorscope
