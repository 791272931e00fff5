#pragma once

#include "engine/eval/device.h"
#include "engine/io/read_options.h"
#include "engine/workbook/interpreter.h"

#include <QCommandLineParser>

namespace tensorscope {

/// The command line itself is wrong, as opposed to the input that it names.
struct UsageError {
    QString message;
};

struct Command {
    QString name;
    QString usage;
    QString summary;
    QList<QCommandLineOption> options;
    int (*run)(const QCommandLineParser& arguments);
    /// The exit status for bad input.
    int failure = 1;
};

Command runWorkbookCommand();
Command exportCommand();
Command renderCommand();
Command listCommand();
Command diffCommand();
Command devicesCommand();
Command opsCommand();

/// Text from a file could hold line breaks or terminal codes.
std::string printable(const std::string& text);
/// Throws unless there are exactly that many.
QStringList positionalArguments(const QCommandLineParser& arguments, qsizetype count);

/// `own`, and then the options that say how to read a data file.
QList<QCommandLineOption> withReadingOptions(QList<QCommandLineOption> own);
ReadOptions readOptionsFrom(const QCommandLineParser& arguments);

/// The first bytes of a file that an output would replace; none if there is no such file.
QByteArray startOfFile(const QString& path);

/// Throws if no step binds or changes the name.
std::size_t lastStepSetting(const std::string& name, const Workbook& workbook,
                            const std::vector<StepResult>& results);

/// A workbook given by path or with -c.
struct Source {
    explicit Source(const QCommandLineParser& arguments);
    static QCommandLineOption option() { return {"c", "Take the workbook from CODE.", "CODE"}; }

    /// Prints "file:line:column: message" with the line and a caret, and gives the exit status.
    int report(const Error& error, std::size_t step) const;

    std::string name;
    std::filesystem::path folder;
    Workbook workbook;
};

} // namespace tensorscope
