#pragma once

// Changes to a workbook's text that keep its meaning. Each throws if it cannot.

#include "engine/workbook/interpreter.h"

namespace tensorscope {

/// A valid name close to `wanted` that no step uses.
std::string freshName(const Workbook& workbook, std::string_view wanted);

/// A seed for a new random step, other than those that forms gave to earlier steps.
Index freshSeed(const Workbook& workbook);

/// Renames the variable that a step binds or changes, wherever that same variable is used.
Workbook renamed(Workbook workbook, std::size_t step, const std::string& from, const std::string& to);

/// Sets one element of the tensor `name` as it is after `step`: by rewriting the step's literal if
/// it has one, else by adding an assignment. Gives the step that now holds the new value.
std::size_t setElement(Workbook& workbook, std::size_t step, const StepResult& result,
                       const std::string& name, const Shape& position, std::string_view typed);

} // namespace tensorscope
