#include "app/cli/command.h"
#include "app/cli/json.h"
#include "engine/cpu/cpu_device.h"
#include "engine/opencl/opencl_device.h"
#include "engine/workbook/interpreter.h"

#include <iostream>

namespace tensorscope {
namespace {

DevicePtr deviceNamed(const QString& name) {
    if (name.compare("cpu", Qt::CaseInsensitive) == 0)
        return cpuDevice();
    if (name.compare("opencl", Qt::CaseInsensitive) != 0)
        throw UsageError{QString("the device is cpu or opencl, not '%1'").arg(name)};
    if (openClDevices().empty())
        throw Error("there is no OpenCL device: no driver is installed, or none works");
    return openClDevices().front();
}

int run(const QCommandLineParser& arguments) {
    const bool json = arguments.isSet("json");
    const Source source(arguments);
    const std::vector<Step>& steps = source.workbook.steps;
    Interpreter interpreter(source.folder, deviceNamed(arguments.value("device")));
    Context context;
    std::unordered_map<std::string, std::size_t> lastSetBy;
    std::size_t step = 0;
    try {
        // As in Python, nothing runs if anything fails to parse.
        for (; step < steps.size(); ++step)
            steps[step].statements();
        for (step = 0; step < steps.size(); ++step) {
            const StepResult result = interpreter.run(steps[step], context);
            if (result.error)
                return source.report(*result.error, step);
            for (const Effect& effect : result.effects)
                (json ? std::cerr : std::cout) << effect.perform(context) << std::flush;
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
             {"device", "cpu (the default) or opencl.", "NAME", "cpu"},
             {"json", "Print one JSON object for each tensor."}},
            run};
}

} // namespace tensorscope
