#include "app/cli/command.h"

#include <algorithm>
#include <iostream>

namespace tensorscope {

std::string printable(const std::string& text) {
    const auto isControl = [](unsigned char byte) { return byte < ' ' || byte == 0x7f; };
    return std::ranges::any_of(text, isControl) ? pythonLiteral(text) : text;
}

QStringList positionalArguments(const QCommandLineParser& arguments, qsizetype count) {
    QStringList given = arguments.positionalArguments();
    if (given.size() != count)
        throw UsageError{given.size() < count ? QString("an argument is missing")
                                              : QString("unexpected argument '%1'").arg(given[count])};
    return given;
}

std::size_t lastStepSetting(const std::string& name, const Workbook& workbook,
                            const std::vector<StepResult>& results) {
    std::vector<std::string> known;
    for (std::size_t step = results.size(); step-- > 0;) {
        known.append_range(workbook.steps[step].assignedNames());
        std::ranges::transform(results[step].outputs, std::back_inserter(known), &NamedValue::name);
        if (std::ranges::contains(known, name))
            return step;
    }
    throw Error("no step sets '{}'", name).suggesting(name, known);
}

Source::Source(const QCommandLineParser& arguments) {
    const bool isInline = arguments.isSet(option());
    const QStringList paths = positionalArguments(arguments, isInline ? 0 : 1);
    name = isInline ? "<code>" : paths.front().toStdString();
    folder = isInline ? "" : std::filesystem::path(name).parent_path();
    workbook = isInline ? Workbook::fromText(arguments.value(option()).toStdString()) : Workbook::read(name);
}

int Source::report(const Error& error, std::size_t step) const {
    constexpr std::size_t longestQuoted = 200;
    const std::string& code = workbook.steps[step].code();
    const std::size_t offset = error.span().value_or(Span{}).begin;
    const Position position = workbook.positionOf(step, offset);
    std::cout.flush();
    std::cerr << name << ':' << position.line << ':' << position.column << ": " << error.what() << '\n';
    const std::size_t lineStart = std::string_view(code).substr(0, offset).rfind('\n') + 1;
    const std::string line = code.substr(lineStart, code.find('\n', offset) - lineStart);
    if (line.size() <= longestQuoted)
        std::cerr << "    " << line << "\n    " << std::string(positionIn(code, offset).column - 1, ' ')
                  << "^\n";
    return 1;
}

} // namespace tensorscope
