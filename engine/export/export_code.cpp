#include "engine/export/export_code.h"

#include "engine/eval/cpu_device.h"
#include "engine/export/call_arguments.h"
#include "engine/export/helpers.h"
#include "engine/export/step_writer.h"
#include "engine/io/formats.h"
#include "engine/workbook/code_text.h"

#include <algorithm>
#include <map>
#include <ranges>

namespace tensorscope {
namespace {

/// The names that scripts import, and how.
constexpr auto imports = std::to_array<std::pair<std::string_view, std::string_view>>(
    {{"gzip", "import gzip"},
     {"json", "import json"},
     {"math", "import math"},
     {"os", "import os"},
     {"pathlib", "import pathlib"},
     {"timeit", "import timeit"},
     {"Any", "from typing import Any"},
     {"h5py", "import h5py"},
     {"ms", "import mindspore as ms"},
     {"np", "import numpy as np"},
     {"PIL", "import PIL.Image"},
     {"scipy", "import scipy"},
     {"torch", "import torch"},
     {"mstype", "from mindspore import dtype as mstype"}});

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

/// A variable may hide one of Python's functions, but not one that the script calls.
void requireBuiltInsVisible(const Step& step, std::string_view helpers, std::string_view laterCode) {
    for (const std::string& name : step.assignedNames()) {
        const bool isPythons =
            isAmong(name, {"abs",   "all",     "any",     "bool",   "bytearray",  "dict",  "enumerate",
                           "float", "getattr", "hasattr", "int",    "isinstance", "iter",  "len",
                           "list",  "map",     "max",     "min",    "next",       "open",  "print",
                           "range", "round",   "slice",   "sorted", "str",        "tuple", "zip"});
        if ((isPythons || name.starts_with('_')) && (mentions(helpers, name) || calls(laterCode, name)))
            throw Error("the script needs the name '{}' for itself; rename the variable", name);
    }
}

std::vector<std::size_t> stepsNeededBy(std::optional<std::size_t> wanted, const Workbook& workbook,
                                       const std::vector<StepResult>& results) {
    std::vector<Footprint> footprints;
    std::vector<std::size_t> steps;
    for (std::size_t step = 0; step < (wanted ? *wanted + 1 : results.size()); ++step) {
        footprints.append_range(footprintsOf(workbook.steps[step], results[step]));
        steps.resize(footprints.size(), step);
    }
    if (!wanted)
        return std::views::iota(0UZ, results.size()) | std::ranges::to<std::vector>();
    std::set<std::size_t> needed{*wanted};
    // A step comes whole, so the needs of its other statements count too.
    for (std::size_t known = 0; std::exchange(known, needed.size()) != needed.size();) {
        for (const auto& [footprint, step] : std::views::zip(footprints, steps))
            footprint.isWanted = needed.contains(step);
        for (const auto [step, isNeeded] :
             std::views::zip(steps, neededAmong(footprints, Randomness::SameSeed)))
            if (isNeeded)
                needed.insert(step);
    }
    return {needed.begin(), needed.end()};
}

void noteWhatMatters(const Step& step, const StepResult& result, ScriptState& state) {
    for (const Footprint& footprint : footprintsOf(step, result))
        state.written.insert_range(footprint.written);
    for (const CallRecord& call : result.calls) {
        state.isAllNative = state.isAllNative && call.family == state.target().family;
        for (const Value& operand : call.op().is(Trait::ReadsLayout) ? tensorsIn(Value::tuple(call.arguments))
                                                                     : std::vector<Value>())
            if (const Tensor* tensor = operand.as<Tensor>())
                state.inspected.insert(tensor->storageId());
    }
    state.written.insert_range(state.inspected);
}

/// Does something for one step, and names that step in an error.
void forStep(std::size_t number, const Target& target, const std::function<void()>& work) try {
    work();
} catch (const Error& error) {
    const Error named("step {} cannot be exported to {}: {}", number + 1, target.name, error.message());
    throw StepError(named.at(error.span().value_or(Span{})), number);
}

Script scriptOf(const Workbook& workbook, const std::vector<StepResult>& results, ScriptState state) {
    const std::vector<std::size_t> steps = stepsNeededBy(state.options.step, workbook, results);
    for (const std::size_t step : steps)
        noteWhatMatters(workbook.steps[step], results[step], state);

    std::map<std::uint64_t, std::string> firstNames;
    std::string body;
    std::vector<std::size_t> starts;
    for (const std::size_t number : steps) {
        const Step& step = workbook.steps[number];
        starts.push_back(body.size());
        noteSharedStorages(results[number], firstNames, state);
        forStep(number, state.target(), [&] {
            if (results[number].error || results[number].isPending)
                throw results[number].error.value_or(Error("it is still being computed"));
            requireFreeNames(step, results[number]);
            if (const std::string code = writeStep(step, results[number], state);
                !code.empty() || !step.note().empty())
                body += (body.empty() || !step.preamble().starts_with('\n') ? "" : "\n") +
                        Step("").withNote(step.note()).preamble() + code;
        });
    }
    const std::string helpers = helpersFor(body, state.target());
    starts.push_back(body.size());
    for (const auto [number, end] : std::views::zip(steps, starts | std::views::drop(1)))
        forStep(number, state.target(), [&] {
            requireBuiltInsVisible(workbook.steps[number], helpers, std::string_view(body).substr(end));
        });
    const std::string header = headerFor(helpers + body, state.target());
    const char* gap = header.empty() ? "" : helpers.empty() ? "\n" : "\n\n";
    return {header + gap + helpers + body + (state.options.step ? "" : workbook.trailer),
            std::move(state.frozen)};
}

} // namespace

Script exportCode(const Workbook& workbook, const std::vector<StepResult>& results,
                  const std::filesystem::path& folder, const ExportOptions& options, Context& context) {
    const ScriptState state{options, folder, context, options.target->hasFamilySpellings};
    if (std::ranges::all_of(results, [](const StepResult& result) { return result.skipped.empty(); }))
        return scriptOf(workbook, results, state);
    Interpreter interpreter(folder, cpuDevice());
    interpreter.tryUntakenArms();
    std::vector<StepResult> withBothArms;
    for (const Step& step : workbook.steps)
        withBothArms.push_back(interpreter.run(step, context));
    context.checkpoint();
    return scriptOf(workbook, withBothArms, state);
}

void writeScript(const Script& script, const ExportOptions& options, Context& context) {
    if (!script.frozen.empty())
        saveTensors(frozenFileOf(options), script.frozen, {SaveOptions::Existing::Overwrite}, context);
    saveText(options.script, script.code);
}

} // namespace tensorscope
