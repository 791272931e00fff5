#include "engine/inspect/trial.h"

#include "engine/eval/cpu_device.h"
#include "engine/inspect/comparison.h"
#include "engine/workbook/timing.h"

#include <algorithm>
#include <format>

namespace tensorscope {
namespace {

double bytesIn(const std::vector<NamedValue>& values) {
    double bytes = 0;
    for (const NamedValue& named : values)
        withViews(named.value, [&](const View& view) {
            bytes += static_cast<double>(view.byteCount());
            return view;
        });
    return bytes;
}

void notePlacements(const std::vector<CallRecord>& calls, Trial& trial) {
    trial.device.clear();
    trial.fallbacks.clear();
    for (const CallRecord& call : calls) {
        if (!call.placement)
            continue;
        if (const std::optional<Message> reason = call.placement->fallback())
            trial.fallbacks.push_back(Message("{} is left to the CPU: {}", call.op().name, *reason).text());
        else
            trial.device = call.placement->device();
    }
    trial.fallbacks.erase(std::ranges::unique(trial.fallbacks).begin(), trial.fallbacks.end());
}

} // namespace

Trial trialOf(const Step& step, const Interpreter& before, const DevicePtr& device,
              std::optional<TrialLimits> limits, Context& context) {
    std::vector<NamedValue> operands;
    for (const Statement& statement : step.statements()) {
        addNamesIn(statement.value, before.scope(), operands);
        for (const Expression& target : statement.targets)
            if (target.kind == Syntax::Subscript || statement.kind != Statement::Kind::Assignment)
                addNamesIn(target, before.scope(), operands);
    }
    const auto describe = [&](Context& within) {
        StepResult result = before.branch(scopeOf(operands), device).run(step, within);
        within.checkpoint();
        if (result.error)
            throw Error(*result.error);
        return result;
    };
    Trial trial;
    const StepResult described = describe(context);
    notePlacements(described.calls, trial);
    if (limits && bytesIn(operands) + bytesIn(described.outputs) > static_cast<double>(limits->bytes))
        return trial;
    const auto run = [&](Context& within) {
        StepResult result = describe(within);
        bringIntoMemory(result.outputs, within);
        notePlacements(result.calls, trial);
        trial.outputs = std::move(result.outputs);
    };
    const Context::Clock::duration allowed = limits ? limits->time : std::chrono::days(1);
    try {
        Context reading(context, allowed);
        bringIntoMemory(operands, reading);
        if (Context building(context, 10 * allowed); !trial.device.empty())
            timesOf(run, 1, 0, building);
        Context running(context, allowed);
        trial.milliseconds = timesOf(run, 1, 10, running).front();
    } catch (const Cancelled&) {
        context.checkpoint();
    } catch (const Error& error) {
        trial.failure = error.what();
    }
    return trial;
}

std::vector<std::string> reportOf(const Trial& trial) {
    const std::string device = trial.device.empty() ? cpuDevice()->name() : trial.device;
    std::vector lines{trial.milliseconds
                          ? device + ", " + millisecondsText(*trial.milliseconds, *trial.milliseconds)
                      : !trial.failure.empty() ? Message("{}, not timed: {}", device, trial.failure).text()
                                               : Message("{}, too large to time unasked", device).text()};
    lines.append_range(trial.fallbacks);
    return lines;
}

std::vector<std::string> compareDevices(const Step& step, const Interpreter& before, const DevicePtr& device,
                                        Context& context) {
    const Trial onCpu = trialOf(step, before, cpuDevice(), std::nullopt, context);
    const Trial other = trialOf(step, before, device, std::nullopt, context);
    std::vector<std::string> lines = reportOf(onCpu);
    if (other.device.empty() && other.fallbacks.empty())
        lines.push_back(Message("This step gives {} nothing to compute.", device->name()).text());
    lines.append_range(other.device.empty() ? other.fallbacks : reportOf(other));
    for (std::size_t i = 0; !other.device.empty() && i < std::min(onCpu.outputs.size(), other.outputs.size());
         ++i) {
        const auto& [name, value] = onCpu.outputs[i];
        if (!value.is<Tensor>())
            continue;
        const std::string shown = name.empty() ? "result" : name;
        const Comparison apart = compare(value, other.outputs[i].value, {}, context);
        lines.push_back(apart.differing == 0 ? Message("{} is the same on both.", shown).text()
                                             : Message("{} differs by at most {}, at {}: {} and {}.", shown,
                                                       std::format("{:.3g}", apart.largestError), apart.place,
                                                       apart.first, apart.second)
                                                   .text());
    }
    return lines;
}

} // namespace tensorscope
