#include "engine/inspect/collection.h"

#include "engine/io/formats.h"

#include <unordered_map>

namespace tensorscope {
namespace {

std::string_view withoutSlashes(std::string_view path) {
    path.remove_prefix(std::min(path.find_first_not_of('/'), path.size()));
    return path.substr(0, path.find_last_not_of('/') + 1);
}

} // namespace

std::vector<Loadable> loadablesOf(const std::filesystem::path& path, const std::string& key, Context& context,
                                  const ReadOptions& options) {
    const std::shared_ptr<const DataFile> file = openDataFile(path, options);
    const Format& format = formatOf(path, options);
    const auto itemOf = [&](const Entry& entry, std::string_view name) {
        const bool isEmpty = entry.kind == Entry::Kind::Group || entry.holdsNoElements;
        const auto load = [file, own = entry.path, isEmpty](Context& later) {
            return isEmpty ? Value() : Value::loaded(file->load(own, later));
        };
        return Loadable{entry.path, std::string(name), load, entry.path.empty() || entry.path == key,
                        file,       &format,           entry};
    };
    const std::string_view group = withoutSlashes(key);
    if (const Entry named =
            group.empty() ? Entry{.kind = Entry::Kind::Group} : file->entryOf({key, key}, context);
        named.kind != Entry::Kind::Group) {
        file->load(key, context); // so that a wrong key is an error here
        return {itemOf(named, group)};
    }

    std::vector<Loadable> items;
    if (!loneArrayOf(*file, context))
        items.push_back(itemOf({.path = key, .kind = Entry::Kind::Group}, "/"));
    std::unordered_map<Key, std::string, Key::Hash> groups;
    const auto add = [&](const Entry& entry) {
        Loadable& item = items.emplace_back(
            itemOf(entry, withoutSlashes(withoutSlashes(entry.path).substr(group.size()))));
        if (item.isGroup() && !groups.try_emplace(entry.identity, item.name).second)
            item.sameAs = groups.at(entry.identity);
    };
    walk(*file, context, add, key);
    return items;
}

std::vector<Loadable> fieldsOf(const Value& records, Context& context) {
    std::vector<Loadable> fields;
    if (records.table() == nullptr || !records.table()->holdsRecords())
        return fields;
    for (const CellSource::Column& column : records.table()->columns()) {
        const Loadable own{
            {}, "[" + pythonLiteral(column.name) + "]", [records, name = column.name](Context& later) {
                return Value::loaded(records.table()->field(name, later));
            }};
        std::vector<Loadable> inner;
        try {
            inner = fieldsOf(own.load(context), context);
        } catch (const Error&) {
            inner.clear(); // the error shows when the field is loaded
        }
        if (inner.empty())
            fields.push_back(own);
        for (Loadable& each : inner)
            fields.push_back({{}, own.name + each.name, std::move(each.load)});
    }
    return fields;
}

} // namespace tensorscope
