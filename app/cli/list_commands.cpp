#include "app/cli/command.h"
#include "app/cli/json.h"
#include "engine/inspect/collection.h"
#include "engine/inspect/statistics.h"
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
    return !all.lowest ? counts
                       : counts + std::format("min={} max={} mean={} std={} ", toText(*all.lowest),
                                              toText(all.highest.value()), toText(all.average()),
                                              floatText(all.deviation()));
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

class Listing {
public:
    Listing(const DataFile& file, const QCommandLineParser& arguments)
        : file_(file), withDetails_(arguments.isSet("details")), withStatistics_(arguments.isSet("stats")),
          asJson_(withDetails_ || arguments.isSet("json")) {}

    /// Gives the exit status.
    int print(const std::string& key) {
        if (const Details top = withDetails_ && key.empty() ? file_.details("", context_) : Details{};
            !top.attributes.empty() && !top.storedBytes)
            std::cout << jsonOf({"", "/", Entry::Kind::Group}, top, std::nullopt);
        if (const Entry named =
                key.empty() ? Entry{.kind = Entry::Kind::Group} : file_.entryOf({key, key}, context_);
            named.kind == Entry::Kind::Group) {
            walk(file_, context_, std::bind_front(&Listing::printEntry, this), key);
        } else {
            file_.load(key, context_); // so that a wrong key is an error
            printEntry(named);
        }
        return hasSkipped_ ? 1 : 0;
    }

private:
    /// False if it threw; the entry's note then says why.
    bool attempt(Entry& entry, const std::function<void()>& read) try {
        read();
        return true;
    } catch (const Error& error) {
        entry.note = error.what();
        hasSkipped_ = true;
        return false;
    }

    void printLine(const Entry& entry, const std::optional<Details>& details,
                   const std::optional<Statistics>& statistics) const {
        std::cout << (asJson_ ? jsonOf(entry, details, statistics) : lineOf(entry, statistics));
        if (statistics)
            std::cout.flush(); // the next may take long
    }

    std::optional<Statistics> statisticsIfTensor(const Value& value) {
        return value.isTensor() ? std::optional(statisticsOf(value, false, context_)) : std::nullopt;
    }

    void printEntry(Entry entry) {
        std::optional<Details> details;
        std::optional<Statistics> statistics;
        Value value;
        if (withDetails_)
            attempt(entry, [&] { details = file_.details(entry.path, context_); });
        if (withStatistics_ && entry.kind != Entry::Kind::Group && !entry.holdsNoElements)
            attempt(entry, [&] {
                statistics = statisticsIfTensor(value = Value::loaded(file_.load(entry.path, context_)));
            });
        printLine(entry, details, statistics);
        if (!entry.listsItsFields)
            for (const Loadable& field : fieldsOf(value, context_))
                printField({entry.name + field.name, entry.path + field.name}, field);
    }

    void printField(Entry entry, const Loadable& field) {
        std::optional<Statistics> statistics;
        const bool wasRead = attempt(entry, [&] {
            const Value value = field.load(context_);
            statistics = statisticsIfTensor(value);
            if (statistics)
                entry = {entry.name, entry.path, Entry::Kind::Dense, value.shape(), toText(value.dtype())};
        });
        if (statistics || !wasRead)
            printLine(entry, std::nullopt, statistics);
    }

    const DataFile& file_;
    bool withDetails_, withStatistics_, asJson_;
    bool hasSkipped_ = false;
    Context context_;
};

int list(const QCommandLineParser& arguments) {
    const QString given = positionalArguments(arguments, 1).front();
    const Address address = Address::parse(given);
    const auto file = openDataFile((address.key.isEmpty() ? given : address.file).toStdString(),
                                   readOptionsFrom(arguments));
    return Listing(*file, arguments).print(address.key.toStdString());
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
    return {"ls", "FILE", "Lists every object in a data file.",
            withReadingOptions({{"json", "Print one JSON object for each."},
                                {"stats", "Read every tensor, and add its statistics."},
                                {"details", "As --json, with attributes, chunks, filters and links."}}),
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
