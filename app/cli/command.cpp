#include "app/cli/command.h"

#include <QFile>
#include <QFileInfo>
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

QList<QCommandLineOption> withReadingOptions(QList<QCommandLineOption> own) {
    own.append({{"raw", "Leave netCDF's packed numbers as they are stored."},
                {"delimiter", "The character between the cells of a text table.", "C"},
                {"header", "Whether its first row has the names: true or false.", "FLAG"},
                {"skiprows", "Leave out its first N lines.", "N"},
                {"encoding", "Its encoding, if that is not UTF-8.", "NAME"}});
    return own;
}

ReadOptions readOptionsFrom(const QCommandLineParser& arguments) {
    ReadOptions options{.table = {.encoding = arguments.value("encoding").toStdString()}};
    if (arguments.isSet("raw"))
        options.raw = true;
    if (arguments.isSet("delimiter"))
        options.table.delimiter = delimiterFrom(arguments.value("delimiter").toStdString());
    if (const QString header = arguments.value("header").toLower(); header == "true" || header == "false")
        options.table.header = header == "true" ? 0 : TableOptions::noHeader;
    else if (arguments.isSet("header"))
        throw UsageError{"--header takes true or false"};
    bool isNumber = true;
    options.table.skippedAtTop =
        arguments.isSet("skiprows") ? arguments.value("skiprows").toUInt(&isNumber) : 0;
    if (!isNumber)
        throw UsageError{"--skiprows takes a number of lines"};
    return options;
}

QByteArray startOfFile(const QString& path) {
    constexpr qint64 enough = 512;
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) ? file.read(enough) : QByteArray();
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
