#include "app/cli/command.h"
#include "app/cli/json.h"
#include "engine/inspect/collection.h"
#include "engine/io/details.h"
#include "engine/io/formats.h"
#include "engine/opencl/opencl_device.h"
#include "engine/ops/reference.h"
#include "engine/tensor/number_text.h"
#include "widgets/files/address.h"

#include <algorithm>
#include <format>
#include <iostream>
#include <print>
#include <thread>

namespace tensorscope {
namespace {

std::string textOf(const Statistics& all) {
    const std::string counts =
        std::format("nan={} inf={} zeros={} ", all.nan.count, all.infinities(), all.zeros);
    return !all.lowest
               ? counts
               : counts + std::format("min={} max={} mean={} std={} ", toText(*all.lowest),
                                      toText(*all.highest), floatText(all.mean), floatText(all.deviation()));
}

std::string lineOf(const Entry& entry, const std::optional<Statistics>& statistics) {
    const std::string shape = entry.shape                        ? toText(*entry.shape)
                              : entry.kind == Entry::Kind::Group ? "group"
                                                                 : "";
    const std::string path = entry.path.empty() ? entry.name : entry.path;
    const std::string line =
        std::format("{:<40} {:<20} {:<10} {}", printable(path), shape, printable(entry.dtype),
                    (statistics ? textOf(*statistics) : "") + printable(entry.note));
    return line.substr(0, line.find_last_not_of(' ') + 1) + "\n";
}

int list(const QCommandLineParser& arguments) {
    Context context;
    const bool json = arguments.isSet("json");
    const QString given = positionalArguments(arguments, 1).front();
    const Address address = Address::parse(given);
    const std::string key = address.key.toStdString();
    const auto file = openDataFile((key.empty() ? given : address.file).toStdString());
    const bool withDetails = arguments.isSet("details");
    int status = 0;
    const auto print = [&](Entry entry) {
        const std::optional<Details> details =
            withDetails ? std::optional(file->details(entry.path, context)) : std::nullopt;
        std::optional<Statistics> statistics;
        try {
            if (arguments.isSet("stats") && entry.kind != Entry::Kind::Group &&
                entry.kind != Entry::Kind::Other)
                statistics = statisticsOf(Value::loaded(file->load(entry.path, context)), false, context);
        } catch (const Error& error) {
            entry.note = error.what();
            status = 1;
        }
        std::cout << (json || withDetails ? jsonOf(entry, details, statistics) : lineOf(entry, statistics));
        if (statistics)
            std::cout.flush(); // the next may take long
        // A CSV file lists its columns itself.
        if (arguments.isSet("stats") && entry.dtype == "record" && entry.isTable &&
            (!entry.path.empty() || loneArrayOf(*file, context))) {
            const auto load = [&](Context&) { return Value::loaded(file->load(entry.path, context)); };
            for (const Loadable& field : numericFieldsOf({entry.path, {}, load}, context)) {
                const Value numbers = field.load(context);
                const Entry own{entry.name + field.name, entry.path + field.name, Entry::Kind::Dense,
                                numbers.shape(), toText(numbers.dtype())};
                statistics = statisticsOf(numbers, false, context);
                std::cout << (json || withDetails ? jsonOf(own, std::nullopt, statistics)
                                                  : lineOf(own, statistics));
            }
        }
    };
    if (const Details top = withDetails && key.empty() ? file->details("", context) : Details{};
        !top.attributes.empty() && !top.storedBytes)
        std::cout << jsonOf({"", "/", Entry::Kind::Group}, top, std::nullopt);
    if (const Entry named =
            key.empty() ? Entry{.kind = Entry::Kind::Group} : file->entryOf({key, key}, context);
        named.kind == Entry::Kind::Group) {
        walk(*file, context, print, key);
    } else {
        file->load(key, context); // so that a wrong key is an error
        print(named);
    }
    return status;
}

int devices(const QCommandLineParser& arguments) {
    positionalArguments(arguments, 0);
    std::print("cpu      Eigen, {} threads\n", std::thread::hardware_concurrency());
    for (const auto& device : openClDevices())
        std::print("opencl   {} ({})\n", device->name(), device->abilities().isGpu ? "GPU" : "not a GPU");
    return 0;
}

} // namespace

Command listCommand() {
    return {"ls",
            "FILE",
            "Lists every object in a data file.",
            {{"json", "Print one JSON object for each."},
             {"stats", "Read every tensor, and add its statistics."},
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
