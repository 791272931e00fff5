#include "app/cli/command.h"
#include "app/cli/json.h"
#include "engine/io/details.h"
#include "engine/io/formats.h"
#include "engine/opencl/opencl_device.h"
#include "engine/ops/reference.h"

#include <fmt/format.h>

#include <algorithm>
#include <iostream>
#include <thread>

namespace tensorscope {
namespace {

/// Text from a file could hold line breaks or terminal codes.
std::string printable(const std::string& text) {
    const auto isControl = [](unsigned char byte) { return byte < ' ' || byte == 0x7f; };
    return std::ranges::any_of(text, isControl) ? pythonLiteral(text) : text;
}

std::string lineOf(const Entry& entry) {
    const std::string shape = entry.shape                        ? toText(*entry.shape)
                              : entry.kind == Entry::Kind::Group ? "group"
                                                                 : "";
    const std::string path = entry.path.empty() ? entry.name : entry.path;
    const std::string line = fmt::format("{:<40} {:<20} {:<10} {}", printable(path), shape,
                                         printable(entry.dtype), printable(entry.note));
    return line.substr(0, line.find_last_not_of(' ') + 1) + "\n";
}

int list(const QCommandLineParser& arguments) {
    Context context;
    const bool json = arguments.isSet("json");
    const auto file = openDataFile(positionalArguments(arguments, 1).front().toStdString());
    const auto printDetailed = [&](const Entry& entry) {
        const Details details = file->details(entry.path, context);
        std::cout << jsonOf(entry, &details);
    };
    if (!arguments.isSet("details")) {
        walk(*file, context,
             [&](const Entry& entry) { std::cout << (json ? jsonOf(entry) : lineOf(entry)); });
        return 0;
    }
    if (const Details top = file->details("", context); !top.attributes.empty() && !top.storedBytes)
        std::cout << jsonOf({"", "/", Entry::Kind::Group}, &top);
    walk(*file, context, printDetailed);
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
            {{"json", "Print one JSON object for each."},
             {"details", "As --json, with attributes, chunks, filters and links."}},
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
