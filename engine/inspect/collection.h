// Everything in a file, for an audit or a comparison.
#pragma once

#include "engine/io/data_file.h"
#include "engine/io/read_options.h"
#include "engine/values/value.h"

namespace tensorscope {

/// A tensor, table or group that is loaded when it is wanted.
struct Loadable {
    /// What `load` takes.
    std::string key;
    /// What it is matched by: its key, less the group that was asked for and any leading slash.
    std::string name;
    /// Throws if it cannot be read. Gives None for what holds no elements.
    std::function<Value(Context&)> load;
    /// It was asked for by itself, or is all that its file can hold.
    bool isLone = false;

    // The rest are only for what lies in a file.
    std::shared_ptr<const DataFile> file = nullptr;
    const Format* format = nullptr;
    Entry entry = {};
    /// For a group that has been met under another name, that name.
    std::string sameAs = {};

    bool isGroup() const { return entry.kind == Entry::Kind::Group; }
};

/// A whole file if `key` is empty; else that group with its contents, or that one object.
std::vector<Loadable> loadablesOf(const std::filesystem::path& file, const std::string& key, Context& context,
                                  const ReadOptions& options = {});

/// Of records, each field, named as in ['x'], with those of inner records in their place. Of anything else,
/// none.
std::vector<Loadable> fieldsOf(const Value& records, Context& context);

} // namespace tensorscope
