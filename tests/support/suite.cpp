#include "tests/support/suite.h"

#include "engine/eval/cpu_device.h"
#include "engine/eval/evaluate.h"
#include "widgets/common/job.h"

#include <QApplication>
#include <QSettings>
#include <QTemporaryDir>

#include <algorithm>
#include <map>

namespace tensorscope {
namespace {

std::map<std::string, QObject* (*)()>& suites() {
    static std::map<std::string, QObject* (*)()> byName;
    return byName;
}

} // namespace

bool registerSuite(const char* file, QObject* (*make)()) noexcept {
    return suites().emplace(std::filesystem::path(file).stem().string(), make).second;
}

const Value& Outcome::operator[](std::string_view name) const {
    const auto found = std::ranges::find(names, name, &NamedValue::name);
    if (found == names.end())
        throw Error("there is no '{}': {}", name, error.toStdString());
    return found->value;
}

Outcome runCode(const QString& code, const QString& folder, const DevicePtr& device) {
    const Workbook workbook = Workbook::fromText(code.toStdString());
    Interpreter interpreter(folder.toStdString(), device ? device : cpuDevice());
    Context context;
    Outcome outcome;
    for (std::size_t step = 0; step < workbook.steps.size() && outcome.error.isEmpty(); ++step) {
        const StepResult result = interpreter.run(workbook.steps[step], context);
        std::optional<Error> failure = result.error;
        try {
            for (const Effect& effect : result.effects)
                outcome.printed += QString::fromStdString(effect.perform(context));
        } catch (const Error& error) {
            failure = error;
        }
        if (failure) {
            const Position place = workbook.positionOf(step, failure->span().value_or(Span{}).begin);
            outcome.error = QString("%1:%2: %3").arg(place.line).arg(place.column).arg(failure->what());
        }
    }
    outcome.names = interpreter.names();
    return outcome;
}

std::vector<double> numbersOf(const View& view) {
    Context context;
    const Elements elements = compute(view, context);
    std::vector<double> numbers(elements.size());
    for (Index i = 0; i < elements.size(); ++i)
        numbers[i] = elements[i].real();
    return numbers;
}

} // namespace tensorscope

int main(int argc, char** argv) {
    using namespace tensorscope;
    const auto suite = argc > 1 ? suites().find(argv[1]) : suites().end();
    if (suite == suites().end()) {
        qCritical("usage: tests SUITE [Qt Test options], where SUITE is a file's name such as test_regions");
        return 2;
    }
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("LANGUAGE", "en");
    const QApplication application(argc, argv);
    const QTemporaryDir settings;
    qputenv("XDG_DATA_HOME", settings.path().toUtf8());
    QApplication::setOrganizationName("tensorscope-tests");
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, settings.path());
    const int failures =
        QTest::qExec(std::unique_ptr<QObject>(suite->second()).get(), QApplication::arguments().mid(1));
    Job::waitForThreads(-1);
    return failures;
}
