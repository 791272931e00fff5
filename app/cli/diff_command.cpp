#include "app/cli/command.h"

#include "engine/inspect/findings.h"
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
        sides.push_back(loadablesOf(address.file.toStdString(), address.key.toStdString(), context,
                                    readOptionsFrom(arguments)));
    }
    int status = 0;
    const Compared compared = arguments.isSet("values-only") ? Compared::Values : Compared::Everything;
    compareAll(sides[0], sides[1], tolerance, compared, context, [&](const Finding& finding) {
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
            withReadingOptions({{"rtol", "Allow this fraction of the second's magnitude.", "R"},
                                {"atol", "Allow this much besides.", "A"},
                                {"values-only", "Ignore attributes and where links lead."}}),
            showDifferences,
            trouble};
}

} // namespace tensorscope
