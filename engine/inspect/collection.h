#pragma once

// Statistics and comparisons of everything in a file.

#include "engine/inspect/comparison.h"
#include "engine/inspect/statistics.h"
#include "engine/io/data_file.h"

namespace tensorscope {

/// A tensor or table that is loaded when it is wanted.
struct Loadable {
    /// What `load` takes.
    std::string key;
    /// What it is matched by: its key, less the group that was asked for and any leading slash.
    std::string name;
    /// Throws if it cannot be read.
    std::function<Value(Context&)> load;
    /// It was asked for by itself, or is all that its file can hold.
    bool isLone = false;
};

/// A whole file if `key` is empty; else that group's contents, or that one object.
std::vector<Loadable> loadablesOf(const std::filesystem::path& file, const std::string& key,
                                  Context& context);

/// Of records, each field that holds numbers, named as in ['x']; of anything else, none.
std::vector<Loadable> numericFieldsOf(const Loadable& item, Context& context);

struct Finding {
    enum class Kind : std::uint8_t { Same, Values, DType, Shape, OnlyInFirst, OnlyInSecond, Unreadable };

    Kind kind;
    std::string name;
    /// None where it is missing.
    Value first = {}, second = {};
    /// Where the shapes are equal.
    Comparison comparison = {};
    std::string failure = {};

    /// One line about it, without its name.
    std::string text() const;
};

/// Pairs the items by name; a lone item is paired with a single other whatever their names.
void compareAll(const std::vector<Loadable>& first, const std::vector<Loadable>& second, Tolerance tolerance,
                Context& context, const std::function<void(const Finding&)>& report);

/// "float32", "string", "record", …
std::string dtypeNameOf(const Value& tensorOrTable);

} // namespace tensorscope
