#include "engine/ops/shapes.h"

#include <algorithm>
#include <cctype>
#include <map>

namespace tensorscope {
namespace {

using Group = std::vector<std::string>;

/// One group of names for each axis. "1" and "()" give an empty group.
std::vector<Group> parseSide(std::string_view side) {
    std::vector<Group> groups;
    bool inside = false;
    for (std::size_t at = 0; (at = side.find_first_not_of(' ', at)) != std::string_view::npos;) {
        const bool isBracket = side[at] == '(' || side[at] == ')';
        const std::size_t end = isBracket ? at + 1 : std::min(side.find_first_of(" ()", at), side.size());
        const std::string word(side.substr(at, end - at));
        at = end;
        if (isBracket && inside == (word == "("))
            throw Error("pattern: the brackets in '{}' do not pair up", trimmed(side));
        if (!inside)
            groups.emplace_back();
        if (isBracket)
            inside = !inside;
        else if (word != "1")
            groups.back().push_back(word == "..." && !inside ? "…" : word);
    }
    if (inside)
        throw Error("pattern: the brackets in '{}' do not pair up", trimmed(side));
    return groups;
}

/// Names the axes that the dots stand for. Outside brackets, each becomes an axis of its own.
std::vector<Group> withoutDots(const std::vector<Group>& groups, Index count) {
    std::vector<Group> result;
    for (const Group& group : groups) {
        const bool spreads = group == Group{"…"};
        if (!spreads)
            result.emplace_back();
        for (const std::string& name : group) {
            const bool isDots = spreads || name == "...";
            for (Index i = 0; i < (isDots ? count : 1); ++i)
                (spreads ? result.emplace_back() : result.back())
                    .push_back(isDots ? "..." + toText(i) : name);
        }
    }
    return result;
}

} // namespace

Rearrangement::Rearrangement(const Shape& shape, std::string_view pattern,
                             const std::vector<std::pair<std::string, Index>>& sizes) {
    const std::size_t arrow = pattern.find("->");
    if (arrow == std::string_view::npos)
        throw Error("pattern: it needs an arrow, as in 'b h w -> b (h w)'");
    const std::vector<Group> written = parseSide(pattern.substr(0, arrow));
    const Index skipped = std::ssize(shape) - std::ssize(written) + 1;
    const std::vector<Group> left = withoutDots(written, skipped);
    if (left.size() != shape.size())
        throw Error("pattern: its left side has {} axes, but shape {} has {}", left.size(), shape,
                    shape.size());

    const std::map<std::string, Index> given(sizes.begin(), sizes.end());
    Group names;
    for (std::size_t axis = 0; axis < left.size(); ++axis) {
        Shape known;
        for (const std::string& name : left[axis])
            if (given.contains(name))
                known.push_back(given.at(name));
        const Index product = elementCount(known);
        const std::size_t unknown = left[axis].size() - known.size();
        if (unknown > 1)
            throw Error("give the length of all but one of ({}), as in {}=2", joined(left[axis], " "),
                        left[axis].back());
        if (unknown == 0 ? product != shape[axis] : product == 0 || shape[axis] % product != 0)
            throw Error("axis {} of shape {} does not split into ({}), whose known lengths make {}", axis,
                        shape, joined(left[axis], " "), product);
        for (const std::string& name : left[axis]) {
            names.push_back(name);
            split.push_back(given.contains(name) ? given.at(name) : shape[axis] / product);
        }
    }
    for (const auto& [name, size] : given)
        if (!std::ranges::contains(names, name))
            throw Error("the pattern has no axis '{}'", name);

    for (const Group& group : withoutDots(parseSide(pattern.substr(arrow + 2)), skipped)) {
        merged.push_back(1);
        for (const std::string& name : group) {
            const Index position = std::ranges::find(names, name) - names.begin();
            if (position == std::ssize(names) || std::ranges::contains(order, position))
                throw Error("pattern: '{}' must be on each side once", name);
            order.push_back(position);
            merged.back() *= split[position];
        }
    }
    for (Index position = 0; position < std::ssize(names); ++position)
        if (!std::ranges::contains(order, position))
            throw Error("pattern: '{}' must be on each side once", names[position]);
}

} // namespace tensorscope
