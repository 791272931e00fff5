#include "app/cli/command.h"
#include "app/cli/json.h"
#include "engine/io/formats.h"
#include "engine/opencl/opencl_device.h"
#include "engine/ops/reference.h"

#include <fmt/format.h>

#include <iostream>
#include <thread>

namespace tensorscope {
namespace {

std::string lineOf(const Entry& entry) {
    const std::string shape = entry.shape                        ? toText(*entry.shape)
                              : entry.kind == Entry::Kind::Group ? "group"
                                                                 : "";
    const std::string path = entry.path.empty() ? entry.name : entry.path;
    // A name in a file could hold line breaks or terminal codes.
    const std::string literal = pythonLiteral(path);
    const std::string line =
        fmt::format("{:<40} {:<20} {:<10} {}", literal.size() == path.size() + 2 ? path : literal, shape,
                    entry.dtype, entry.note);
    return line.substr(0, line.find_last_not_of(' ') + 1) + "\n";
}

int list(const QCommandLineParser& arguments) {
    Context context;
    const bool json = arguments.isSet("json");
    walk(*openDataFile(positionalArguments(arguments, 1).front().toStdString()), context,
         [&](const Entry& entry) { std::cout << (json ? jsonOf(entry) : lineOf(entry)); });
    return 0;
}

int devices(const QCommandLineParser& arguments) {
    positionalArguments(arguments, 0);
    std::cout << fmt::format("cpu      Eigen, {} threads\n", std::thread::hardware_concurrency());
    for (const auto& device : openClDevices())
        std::cout << fmt::format("opencl   {} ({})\n", device->name(), device->kind());
    return 0;
}

} // namespace

Command listCommand() {
    return {"ls",
            "FILE",
            "Lists every object in a data file.",
            {{"json", "Print one JSON object for each."}},
            list};
}

Command opsCommand() {
    return {"ops",
            "",
            "Prints the reference of all ops, as Markdown.",
            {},
            [](const QCommandLineParser& arguments) {
                positionalArguments(arguments, 0);
                std::cout << opReference();
                return 0;
            }};
}

Command devicesCommand() {
    return {"devices",
            "",
            "Lists the compute devices. '--device opencl' takes the first OpenCL one.",
            {},
            devices};
}

} // namespace tensorscope
