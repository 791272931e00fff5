#pragma once

#include "engine/export/target.h"
#include "engine/io/data_file.h"
#include "engine/workbook/interpreter.h"

namespace tensorscope {

struct ExportOptions {
    const Target* target = &numPyTarget();
    /// Only this step and those that it needs.
    std::optional<std::size_t> step = {};
    /// Where the script will lie; data files are named relative to it. Empty names them absolutely.
    std::filesystem::path script = {};
    /// Random tensors are read from a file beside the script, so that the numbers are the same.
    bool freezeRandom = false;
};

struct Script {
    std::string code;
    std::vector<NamedTensor> frozen;
};

/// An Error in one step of a workbook.
struct StepError : Error {
    StepError(const Error& error, std::size_t inStep) : Error(error), step(inStep) {}

    std::size_t step;
};

/// Throws a StepError for a step that failed, or that the target cannot express.
Script exportCode(const Workbook& workbook, const std::vector<StepResult>& results,
                  const std::filesystem::path& folder, const ExportOptions& options, Context& context);

/// Writes the script to `options.script`, and any frozen tensors beside it.
void writeScript(const Script& script, const ExportOptions& options, Context& context);

} // namespace tensorscope
