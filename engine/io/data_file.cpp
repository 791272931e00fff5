#include "engine/io/data_file.h"

#include "engine/support/error.h"

#include <unordered_set>

namespace tensorscope {

std::string toText(Entry::Kind kind) {
    constexpr std::array names{"group", "dense", "sparse", "other"};
    return names[static_cast<std::size_t>(kind)];
}

std::vector<Entry> DataFile::children(const std::string& group, Context& context) const {
    std::vector<Entry> entries;
    list(group, context, [&](const std::vector<Member>& members) {
        for (const Member& member : members) {
            context.checkpoint();
            entries.push_back(entryOf(member, context));
        }
    });
    return entries;
}

TablePtr DataFile::textOnly(const Loaded& loaded) {
    if (!std::holds_alternative<TablePtr>(loaded))
        throw Error("text=True is for enums, MATLAB's characters and CSV files, but these are plain numbers");
    return std::get<TablePtr>(loaded);
}

std::string DataFile::firstFew(std::vector<std::string> names) {
    constexpr std::size_t mostListed = 8;
    if (names.size() > mostListed) {
        names.resize(mostListed);
        names.emplace_back("…");
    }
    return joined(names, ", ");
}

std::optional<Entry> loneArrayOf(const DataFile& file, Context& context) {
    std::optional<Member> first;
    try {
        file.list("", context, [&](const std::vector<Member>& members) {
            first = members.empty() ? std::nullopt : std::optional(members.front());
            throw Cancelled(); // the rest of a long list would tell no more
        });
    } catch (const Cancelled&) {
        context.checkpoint();
    }
    return first && first->path.empty() ? std::optional(file.entryOf(*first, context)) : std::nullopt;
}

void walk(const DataFile& file, Context& context, const std::function<void(const Entry&)>& visit,
          const std::string& top) {
    std::unordered_set<Key, Key::Hash> entered;
    std::vector<Entry> pending;
    const auto enter = [&](const std::string& group) {
        std::vector<Entry> children = file.children(group, context);
        pending.insert(pending.end(), std::make_move_iterator(children.rbegin()),
                       std::make_move_iterator(children.rend()));
    };
    for (enter(top); !pending.empty();) {
        const Entry entry = std::move(pending.back());
        pending.pop_back();
        visit(entry);
        if (entry.hasMembers() && entered.insert(entry.identity).second)
            enter(entry.path);
    }
}

} // namespace tensorscope
