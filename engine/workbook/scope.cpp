#include "engine/workbook/scope.h"

#include <ranges>

namespace tensorscope {

void Scope::bind(const std::string& name, Value value, bool isImported) {
    const auto [position, isNew] = positions_.try_emplace(name, variables_.size());
    if (isNew)
        variables_.emplace_back();
    variables_[position->second] = {{name, std::move(value)}, nullptr, isImported};
}

void Scope::poison(const std::string& name, const std::exception_ptr& failure) {
    bind(name, {});
    variables_[positions_[name]].failure = failure;
}

const Value* Scope::find(const std::string& name) const {
    const Value* value = findUnspoiled(name);
    if (value != nullptr && variables_[positions_.at(name)].failure)
        std::rethrow_exception(variables_[positions_.at(name)].failure);
    return value;
}

const Value* Scope::findUnspoiled(const std::string& name) const {
    const auto position = positions_.find(name);
    return position == positions_.end() ? nullptr : &variables_[position->second].named.value;
}

std::vector<NamedValue> Scope::all() const {
    return variables_ | std::views::transform(&Variable::named) | std::ranges::to<std::vector>();
}

} // namespace tensorscope
