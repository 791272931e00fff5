#include "app/cli/command.h"
#include "app/cli/json.h"
#include "engine/eval/cpu_device.h"
#include "engine/inspect/trial.h"
#include "engine/opencl/auto_device.h"
#include "engine/opencl/opencl_device.h"
#include "engine/workbook/interpreter.h"

#include <algorithm>
#include <iostream>

namespace tensorscope {
namespace {

DevicePtr deviceNamed(const QString& name) {
    if (name.compare("cpu", Qt::CaseInsensitive) == 0)
        return cpuDevice();
    if (name.compare("auto", Qt::CaseInsensitive) == 0)
        return autoDevice();
    if (name.compare("opencl", Qt::CaseInsensitive) != 0)
        throw UsageError{QString("the device is cpu, opencl or auto, not '%1'").arg(name)};
    return firstOpenClDevice();
}

int runWorkbook(const QCommandLineParser& arguments) {
    const bool json = arguments.isSet("json");
    const Source source(arguments);
    const std::vector<Step>& steps = source.workbook.steps;
    const DevicePtr device = deviceNamed(arguments.value("device"));
    Interpreter interpreter(source.folder, device);
    Context context;
    const auto perform = [&](const Effect& effect) {
        (json || effect.kind == Effect::Kind::Remark ? std::cerr : std::cout)
            << effect.perform(context) << std::flush;
    };
    interpreter.performEarlyBy(perform);
    std::unordered_map<std::string, std::size_t> lastSetBy;
    std::size_t step = 0;
    try {
        // As in Python, nothing runs if anything fails to parse.
        for (; step < steps.size(); ++step)
            steps[step].statements();
        for (step = 0; step < steps.size(); ++step) {
            if (arguments.isSet("profile"))
                for (const std::string& line :
                     reportOf(trialOf(steps[step], interpreter, device, {}, context)))
                    std::cerr << "step " << step + 1 << ": " << line << '\n';
            const StepResult result = interpreter.run(steps[step], context);
            if (result.error)
                return source.report(*result.error, step);
            std::ranges::for_each(result.effects, perform);
            for (const NamedValue& output : result.outputs)
                lastSetBy[output.name] = step;
        }
        for (const auto& [name, value] : interpreter.names()) {
            step = lastSetBy[name];
            if (json && value.isTensor())
                std::cout << jsonOf(name, value, context);
        }
    } catch (const Error& error) {
        return source.report(error, step);
    }
    return 0;
}

} // namespace

Command runWorkbookCommand() {
    return {"run",
            "WORKBOOK | -c CODE",
            "Runs a workbook: computes what it prints, asserts or saves.",
            {Source::option(),
             {"device", "cpu (the default), opencl or auto.", "NAME", "cpu"},
             {"profile", "Time each step by itself, and say on stderr where it ran."},
             {"json", "Print one JSON object for each tensor."}},
            runWorkbook};
}

} // namespace tensorscope
