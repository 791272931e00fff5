#include "engine/export/index_writer.h"

#include "engine/ops/indexing.h"

#include <algorithm>

namespace tensorscope {
namespace {

bool isReversed(const Value& item) {
    return item.is<Slice>() && item.as<Slice>()->step.value_or(1) < 0;
}

bool isArray(const Value& item) {
    return item.items() != nullptr || (item.is<Tensor>() && !item.shape().empty());
}

/// PyTorch has no negative steps, and MindSpore 2.10 reads the wrong elements with many of them.
void makeStepsPositive(const Shape& shape, const std::vector<Value>& items, std::vector<std::string>& parts,
                       Axes& flipped, const Target& target) {
    if (std::ranges::any_of(items, isArray))
        throw Error("it cannot combine arrays with a negative step in one index; use two steps");
    const Index skipped = std::ssize(shape) - std::ranges::count_if(items, [](const Value& item) {
                              return !item.is<None>() && !item.is<Ellipsis>();
                          });
    Index source = 0;
    Index result = 0;
    for (std::size_t i = 0; i < items.size(); ++i) {
        if (isReversed(items[i])) {
            const auto [start, count, step] = resolve(*items[i].as<Slice>(), shape[source]);
            const Index first = start + (count - 1) * step;
            const auto unless = [](Index value, Index implied) {
                return value == implied ? std::nullopt : std::optional(value);
            };
            parts[i] = count == 0
                           ? ":0"
                           : target.literalCode(
                                 Slice{unless(first, 0), unless(start + 1, shape[source]), unless(-step, 1)});
            flipped.push_back(result);
        }
        source += items[i].is<Ellipsis>() ? skipped : items[i].is<None>() ? 0 : 1;
        result += items[i].is<Ellipsis>() ? skipped : items[i].is<None>() || items[i].is<Slice>() ? 1 : 0;
    }
}

} // namespace

IndexCode writeIndex(const CallRecord& call, StepCode& code, const Target& target) {
    const Value& key = call.arguments[1];
    const Span span = *call.argumentSpans[1];
    if (target.habits.indexesAsNumPy)
        return {code.at(span), {}};
    const bool isTuple = key.items() != nullptr && !key.as<Sequence>()->isList;
    const std::vector<Value> items = isTuple ? *key.items() : std::vector{key};
    std::vector<std::string> parts = isTuple ? code.itemsAt(span) : std::vector{code.at(span)};
    if (parts.size() != items.size()) {
        parts.clear();
        for (std::size_t i = 0; i < items.size(); ++i)
            parts.push_back(code.at(span) + "[" + toText(i) + "]");
    }
    IndexCode index;
    if (std::ranges::any_of(items, isReversed))
        makeStepsPositive(call.arguments[0].shape(), items, parts, index.flippedAxes, target);
    const auto firstArray = std::ranges::find_if(items, isArray);
    index.hasArrays = firstArray != items.end();
    for (std::size_t i = 0; i < items.size(); ++i) {
        // Beside an array, NumPy takes an integer for an array too, which can move axes to the front.
        if (firstArray != items.end() && items[i].is<BigInt>() &&
            std::ranges::any_of(items,
                                [](const Value& item) { return !isArray(item) && !item.is<BigInt>(); }))
            parts[i] = "[" + parts[i] + "]";
        if (items[i].is<Tensor>() && items[i].dtype() != DType::Bool && items[i].dtype() != DType::Int64 &&
            items[i].dtype() != DType::Int32)
            parts[i] = target.castCode(parts[i], DType::Int64);
        // A lone list of lists would be read as one index for each axis.
        if (items[i].items() != nullptr && !items[i].items()->empty() &&
            items[i].items()->front().items() != nullptr && !isTuple)
            parts[i] += ",";
    }
    index.key = parts.empty() ? "..." : joined(parts, ", ");
    return index;
}

} // namespace tensorscope
