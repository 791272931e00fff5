#include "engine/ops/indexing.h"

#include "engine/eval/cache.h"
#include "engine/eval/derivation.h"
#include "engine/eval/elementwise.h"
#include "engine/eval/index_math.h"
#include "engine/eval/patch.h"
#include "engine/eval/rearrange.h"
#include "engine/eval/sources.h"
#include "engine/eval/whole.h"
#include "engine/ops/axis_order.h"
#include "engine/ops/building_blocks.h"
#include "engine/ops/registry.h"
#include "engine/values/conversion.h"

#include <algorithm>
#include <ranges>

namespace tensorscope {
namespace {

Index wrapped(BigInt position, const Shape& shape, Index axis) {
    if (position < -shape[axis] || position >= shape[axis])
        throw Error("index {} is out of range for axis {} of shape {}", integerText(position), axis, shape);
    return static_cast<Index>(position < 0 ? position + shape[axis] : position);
}

bool isArray(const Value& item) {
    return item.is<Tensor>() && !item.as<Tensor>()->isScalar();
}

/// The key's items, with lists and booleans turned into arrays.
std::vector<Value> itemsOf(const Value& key, Context& context) {
    const bool isTuple = key.items() != nullptr && !key.as<Sequence>()->isList;
    std::vector<Value> items = isTuple ? *key.items() : std::vector{key};
    for (Value& item : items) {
        if (item.is<Tensor>() && !isArray(item))
            item = toNumber(item, context);
        if (item.items() != nullptr || item.is<bool>()) {
            const View array = toView(item, Family::NumPy);
            item = Tensor(array.size() == 0 ? castTo(array, DType::Int64) : array, Family::NumPy);
        }
        if (isArray(item)
                ? isInexact(item.as<Tensor>()->dtype())
                : !(item.is<BigInt>() || item.is<Slice>() || item.is<None>() || item.is<Ellipsis>()))
            throw Error(
                "an index must be an integer, a slice, None, ... or an array of integers or booleans, not {}",
                isArray(item) ? toText(item.as<Tensor>()->dtype()) : item.typeName());
    }
    return items;
}

Index axesUsed(const Value& item) {
    if (const Tensor* array = item.as<Tensor>(); array != nullptr && array->dtype() == DType::Bool)
        return array->rank();
    return item.is<None>() || item.is<Ellipsis>() ? 0 : 1;
}

/// What a key picks: a layout, or else the offset of each element.
class Selection {
public:
    Selection(const Layout& source, const Value& key, Context& context) : source_(source), context_(context) {
        std::vector<Value> items = itemsOf(key, context);
        const auto ellipses = std::ranges::count_if(items, &Value::is<Ellipsis>);
        Index used = 0;
        for (const Value& item : items)
            used += axesUsed(item);
        if (ellipses > 1)
            throw Error("an index may hold only one ...");
        if (used > source.rank())
            throw Error("{} indices are too many for shape {}", used, source.shape);
        if (ellipses == 0)
            items.emplace_back(Ellipsis{});
        hasArrays_ = std::ranges::any_of(items, isArray);
        layout_.offset = source.offset;
        for (const Value& item : items)
            add(item, source.rank() - used);
        elementCount(layout_.shape);
        picksElement_ = ellipses == 0 && layout_.rank() == 0;
    }

    bool isView() const { return !hasArrays_; }
    /// Whether NumPy would give a scalar.
    bool picksElement() const { return picksElement_; }
    const Layout& layout() const { return layout_; }

    /// The axes that arrays do not index, and how far the arrays move each element from there.
    std::pair<Layout, View> shifted() const {
        View picked = filled({}, Scalar::ofInteger(DType::Int64, 0));
        for (const auto& [positions, stride] : arrays_)
            picked = plusScaled(picked, positions, stride);
        const Index place = placeOfPicks();
        Layout others = layout_;
        for (Index i = 0; i < picked.rank(); ++i)
            others = others.withNewAxis(place);
        for (Index i = place; i < layout_.rank(); ++i)
            picked.layout = picked.layout.withNewAxis(picked.rank());
        return {others, picked};
    }

    /// Of what the arrays pick. NumPy makes their axes the slowest, and keeps the order of the others.
    Axes memoryOrder(Index rank) const {
        const Index count = rank - layout_.rank();
        const Index place = placeOfPicks();
        Axes order = identityAxes(count);
        if (layout_.size() == 1) {
            Shape shape;
            for (const Layout& array : given_)
                shape = broadcastShapes(shape, array.shape);
            order = commonMemoryOrder(given_ | std::views::transform([&](const Layout& array) {
                                          return array.broadcastTo(shape);
                                      }) |
                                      std::ranges::to<std::vector>());
        }
        for (Index& axis : order)
            axis += place;
        for (const Index axis : layout_.memoryOrder())
            order.push_back(axis < place ? axis : axis + count);
        return order;
    }

    /// Where the arrays' axes stand in the result.
    Index placeOfPicks() const { return arraysAdjacent_ ? arraysPlace_ : 0; }
    bool goesBackwards() const { return goesBackwards_; }

private:
    void keep(Index extent, Index stride) {
        layout_.shape.push_back(extent);
        layout_.strides.push_back(stride);
    }

    void add(const Value& item, Index skipped) {
        const bool joinsArrays = hasArrays_ && (item.is<Tensor>() || item.is<BigInt>());
        if (joinsArrays && arraysPlace_ < 0)
            arraysPlace_ = layout_.rank();
        else if (joinsArrays && !afterArray_)
            arraysAdjacent_ = false;
        afterArray_ = joinsArrays;

        if (item.is<None>()) {
            keep(1, 0);
        } else if (item.is<Ellipsis>()) {
            for (Index i = 0; i < skipped; ++i, ++axis_)
                keep(source_.shape[axis_], source_.strides[axis_]);
        } else if (const Slice* slice = item.as<Slice>()) {
            const auto [start, count, step] = resolve(*slice, source_.shape[axis_]);
            const Layout sliced = source_.sliced(axis_, start, count, step);
            goesBackwards_ = goesBackwards_ || step < 0;
            layout_.offset += sliced.offset - source_.offset;
            keep(count, sliced.strides[axis_++]);
        } else if (const BigInt* position = item.as<BigInt>()) {
            layout_.offset += wrapped(*position, source_.shape, axis_) * source_.strides[axis_];
            ++axis_;
        } else if (const View array = item.as<Tensor>()->view(); array.dtype() == DType::Bool) {
            addMask(array);
        } else {
            given_.push_back(array.layout);
            arrays_.emplace_back(checkedPositions(array, source_.shape, axis_, context_),
                                 source_.strides[axis_]);
            ++axis_;
        }
    }

    void addMask(const View& mask) {
        for (Index i = 0; i < mask.rank(); ++i)
            if (mask.shape()[i] != source_.shape[axis_ + i])
                throw Error("a mask of shape {} does not fit {}: on axis {}, {} ≠ {}", mask.shape(),
                            source_.shape, axis_ + i, mask.shape()[i], source_.shape[axis_ + i]);
        const View positions = nonzeroPositions(mask, context_);
        given_.push_back(positions.layout);
        const Layout masked{0,
                            mask.shape(),
                            {source_.strides.begin() + axis_, source_.strides.begin() + axis_ + mask.rank()}};
        if (const std::optional<Layout> flat = masked.reshaped({mask.size()}))
            arrays_.emplace_back(positions, flat->strides.front());
        else
            for (Index i = 0; i < mask.rank(); ++i)
                arrays_.emplace_back(coordinateAlong(positions, mask.shape(), i), masked.strides[i]);
        axis_ += mask.rank();
    }

    const Layout& source_;
    Context& context_;
    Layout layout_;
    Index axis_ = 0;
    std::vector<std::pair<View, Index>> arrays_;
    /// How the index arrays lie in memory.
    std::vector<Layout> given_;
    Index arraysPlace_ = -1;
    bool hasArrays_ = false;
    bool arraysAdjacent_ = true;
    bool afterArray_ = false;
    bool picksElement_ = false;
    bool goesBackwards_ = false;
};

View fittedTo(View values, const Shape& shape) {
    while (values.rank() > std::ssize(shape) && values.shape().front() == 1)
        values.layout = values.layout.selected(0, 0);
    return values.with(values.layout.broadcastTo(shape));
}

} // namespace

SliceRange resolve(const Slice& slice, Index length) {
    const Index step = slice.step.value_or(1);
    if (step == 0)
        throw Error("a slice's step must not be zero");
    const Index lowest = step < 0 ? -1 : 0;
    const Index highest = length + lowest;
    const auto bound = [&](const std::optional<Index>& given, Index fallback) {
        return given ? std::clamp(*given < 0 ? *given + length : *given, lowest, highest) : fallback;
    };
    const Index start = bound(slice.start, step < 0 ? highest : lowest);
    const Index stop = bound(slice.stop, step < 0 ? lowest : highest);
    return {start, ceilDivide(std::max<Index>(step < 0 ? start - stop : stop - start, 0), std::abs(step)),
            step};
}

View checkedPositions(const View& positions, const Shape& shape, Index axis, Context& context) {
    if (!isInteger(positions.dtype()) && positions.size() > 0)
        throw Error("indices must be integers, not {}", positions.dtype());
    const Key key = Key::digest("positions", positions.key(), shape[axis]);
    const BufferPtr checked = context.caches().results.findOrCompute(key, context, [&] {
        const auto buffer = allocate(positions.size() * itemSize(DType::Int64));
        computeInto(castTo(positions, DType::Int64), buffer->data(), context);
        const bool isUnsigned = kindOf(positions.dtype()) == Kind::Unsigned;
        const std::span<Index> all = buffer->as<Index>();
        const auto isPlain = [length = shape[axis]](Index position) {
            return position >= 0 && position < length;
        };
        std::atomic<bool> allPlain = true;
        context.parallelFor(ceilDivide(std::ssize(all), blockElements), [&](Index block) {
            const std::span<Index> rest = all.subspan(block * blockElements);
            if (!std::ranges::all_of(rest.first(std::min(std::ssize(rest), blockElements)), isPlain))
                allPlain = false;
        });
        // In order, so that the error names the first.
        for (Index& position : allPlain ? std::span<Index>() : all)
            position =
                wrapped(isUnsigned ? BigInt{static_cast<std::uint64_t>(position)} : position, shape, axis);
        return buffer;
    });
    return workedOut(
        positions.shape(), checked, key,
        positions.rank() == 0 ? positions.with(positions.layout.withNewAxis(0)) : positions,
        [](const Box& box, const View& given) { return Derivation{.terms = {within(box, given)}}; });
}

Tensor indexed(const Tensor& tensor, const Value& key, Context& context) {
    const Selection selection(tensor.layout(), key, context);
    if (!selection.isView()) {
        const auto [others, shifts] = selection.shifted();
        const View picked = gathered(tensor.view().with(others), shifts);
        const Axes order = selection.memoryOrder(picked.rank());
        const View result = inAxisOrder(tensor.rules(), picked, order);
        if (selection.placeOfPicks() == 0 || !tensor.rules().memory.keepsAxisOrder)
            return Tensor::result(result, tensor.family());
        // NumPy gathers with the arrays' axes first, and gives a transposed view of that.
        return Tensor(result.with(result.layout.permuted(order)), tensor.family()).viewedAs(result.layout);
    }
    if ((selection.picksElement() && tensor.rules().scalars.areAType) ||
        (selection.goesBackwards() && !tensor.rules().memory.flipsAsView))
        return Tensor::result(rowMajorCopy(tensor.view().with(selection.layout())), tensor.family());
    return tensor.viewedAs(selection.layout());
}

void assign(const Tensor& tensor, const Value& key, const Value& value, Context& context) {
    const View old = tensor.view();
    const View values = toView(value, Family::NumPy, tensor.dtype());
    // One number under a full mask needs no count of the mask, and so stays lazy.
    if (key.is<Tensor>() && key.dtype() == DType::Bool && key.shape() == old.shape() && values.rank() == 0) {
        tensor.replaceStorage(patched(old, selected(key.as<Tensor>()->view(), values, old)));
        return;
    }
    const Selection selection(tensor.layout(), key, context);
    if (selection.isView()) {
        tensor.replaceStorage(
            patched(old.with(selection.layout()), fittedTo(values, selection.layout().shape)));
        return;
    }
    const auto [others, shifts] = selection.shifted();
    const View offsets = plusScaled(offsetsOf(others), shifts, 1);
    const View fitted = fittedTo(values, offsets.shape());
    tensor.replaceStorage(patchedAt(old.node, compute(offsets, context).buffer, fitted));
}

void addIndexingOps(Registry& registry) {
    registry.beginGroup("Index", {Trait::MovesElements});
    registry.add({"index",
                  "a: tensor, key: index",
                  "Picks elements: 0 is the first, -1 the last, 1:3 a slice, ... all remaining axes. Slices "
                  "give views; lists and masks give copies.",
                  "ops.arange(12).reshape(3, 4)[1:, ::2]",
                  {"operator[](*)"},
                  [](const Call& call) { return indexed(call.tensor(), call["key"], call.context()); },
                  {Trait::Subscript, Trait::ViewEverywhere, Trait::AnyDType}});
    registry.add({"assign",
                  "a: any, key: index, value: any",
                  "",
                  "",
                  {"operator[]=(*)"},
                  [](const Call& call) {
                      assign(*call["a"].as<Tensor>(), call["key"], call["value"], call.context());
                      return call["a"];
                  },
                  {Trait::Assigns}});
}

} // namespace tensorscope
