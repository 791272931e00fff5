#include "engine/tensor/layout.h"

#include "engine/support/error.h"

#include <algorithm>
#include <numeric>

namespace tensorscope {

Index elementCount(const Shape& shape) {
    // Leaves room to count the bytes of the widest dtype.
    constexpr Index mostElements = Index{1} << 58;
    if (std::ssize(shape) > maxRank)
        throw Error("rank {} is over the limit of {} axes", shape.size(), maxRank);
    Index count = 1;
    bool empty = false;
    for (const Index extent : shape) {
        if (extent < 0)
            throw Error("shape {} has a negative extent", shape);
        empty = empty || extent == 0;
        if (__builtin_mul_overflow(count, std::max<Index>(extent, 1), &count) || count > mostElements)
            throw Error("shape {} is over the limit of 2**58 elements", shape);
    }
    return empty ? 0 : count;
}

Shape rowMajorStrides(const Shape& shape) {
    Shape strides(shape.size(), 1);
    for (Index axis = std::ssize(shape) - 2; axis >= 0; --axis)
        strides[axis] = strides[axis + 1] * std::max<Index>(shape[axis + 1], 1);
    return strides;
}

Shape unravel(Index position, const Shape& shape) {
    Shape coordinates(shape.size());
    for (Index axis = std::ssize(shape) - 1; axis >= 0; --axis) {
        coordinates[axis] = position % shape[axis];
        position /= shape[axis];
    }
    return coordinates;
}

Shape broadcastShapes(const Shape& a, const Shape& b) {
    Shape result(std::max(a.size(), b.size()));
    for (Index back = 1; back <= std::ssize(result); ++back) {
        const Index left = back <= std::ssize(a) ? a.end()[-back] : 1;
        const Index right = back <= std::ssize(b) ? b.end()[-back] : 1;
        if (left != right && left != 1 && right != 1)
            throw Error("cannot broadcast {} with {}: on axis {}, {} ≠ {} and neither is 1", a, b,
                        std::ssize(result) - back, left, right);
        result.end()[-back] = left == 1 ? right : left;
    }
    return result;
}

Index normalizeAxis(Index axis, Index rank) {
    if (axis < -rank || axis >= rank)
        throw Error("axis {} is out of range for rank {}", axis, rank);
    return axis < 0 ? axis + rank : axis;
}

Axes identityAxes(Index rank) {
    Axes axes(rank);
    std::ranges::iota(axes, 0);
    return axes;
}

Axes inverse(const Axes& permutation) {
    Axes result(permutation.size());
    for (Index i = 0; i < std::ssize(permutation); ++i)
        result[permutation[i]] = i;
    return result;
}

Shape picked(const Shape& values, const Axes& axes) {
    Shape result(axes.size());
    std::ranges::transform(axes, result.begin(), [&](Index axis) { return values[axis]; });
    return result;
}

Layout Layout::rowMajor(const Shape& shape) {
    elementCount(shape);
    return {0, shape, rowMajorStrides(shape)};
}

Layout Layout::ordered(const Shape& shape, const Axes& order) {
    return rowMajor(picked(shape, order)).permuted(inverse(order));
}

Index Layout::size() const {
    return std::accumulate(shape.begin(), shape.end(), Index{1}, std::multiplies{});
}

bool Layout::isRowMajor() const {
    Index expected = 1;
    for (Index axis = rank() - 1; axis >= 0; --axis) {
        if (shape[axis] != 1 && strides[axis] != expected)
            return size() == 0;
        expected *= shape[axis];
    }
    return true;
}

Axes Layout::memoryOrder() const {
    Axes order = identityAxes(rank());
    if (!isRowMajor())
        std::ranges::stable_sort(order, std::greater{}, [&](Index axis) { return std::abs(strides[axis]); });
    return order;
}

Index Layout::offsetAt(const Shape& coordinates) const {
    return std::inner_product(coordinates.begin(), coordinates.end(), strides.begin(), offset);
}

Index Layout::offsetOf(Index position) const {
    Index result = offset;
    for (Index axis = rank() - 1; axis > 0; --axis) {
        result += position % shape[axis] * strides[axis];
        position /= shape[axis];
    }
    return shape.empty() ? result : result + position * strides[0];
}

Layout Layout::transposed() const {
    return {offset, {shape.rbegin(), shape.rend()}, {strides.rbegin(), strides.rend()}};
}

Layout Layout::sliced(Index axis, Index start, Index count, Index step) const {
    Layout result = *this;
    result.shape[axis] = count;
    if (count > 0) {
        result.offset += start * strides[axis];
        if (__builtin_mul_overflow(strides[axis], step, &result.strides[axis]))
            result.strides[axis] = strides[axis]; // only a single element is that far from the next
    }
    return result;
}

Layout Layout::selected(Index axis, Index position) const {
    Layout result = sliced(axis, position, 1);
    result.shape.erase(result.shape.begin() + axis);
    result.strides.erase(result.strides.begin() + axis);
    return result;
}

Layout Layout::withNewAxis(Index axis) const {
    Layout result = *this;
    result.shape.insert(result.shape.begin() + axis, 1);
    result.strides.insert(result.strides.begin() + axis, 0);
    elementCount(result.shape);
    return result;
}

Layout Layout::broadcastTo(const Shape& target) const {
    elementCount(target);
    const Index added = std::ssize(target) - rank();
    if (added < 0)
        throw Error("cannot broadcast {} to {}, which has fewer axes", shape, target);
    Layout result{offset, target, Shape(target.size(), 0)};
    for (Index axis = 0; axis < rank(); ++axis) {
        if (shape[axis] == target[added + axis])
            result.strides[added + axis] = strides[axis];
        else if (shape[axis] != 1)
            throw Error("cannot broadcast {} to {}: on axis {}, {} is neither {} nor 1", shape, target,
                        added + axis, shape[axis], target[added + axis]);
    }
    return result;
}

std::optional<Layout> Layout::reshaped(const Shape& target) const {
    if (target == shape)
        return *this;
    Layout result{offset, target, rowMajorStrides(target)};
    if (isRowMajor())
        return result;
    // From the fastest axis on, each new axis must be carved out of an evenly spaced run.
    Index source = rank() - 1;
    Index runLength = 1;
    Index runStride = 1;
    for (Index axis = std::ssize(target) - 1; axis >= 0; --axis) {
        for (; runLength % target[axis] != 0; --source) {
            if (runLength == 1)
                runStride = strides[source];
            else if (shape[source] != 1 && strides[source] != runStride * runLength)
                return std::nullopt;
            runLength *= shape[source];
        }
        result.strides[axis] = runStride;
        runStride *= target[axis];
        runLength /= target[axis];
    }
    return result;
}

Axes commonMemoryOrder(const std::vector<Layout>& operands) {
    // An insertion sort from the fastest axis, because broadcast axes leave pairs undecided.
    enum class Verdict : std::uint8_t { Undecided, Faster, Slower };
    const auto compare = [&](Index axis, Index other) {
        Verdict verdict = Verdict::Undecided;
        for (const Layout& operand : operands) {
            const auto reach = [&](Index a) {
                return operand.shape[a] == 1 ? 0 : std::abs(operand.strides[a]);
            };
            if (reach(axis) == 0 || reach(other) == 0)
                continue;
            if (reach(axis) >= reach(other))
                return Verdict::Slower;
            verdict = Verdict::Faster;
        }
        return verdict;
    };
    Axes order = identityAxes(operands.front().rank());
    for (Index moving = std::ssize(order) - 2; moving >= 0; --moving) {
        Index place = moving;
        for (Index other = moving + 1; other < std::ssize(order); ++other) {
            const Verdict verdict = compare(order[moving], order[other]);
            if (verdict == Verdict::Slower)
                break;
            if (verdict == Verdict::Faster)
                place = other;
        }
        std::rotate(order.begin() + moving, order.begin() + moving + 1, order.begin() + place + 1);
    }
    return order;
}

} // namespace tensorscope
