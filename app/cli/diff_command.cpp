#include "app/cli/command.h"

#include "engine/inspect/collection.h"
#include "widgets/files/address.h"

#include <iostream>

namespace tensorscope {
namespace {

constexpr int trouble = 2;

double toleranceOf(const QCommandLineParser& arguments, const QString& option) {
    bool isNumber = true;
    const double value = arguments.isSet(option) ? arguments.value(option).toDouble(&isNumber) : 0;
    if (!isNumber || !(value >= 0))
        throw UsageError{"--" + option + " takes a number that is not negative"};
    return value;
}

int showDifferences(const QCommandLineParser& arguments) {
    const Tolerance tolerance{toleranceOf(arguments, "rtol"), toleranceOf(arguments, "atol")};
    Context context;
    std::vector<std::vector<Loadable>> sides;
    for (const QString& text : positionalArguments(arguments, 2)) {
        const Address address = Address::parse(text);
        sides.push_back(loadablesOf(address.file.toStdString(), address.key.toStdString(), context));
    }
    int status = 0;
    compareAll(sides[0], sides[1], tolerance, context, [&](const Finding& finding) {
        if (finding.kind == Finding::Kind::Same)
            return;
        const bool isTrouble = finding.kind == Finding::Kind::Unreadable;
        status = std::max(status, isTrouble ? trouble : 1);
        (isTrouble ? std::cerr : std::cout) << (finding.name.empty() ? "" : printable(finding.name) + ": ")
                                            << printable(finding.text()) << '\n';
    });
    return status;
}

} // namespace

Command diffCommand() {
    return {"diff",
            "(FILE | FILE::KEY) (FILE | FILE::KEY)",
            "Compares two tensors, groups or files. Exits with 0 if they agree, 1 if not and 2 on trouble.",
            {{"rtol", "Allow this fraction of the second's magnitude.", "R"},
             {"atol", "Allow this much besides.", "A"}},
            showDifferences,
            trouble};
}

} // namespace tensorscope
