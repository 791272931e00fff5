// What differs between two files, groups or tensors.
#pragma once

#include "engine/inspect/collection.h"
#include "engine/inspect/comparison.h"

namespace tensorscope {

struct Finding {
    enum class Kind : std::uint8_t {
        Same,
        Values,
        DType,
        Shape,
        OnlyInFirst,
        OnlyInSecond,
        Description,
        Unreadable
    };

    Kind kind;
    std::string name;
    /// None where it is missing.
    Value first = {}, second = {};
    /// Where the shapes are equal.
    Comparison comparison = {};
    /// How the descriptions differ, or why one cannot be read.
    std::string remark = {};

    /// One line about it, without its name.
    std::string text() const;
};

enum class Compared : std::uint8_t {
    /// With their dtypes, shapes, units of time and the names of fields and enums.
    Values,
    /// Attributes and links too, between files of one format.
    Everything,
};

/// Pairs the items by name; a lone item is paired with a single other whatever their names. Each pair of
/// tensors or tables gives at least one finding.
void compareAll(const std::vector<Loadable>& first, const std::vector<Loadable>& second, Tolerance tolerance,
                Compared compared, Context& context, const std::function<void(const Finding&)>& report);

/// "float32", "string", "record", …
std::string dtypeNameOf(const Value& tensorOrTable);

} // namespace tensorscope
