#include "app/cli/command.h"
#include "engine/eval/cpu_device.h"
#include "engine/export/export_code.h"

#include <algorithm>
#include <iostream>

namespace tensorscope {
namespace {

int writeScript(const QCommandLineParser& arguments) {
    const std::string wanted = arguments.value("to").toLower().toStdString();
    const std::array targets = allTargets();
    const auto* target = std::ranges::find(targets, wanted == "pytorch" ? "torch" : wanted, &Target::id);
    if (target == targets.end())
        throw UsageError{"--to takes mindspore, numpy or torch"};
    ExportOptions options{*target, {}, arguments.value("o").toStdString(), arguments.isSet("freeze-random")};
    if (options.freezeRandom && options.script.empty())
        throw UsageError{"--freeze-random needs -o, to write the numbers beside the script"};
    const Source source(arguments);
    if (std::error_code ignored; std::filesystem::equivalent(source.name, options.script, ignored))
        throw Error("'{}' is the workbook itself; choose another name for the script", source.name);

    if (const QByteArray old = startOfFile(arguments.value("o"));
        !old.isEmpty() && options.script.extension() != ".py" && !old.startsWith("import ") &&
        !old.startsWith("from "))
        throw Error("'{}' exists and is not a script; choose another name, or remove it first",
                    options.script.string());
    Context context;
    const std::vector<StepResult> results =
        describeSteps(source.workbook, source.folder, cpuDevice(), context);
    if (arguments.isSet("name"))
        options.step = lastStepSetting(arguments.value("name").toStdString(), source.workbook, results);
    try {
        const Script script = exportCode(source.workbook, results, source.folder, options, context);
        if (options.script.empty())
            std::cout << script.code;
        else
            writeScript(script, options, context);
    } catch (const StepError& error) {
        return source.report(error, error.step);
    }
    return 0;
}

} // namespace

Command exportCommand() {
    return {"export",
            "(WORKBOOK | -c CODE) --to TARGET",
            "Writes a workbook as a Python script.",
            {Source::option(),
             {"to", "mindspore, numpy or torch.", "TARGET"},
             {"o", "Write to FILE instead of standard output.", "FILE"},
             {"name", "Only what the variable NAME needs.", "NAME"},
             {"freeze-random", "Read random tensors from a file beside the script."}},
            writeScript};
}

} // namespace tensorscope
