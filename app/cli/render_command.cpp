#include "app/cli/command.h"

#include "engine/eval/cpu_device.h"
#include "widgets/common/labels.h"
#include "widgets/common/language.h"
#include "widgets/common/theme.h"
#include "widgets/views/tensor_view.h"

#include <algorithm>
#include <clocale>
#include <ranges>

#include <QApplication>
#include <QFileInfo>

namespace tensorscope {
namespace {

/// The option's place among `choices`; 0 if it is not given.
int choiceOf(const QCommandLineParser& arguments, const QString& option, const QStringList& choices) {
    const qsizetype place = arguments.isSet(option) ? choices.indexOf(arguments.value(option).toLower()) : 0;
    if (place < 0)
        throw UsageError{"--" + option + " takes " + choices.join(" or ")};
    return static_cast<int>(place);
}

void showValue(TensorView& view, const QCommandLineParser& arguments, const WorkspacePtr& workspace,
               std::size_t step) {
    const QString name = arguments.value("name");
    const Step& own = workspace->workbook.steps[step];
    const std::vector<NamedValue>& outputs = workspace->results[step].outputs;
    const auto output =
        std::ranges::find(outputs.rbegin(), outputs.rend(), name.toStdString(), &NamedValue::name);
    if (output == outputs.rend() || !output->value.isTensor())
        throw Error("'{}' is not a tensor", name.toStdString());

    const QString wanted = (arguments.isSet("view") ? arguments.value("view") : qt(own.directive("view")))
                               .toLower()
                               .replace('-', ' ')
                               .simplified();
    const QString cell = arguments.isSet("cell") ? arguments.value("cell") : qt(own.directive("cell"));
    view.requestView(wanted, parseCell(cell));
    view.showValue({name, output->value, workspace, step});
    if (arguments.isSet("view") && view.view() != wanted)
        throw Error("'{}' has no view '{}'; it has {}", name.toStdString(),
                    arguments.value("view").toStdString(), view.viewsAvailable().join(", ").toStdString());
    if (arguments.isSet("cell") && !view.selection())
        throw Error("'{}' is not a cell of shape {}", cell.toStdString(), output->value.shape());
}

/// A picture may be data, so only an earlier figure gives way.
void requireReplaceable(const QString& path, const Workspace& workspace) {
    const auto loadsIt = [&](const CallRecord& call) {
        const std::string* file =
            call.op().is(Trait::Loads) ? call.arguments.front().as<std::string>() : nullptr;
        std::error_code missing;
        return file != nullptr &&
               std::filesystem::equivalent(workspace.folder / *file, path.toStdString(), missing);
    };
    if (std::ranges::any_of(workspace.results | std::views::transform(&StepResult::calls) | std::views::join,
                            loadsIt))
        throw Error("the workbook loads '{}'; choose another name for the figure", path.toStdString());
    if (const QByteArray old = startOfFile(path); !old.isEmpty() && !startsAsFigure(old))
        throw Error("'{}' exists and is not a figure; choose another name, or remove it first",
                    path.toStdString());
}

int renderFigure(const QCommandLineParser& arguments) {
    if (!arguments.isSet("name") || !arguments.isSet("o"))
        throw UsageError{"--name and -o are needed"};
    if (!QStringList{"png", "svg", "pdf"}.contains(QFileInfo(arguments.value("o")).suffix().toLower()))
        throw UsageError{"-o takes a name that ends in .png, .svg or .pdf"};
    const bool isDark = choiceOf(arguments, "theme", {"light", "dark"}) == 1;
    const bool isChinese = choiceOf(arguments, "language", {"en", "zh"}) == 1;
    const Source source(arguments);

    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_LOGGING_RULES", "default.warning=false"); // it grumbles about having no desktop
    int count = 1;
    std::string program = "tensorscope";
    char* first = program.data();
    const QApplication application(count, &first);
    std::setlocale(LC_NUMERIC, "C");
    applyLanguage(!arguments.isSet("language") ? Language::System
                  : isChinese                  ? Language::Chinese
                                               : Language::English);
    applyTheme(isDark ? Appearance::Dark : Appearance::Light);

    Context context;
    const auto workspace =
        std::make_shared<Workspace>(Workspace{source.workbook, {}, source.folder, cpuDevice()});
    workspace->describe(context, std::nullopt);
    const std::size_t step =
        lastStepSetting(arguments.value("name").toStdString(), source.workbook, workspace->results);
    requireReplaceable(arguments.value("o"), *workspace);
    const StepResult& result = workspace->results[step];
    const std::optional<ShapeFault> fault = diagnose(source.workbook.steps[step], result, context);
    if (result.error && !(fault && arguments.value("view").toLower() == "error"))
        return source.report(*result.error, step);

    TensorView view;
    view.resize(900, 700);
    view.show();
    fault ? view.showFault(workspace, step, *fault) : showValue(view, arguments, workspace, step);
    for (QApplication::processEvents(); Job::anyRunning();)
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    Job::waitForThreads(-1);
    saveFigure(view.figure(), arguments.value("o"));
    return 0;
}

} // namespace

Command renderCommand() {
    return {"render",
            "(WORKBOOK | -c CODE) --name NAME [--view VIEW] -o FILE",
            "Draws a view of a tensor to a PNG, SVG or PDF file.",
            {Source::option(),
             {"name", "The variable to draw.", "NAME"},
             {"view", "values, picture, statistics, memory, explain, csr, csc, coo, rows or error.", "VIEW"},
             {"cell", "Light this cell, as in 1,2.", "INDICES"},
             {"theme", "light or dark.", "THEME"},
             {"language", "en or zh; by default the locale's.", "CODE"},
             {"o", "The file to write.", "FILE"}},
            renderFigure};
}

} // namespace tensorscope
