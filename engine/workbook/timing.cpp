#include "engine/workbook/timing.h"

#include "engine/cpu/cpu_device.h"
#include "engine/eval/cache.h"
#include "engine/eval/evaluate.h"
#include "engine/inspect/comparison.h"

#include <fmt/format.h>

#include <algorithm>

namespace tensorscope {
namespace {

/// A value like this one in which each view has been replaced, and which shares nothing that can change.
Value withViews(const Value& value, const std::function<View(const View&)>& replace) {
    if (const Tensor* tensor = value.as<Tensor>()) {
        const View view = replace(tensor->view());
        return tensor->isNumPyScalar() ? Tensor::result(view, tensor->family())
                                       : Tensor(view, tensor->family());
    }
    if (const auto* generator = value.as<RandomGenerator>())
        return RandomGenerator{std::make_shared<RandomState>(*generator->state)};
    if (value.sparse() != nullptr) {
        Sparse sparse = *value.sparse();
        for (View* array : {&sparse.indptr, &sparse.indices, &sparse.values})
            if (array->node)
                *array = replace(*array);
        return sparse;
    }
    if (value.items() == nullptr || !value.as<Sequence>()->holdsTensors)
        return value;
    std::vector<Value> items;
    for (const Value& item : *value.items())
        items.push_back(withViews(item, replace));
    return value.as<Sequence>()->isList ? Value::list(std::move(items)) : Value::tuple(std::move(items));
}

Value inMemory(const Value& value, Context& context) {
    return withViews(value, [&](const View& view) { return broughtIntoMemory(view, context); });
}

void bringIntoMemory(std::vector<NamedValue>& values, Context& context) {
    for (NamedValue& named : values)
        named.value = inMemory(named.value, context);
}

double bytesIn(const std::vector<NamedValue>& values) {
    double bytes = 0;
    for (const NamedValue& named : values)
        withViews(named.value, [&](const View& view) {
            bytes += static_cast<double>(view.byteCount());
            return view;
        });
    return bytes;
}

void addNamesIn(const Expression& expression, const Scope& scope, std::vector<NamedValue>& used) {
    visitExpressions(expression, [&](const Expression& part) {
        if (part.kind != Expression::Kind::Name ||
            std::ranges::find(used, part.text, &NamedValue::name) != used.end())
            return;
        if (const Value* value = scope.find(part.text))
            used.push_back({part.text, value->frozen()});
    });
}

/// Each run can write into what it is given.
Scope scopeOf(const std::vector<NamedValue>& values) {
    Scope scope;
    for (const auto& [name, value] : values)
        scope.bind(name, withViews(value, std::identity{}));
    return scope;
}

/// The milliseconds of several runs, none of which finds anything cached; the quickest first.
std::vector<double> timesOf(const std::function<void(Context&)>& run, std::size_t fewestRuns,
                            double enoughMilliseconds, Context& context) {
    constexpr std::size_t mostRuns = 25;
    std::vector<double> times;
    for (double total = 0;
         times.size() < fewestRuns || (times.size() < mostRuns && total < enoughMilliseconds);
         total += times.back()) {
        Caches empty;
        Context uncached(context, empty);
        const auto start = Context::Clock::now();
        run(uncached);
        times.push_back(std::chrono::duration<double, std::milli>(Context::Clock::now() - start).count());
    }
    std::ranges::sort(times);
    return times;
}

std::string millisecondsText(double time, double scale) {
    return fmt::format("{:.{}f} ms", time, scale < 0.1 ? 4 : 2);
}

void notePlacements(const std::vector<CallRecord>& calls, Trial& trial) {
    trial.device.clear();
    trial.fallbacks.clear();
    for (const CallRecord& call : calls) {
        if (!call.placement)
            continue;
        if (const std::optional<Message> reason = call.placement->fallback())
            trial.fallbacks.push_back(
                Message("{} is left to the CPU: {}", call.spelling->op->name, *reason).text());
        else
            trial.device = call.placement->device();
    }
    trial.fallbacks.erase(std::ranges::unique(trial.fallbacks).begin(), trial.fallbacks.end());
}

} // namespace

Effect timingOf(const Expression& expression, const Scope& scope, const Environment& environment) {
    std::vector<NamedValue> used;
    addNamesIn(expression, scope, used);
    const auto measure = [=](Context& context) {
        std::vector<NamedValue> operands = used;
        bringIntoMemory(operands, context);
        const Scope own = scopeOf(operands);
        Environment scratch = environment;
        const std::vector<double> times = timesOf(
            [&](Context& uncached) {
                scratch.random = environment.random;
                inMemory(Evaluator(own, scratch, uncached).evaluate(expression), uncached);
            },
            3, 150, context);
        return fmt::format("best {}, median {}\n", millisecondsText(times.front(), times.front()),
                           millisecondsText(times[times.size() / 2], times.front()));
    };
    return {Effect::Kind::Time, measure, expression.span};
}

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
        return result.error ? throw Error(*result.error) : result;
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
    lines.insert(lines.end(), trial.fallbacks.begin(), trial.fallbacks.end());
    return lines;
}

std::vector<std::string> compareDevices(const Step& step, const Interpreter& before, const DevicePtr& device,
                                        Context& context) {
    const Trial onCpu = trialOf(step, before, cpuDevice(), std::nullopt, context);
    const Trial other = trialOf(step, before, device, std::nullopt, context);
    std::vector<std::string> lines = reportOf(onCpu);
    if (other.device.empty() && other.fallbacks.empty())
        lines.push_back(Message("This step gives {} nothing to compute.", device->name()).text());
    std::ranges::copy(other.device.empty() ? other.fallbacks : reportOf(other), std::back_inserter(lines));
    for (std::size_t i = 0; !other.device.empty() && i < std::min(onCpu.outputs.size(), other.outputs.size());
         ++i) {
        const auto& [name, value] = onCpu.outputs[i];
        if (!value.is<Tensor>())
            continue;
        const std::string shown = name.empty() ? "result" : name;
        const Comparison apart = compare(value, other.outputs[i].value, {}, context);
        lines.push_back(apart.differing == 0 ? Message("{} is the same on both.", shown).text()
                                             : Message("{} differs by at most {}, at {}: {} and {}.", shown,
                                                       fmt::format("{:.3g}", apart.largestError), apart.place,
                                                       apart.first, apart.second)
                                                   .text());
    }
    return lines;
}

} // namespace tensorscope
