#include "engine/io/data_file.h"

#include <unordered_set>

namespace tensorscope {

std::string toText(Entry::Kind kind) {
    constexpr std::array names{"group", "dense", "sparse", "other"};
    return names[static_cast<std::size_t>(kind)];
}

void walk(const DataFile& file, Context& context, const std::function<void(const Entry&)>& visit) {
    std::unordered_set<Key, Key::Hash> entered;
    std::vector<Entry> pending;
    const auto enter = [&](const std::string& group) {
        std::vector<Entry> children = file.children(group, context);
        pending.insert(pending.end(), std::make_move_iterator(children.rbegin()),
                       std::make_move_iterator(children.rend()));
    };
    for (enter(""); !pending.empty();) {
        const Entry entry = std::move(pending.back());
        pending.pop_back();
        visit(entry);
        if (entry.kind == Entry::Kind::Group && entered.insert(entry.identity).second)
            enter(entry.path);
    }
}

} // namespace tensorscope
