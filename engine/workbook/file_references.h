// Changes to how a workbook names and loads its files, which keep its meaning.
#pragma once

#include "engine/workbook/interpreter.h"

namespace tensorscope {

/// Rewrites the relative paths in `load` and `save` so that they name the same files from a new folder.
Workbook moved(Workbook workbook, const std::filesystem::path& from, const std::filesystem::path& to);

/// The file that a step failed to load because it is not there, as the step names it.
std::optional<std::string> missingFileOf(const StepResult& result, const std::filesystem::path& folder);
/// Puts `literal` in the place of every string that reads `path`, except in `save`.
Workbook relocated(const Workbook& workbook, const std::string& path, const std::string& literal);

/// How a workbook in `folder` refers to a file: relatively if the file lies inside it.
std::string pathLiteral(const std::filesystem::path& file, const std::filesystem::path& folder);

/// From format 1, in which `load` gave netCDF's numbers as they are stored.
Workbook withStoredNumbers(Workbook workbook);

} // namespace tensorscope
