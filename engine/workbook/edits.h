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

/// Rewrites the relative paths in `load` and `save` so that they name the same files from a new folder.
Workbook moved(Workbook workbook, const std::filesystem::path& from, const std::filesystem::path& to);

/// The file that a step failed to load because it is not there, as the step names it.
std::optional<std::string> missingFileOf(const StepResult& result, const std::filesystem::path& folder);
/// Puts `literal` in the place of every string that reads `path`, except in `save`.
Workbook relocated(const Workbook& workbook, const std::string& path, const std::string& literal);

/// How a workbook in `folder` refers to a file: relatively if the file lies inside it.
std::string pathLiteral(const std::filesystem::path& file, const std::filesystem::path& folder);

} // namespace tensorscope
