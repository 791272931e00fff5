#include "app/cli/commands.h"

#include "app/cli/command.h"
#include "engine/io/formats.h"
#include "engine/support/platform_crashes.h"
#include "widgets/common/language.h"

#include <algorithm>
#include <iostream>
#include <print>

namespace tensorscope {
namespace {

constexpr int badUsage = 2;

void printUsage(const Command& command) {
    std::cout << QString("  tensorscope %1 %2\n      %3\n")
                     .arg(command.name, command.usage, command.summary)
                     .toStdString();
    for (const QCommandLineOption& option : command.options) {
        const QString name = option.names().front();
        const QString written = (name.size() == 1 ? "-" : "--") + name + " " + option.valueName();
        std::cout << QString("        %1 %2\n").arg(written, -18).arg(option.description()).toStdString();
    }
}

void printHelp(const std::vector<Command>& commands) {
    std::cout << "Tensorscope builds, inspects and chains tensors.\n\n"
                 "  tensorscope [FILE | FILE::KEY ...]\n      Opens the window on workbooks or data files.\n";
    std::ranges::for_each(commands, printUsage);
    std::cout << "  tensorscope --help | --version\n\nExit status: 0, 1 for bad input, 2 for bad usage.\n";
}

int usageFailure(const QString& message) {
    std::cerr << "tensorscope: " << message.toStdString() << "\nSee 'tensorscope --help'.\n";
    return badUsage;
}

/// A full disk shows only once the output is flushed.
int unlessOutputFailed(int status, int failure) {
    if (std::cout.flush() && std::fflush(stdout) == 0 && std::ferror(stdout) == 0)
        return status;
    std::cerr << "tensorscope: cannot write to standard output: " << std::generic_category().message(errno)
              << '\n';
    return failure;
}

int run(const Command& command, const QStringList& arguments) {
    QCommandLineParser parser;
    parser.addOptions(command.options);
    const QCommandLineOption help(QStringList{"h", "help"});
    parser.addOption(help);
    if (!parser.parse(arguments))
        return usageFailure(parser.errorText());
    if (parser.isSet(help)) {
        printUsage(command);
        return 0;
    }
    try {
        applyLanguage(Language::System);
        exitOnLibraryCrash("tensorscope: " + crashMessage("{}") + "\n", command.failure);
        return command.run(parser);
    } catch (const UsageError& error) {
        return usageFailure(command.name + ": " + error.message);
    } catch (const std::exception& error) {
        std::cout.flush();
        std::cerr << "tensorscope: " << error.what() << '\n';
        return command.failure;
    }
}

} // namespace

std::optional<int> runCommand(const QStringList& arguments) {
    const std::vector commands{runWorkbookCommand(), exportCommand(),  renderCommand(), listCommand(),
                               diffCommand(),        devicesCommand(), opsCommand()};
    const QString first = arguments.value(1);
    if (const auto command = std::ranges::find(commands, first, &Command::name); command != commands.end())
        return unlessOutputFailed(run(*command, arguments.mid(1)), command->failure);
    if (first == "--help" || first == "-h") {
        printHelp(commands);
        return unlessOutputFailed(0, 1);
    }
    if (first == "--version") {
        std::println("tensorscope {}\nHDF5 {}, Qt {}", TENSORSCOPE_VERSION, hdf5Version(), qVersion());
        return unlessOutputFailed(0, 1);
    }
    // Qt's own options, such as -platform, have one dash.
    for (const QString& argument : arguments)
        if (argument.startsWith("--") || argument == "-c")
            return usageFailure(QString("unknown option '%1'").arg(argument));
    return std::nullopt;
}

} // namespace tensorscope
