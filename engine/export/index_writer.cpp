#include "engine/export/index_writer.h"
#include "engine/workbook/code_text.h"
#include "engine/workbook/lexer.h"

#include <algorithm>
#include <ranges>

namespace tensorscope {
namespace {

bool isReversed(const Value& item) {
    return item.is<Slice>() && item.as<Slice>()->step.value_or(1) < 0;
}

bool isArray(const Value& item) {
    return item.items() != nullptr || (item.is<Tensor>() && !item.shape().empty());
}

/// The code of a slice's start, stop and step.
std::array<std::string, 3> boundsIn(std::string_view slice) {
    std::array<std::string, 3> bounds;
    std::size_t begin = 0, next = 0;
    for (int depth = 0; const Token& token : tokenize(slice)) {
        const std::string_view text = token.span.in(slice);
        depth += text == "(" || text == "[" ? 1 : text == ")" || text == "]" ? -1 : 0;
        if (token.kind == Token::Kind::End || (depth == 0 && text == ":"))
            bounds.at(next++) =
                trimmed(Span{std::exchange(begin, token.span.end), token.span.begin}.in(slice));
    }
    return bounds;
}

/// `from - value`, worked out if the value is written as a number.
std::string subtractedFrom(Index from, const std::string& code, std::optional<Index> value) {
    if (!value)
        return {};
    if (code == toText(*value))
        return toText(from - *value);
    return (from == 0 ? "-" : toText(from) + " - ") + asOperand(code);
}

/// PyTorch has no negative steps, and MindSpore 2.10 reads the wrong elements with many of them. Along a
/// flipped axis, position i is at -1 - i.
void makeStepsPositive(const Shape& shape, const std::vector<Value>& items, std::vector<std::string>& parts,
                       Axes& flipped) {
    if (std::ranges::any_of(items, isArray))
        throw Error("it cannot combine arrays with a negative step in one index; use two steps");
    const Index skipped = std::ssize(shape) - std::ranges::count_if(items, [](const Value& item) {
                              return !item.is<None>() && !item.is<Ellipsis>();
                          });
    for (Index axis = 0; const auto& [item, part] : std::views::zip(items, parts)) {
        if (isReversed(item)) {
            const Slice& slice = *item.as<Slice>();
            const auto [start, stop, step] = boundsIn(part);
            part = subtractedFrom(-1, start, slice.start) + ":" + subtractedFrom(-1, stop, slice.stop) +
                   (step == "-1" ? "" : ":" + subtractedFrom(0, step, slice.step));
            flipped.push_back(axis);
        }
        axis += item.is<Ellipsis>() ? skipped : item.is<None>() ? 0 : 1;
    }
}

} // namespace

IndexCode writeIndex(const CallRecord& call, StepCode& code, const Target& target) {
    const Value& key = call.arguments[1];
    const Span span = call.argumentSpans[1].value();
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
        makeStepsPositive(call.arguments[0].shape(), items, parts, index.flippedAxes);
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
