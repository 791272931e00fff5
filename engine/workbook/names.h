#pragma once

// The names that a workbook has without defining them: modules, functions, dtypes and constants.

#include "engine/ops/spelling.h"

namespace tensorscope {

struct NamedValue {
    std::string name;
    Value value;
};

/// By any of its dotted names: "numpy.sum", "mindspore.Tensor", "np.pi".
std::optional<Value> builtIn(std::string_view path);

/// The spellings that calling the symbol tries, in order.
std::vector<const Spelling*> spellingsOf(const Symbol& symbol);
/// The spellings of a method or attribute of the value, in order.
std::vector<const Spelling*> spellingsOfMember(const Value& receiver, std::string_view name);

/// What can follow `value.`; for None, the built-in names at the top level.
std::vector<std::string> membersOf(const Value& value);

struct Completion {
    /// How many bytes before the cursor the candidates replace.
    std::size_t typed = 0;
    std::vector<std::string> candidates;
};
Completion complete(std::string_view beforeCursor, const std::vector<NamedValue>& scope);

} // namespace tensorscope
