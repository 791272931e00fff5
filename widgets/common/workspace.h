#pragma once

#include "engine/explain/axis_table.h"
#include "engine/io/file_version.h"
#include "engine/workbook/interpreter.h"

namespace tensorscope {

/// A workbook together with what its steps gave. Immutable, so any thread may hold it.
struct Workspace {
    Workbook workbook;
    std::vector<StepResult> results;
    std::filesystem::path folder;
    DevicePtr device;
    /// Pending steps will then stay so.
    bool wasCancelled = false;

    struct Owners {
        /// The first step to name the storage.
        std::size_t step;
        std::vector<std::string> names;
    };
    std::unordered_map<std::uint64_t, Owners> owners = {};
    AxisTable axes = {};
    /// Those that its steps load, with their linked sources.
    std::vector<FileVersion> files = {};

    /// Fills in the results, owners, axes and files. See tensorscope::describe for `patience`.
    void describe(Context& context, std::optional<Context::Clock::duration> patience);

    std::size_t stepCount() const { return workbook.steps.size(); }

    bool isLesson() const { return stepCount() > 0 && !workbook.steps.front().directive("title").empty(); }
    Interpreter interpreterBefore(std::size_t step, Context& context) const;
    /// What `code` would give in the place of that step. Throws its error.
    StepResult tryAt(std::size_t step, const std::string& code, Context& context) const;
    /// The names of the dense and sparse tensors that exist before a step.
    std::vector<NamedValue> tensorsBefore(std::size_t step) const;
};

using WorkspacePtr = std::shared_ptr<const Workspace>;

} // namespace tensorscope
