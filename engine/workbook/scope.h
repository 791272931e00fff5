#pragma once

#include "engine/workbook/names.h"

#include <unordered_map>

namespace tensorscope {

/// A workbook's names, in the order in which they were first bound.
class Scope {
public:
    void bind(const std::string& name, Value value, bool isImported = false);
    /// Needs a name that is bound.
    bool isImported(const std::string& name) const { return variables_[positions_.at(name)].isImported; }
    /// Reading the name then throws `failure`.
    void poison(const std::string& name, const std::exception_ptr& failure);
    /// Null if it is not bound.
    const Value* find(const std::string& name) const;
    /// As find, but a poisoned name gives None.
    const Value* findUnspoiled(const std::string& name) const;
    std::vector<NamedValue> all() const;

private:
    struct Variable {
        NamedValue named;
        std::exception_ptr failure;
        bool isImported = false;
    };

    std::vector<Variable> variables_;
    std::unordered_map<std::string, std::size_t> positions_;
};

} // namespace tensorscope
