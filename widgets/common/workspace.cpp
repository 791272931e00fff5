#include "widgets/common/workspace.h"

#include <algorithm>
#include <set>

#include "engine/io/formats.h"

namespace tensorscope {

namespace {

std::vector<FileVersion> filesLoadedBy(const std::vector<StepResult>& results,
                                       const std::filesystem::path& folder) {
    std::set<std::filesystem::path> paths;
    for (const StepResult& result : results)
        for (const CallRecord& call : result.calls)
            if (call.op().is(Trait::Loads) && call.arguments.front().is<std::string>())
                paths.insert(folder / *call.arguments.front().as<std::string>());
    std::vector<FileVersion> files;
    for (const std::filesystem::path& path : paths) {
        try {
            files.append_range(openDataFile(path)->files());
        } catch (const Error&) {
            files.emplace_back(path); // it may yet appear, or be completed
        }
    }
    return files;
}

} // namespace

Interpreter Workspace::interpreterBefore(std::size_t step, Context& context) const {
    using namespace std::chrono_literals;
    Interpreter interpreter(folder, device);
    for (std::size_t earlier = 0; earlier < step; ++earlier) {
        Context limited(context, results[earlier].isPending ? 10ms : 24h);
        interpreter.run(workbook.steps[earlier], limited);
    }
    return interpreter;
}

StepResult Workspace::tryAt(std::size_t step, const std::string& code, Context& context) const {
    StepResult result = interpreterBefore(step, context).run(Step(code), context);
    context.checkpoint();
    if (result.error || result.isPending)
        throw result.error.value_or(Error("this needs a step that is still being computed"));
    return result;
}

std::vector<NamedValue> Workspace::tensorsBefore(std::size_t step) const {
    std::vector<NamedValue> names = namesBefore(results, step);
    std::erase_if(names, [](const NamedValue& named) { return !named.value.isTensor(); });
    return names;
}

void Workspace::describe(Context& context, std::optional<Context::Clock::duration> patience) {
    results = describeSteps(workbook, folder, device, context, patience);
    axes = AxisTable(workbook, results, context);
    files = filesLoadedBy(results, folder);
    owners.clear();
    for (std::size_t step = 0; step < results.size(); ++step) {
        for (const auto& [name, value] : results[step].outputs) {
            if (!value.is<Tensor>() || name.empty())
                continue;
            std::vector<std::string>& names =
                owners.try_emplace(value.as<Tensor>()->storageId(), Owners{step, {}}).first->second.names;
            if (!std::ranges::contains(names, name))
                names.push_back(name);
        }
    }
}

} // namespace tensorscope
