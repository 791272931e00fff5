#include "engine/export/export_code.h"

#include "engine/export/call_arguments.h"
#include "engine/export/helpers.h"
#include "engine/export/needed_steps.h"
#include "engine/export/step_writer.h"
#include "engine/io/formats.h"
#include "engine/workbook/code_text.h"

#include <algorithm>
#include <map>
#include <ranges>

namespace tensorscope {
namespace {

/// The names that scripts import, and how.
const std::vector<std::pair<std::string_view, std::string_view>> imports{
    {"gzip", "import gzip"},
    {"json", "import json"},
    {"math", "import math"},
    {"pathlib", "import pathlib"},
    {"timeit", "import timeit"},
    {"Any", "from typing import Any"},
    {"h5py", "import h5py"},
    {"ms", "import mindspore as ms"},
    {"np", "import numpy as np"},
    {"PIL", "import PIL.Image"},
    {"scipy", "import scipy"},
    {"torch", "import torch"},
    {"mstype", "from mindspore import dtype as mstype"}};

std::string headerFor(const std::string& code, const Target& target) {
    const std::string here = mentions(code, "HERE") ? "\nHERE = pathlib.Path(__file__).parent\n" : "";
    std::string header;
    for (const auto& [name, line] : imports)
        if (mentions(code, name) || mentions(here, name))
            header.append(line).append("\n");
    return header + target.syntax.bareImports(code) + here;
}

void requireFreeNames(const Step& step, const StepResult& result) {
    for (const std::string& name : step.assignedNames()) {
        const bool isTaken = isAmong(name, {"ops", "Tensor", "HERE"}) ||
                             std::ranges::contains(imports | std::views::keys, name);
        if (isTaken && !result.outputs.empty() && !result.outputs.back().value.is<Symbol>())
            throw Error("the script needs the name '{}' for itself; rename the variable", name);
    }
}

void noteSharedStorages(const StepResult& result, std::map<std::uint64_t, std::string>& firstNames,
                        ScriptState& state) {
    for (const auto& [name, value] : result.outputs)
        for (const Value& each : tensorsIn(value))
            if (const Tensor* tensor = each.as<Tensor>();
                tensor != nullptr && firstNames.try_emplace(tensor->storageId(), name).first->second != name)
                state.shared.insert(tensor->storageId());
}

} // namespace

Script exportCode(const Workbook& workbook, const std::vector<StepResult>& results,
                  const std::filesystem::path& folder, const ExportOptions& options, Context& context) {
    const std::vector<std::size_t> steps = neededSteps(workbook, results, options.step);
    ScriptState state{options, folder, context};
    for (const std::size_t step : steps)
        state.written.insert_range(storagesWrittenBy(workbook.steps[step], results[step]));
    std::map<std::uint64_t, std::string> firstNames;
    std::string body;
    for (const std::size_t number : steps) {
        const Step& step = workbook.steps[number];
        noteSharedStorages(results[number], firstNames, state);
        try {
            if (results[number].error || results[number].isPending)
                throw results[number].error.value_or(Error("it is still being computed"));
            requireFreeNames(step, results[number]);
            if (const std::string code = writeStep(step, results[number], state);
                !code.empty() || !step.note().empty())
                body += (body.empty() || !step.preamble().starts_with('\n') ? "" : "\n") +
                        Step("").withNote(step.note()).preamble() + code;
        } catch (const Error& error) {
            const Error named("step {} cannot be exported to {}: {}", number + 1, state.target().name,
                              error.message());
            throw StepError(named.at(error.span().value_or(Span{})), number);
        }
    }
    const std::string helpers = helpersFor(body, state.target());
    const std::string header = headerFor(helpers + body, state.target());
    return {header +
                (header.empty()    ? ""
                 : helpers.empty() ? "\n"
                                   : "\n\n") +
                helpers + body + (options.step ? "" : workbook.trailer),
            std::move(state.frozen)};
}

void writeScript(const Script& script, const ExportOptions& options, Context& context) {
    if (!script.frozen.empty())
        saveTensors(frozenFileOf(options), script.frozen, {SaveOptions::Existing::Overwrite}, context);
    saveText(options.script, script.code);
}

} // namespace tensorscope
