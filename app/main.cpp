#include "app/cli/commands.h"
#include "app/window/main_window.h"
#include "engine/io/formats.h"
#include "engine/support/platform_crashes.h"
#include "widgets/common/job.h"

#include <QApplication>

#include <clocale>

namespace tensorscope {
namespace {

class Application : public QApplication {
public:
    using QApplication::QApplication;

    /// An error that nothing expected ends one action, not the program.
    bool notify(QObject* receiver, QEvent* event) override try {
        return QApplication::notify(receiver, event);
    } catch (const std::exception& error) {
        qCritical("%s", error.what());
        if (activeModalWidget() == nullptr) // a failing paint would otherwise ask without end
            showFailure(activeWindow(), error.what());
        return false;
    }
};

/// After a crash of the HDF5 library, the arguments are `-resume RECORD` and then each file that has caused
/// one.
void start(MainWindow& window, const QStringList& arguments) {
    const bool resumes = arguments.value(0) == "-resume";
    const QStringList damaged = resumes ? arguments.mid(2) : QStringList();
    std::vector<std::string> next{"-resume", window.recovery().record().toStdString()};
    for (const QString& file : damaged) {
        refuseAsDamaged(file.toStdString());
        next.push_back(file.toStdString());
    }
    // A file that is blamed twice was not the cause, and restarting again would not help.
    if (damaged.count(damaged.value(damaged.size() - 1)) < 2)
        restartOnLibraryCrash(next);
    if (resumes) {
        window.recovery().resume(arguments.value(1));
        window.show();
        showFailure(
            &window,
            QObject::tr("'%1' is damaged, and crashed the HDF5 library. Tensorscope has restarted with your "
                        "workbook, and will leave that file alone until it changes.")
                .arg(damaged.value(damaged.size() - 1)));
        return;
    }
    for (const QString& address : arguments)
        window.open(address);
    window.show();
    window.recovery().offerAbandoned();
}

} // namespace
} // namespace tensorscope

int main(int argc, char** argv) {
    using namespace tensorscope;
    QStringList arguments;
    for (int i = 0; i < argc; ++i)
        arguments << QString::fromUtf8(argv[i]);
    if (const std::optional<int> status = runCommand(arguments))
        return *status;

    const Application application(argc, argv);
    std::setlocale(LC_NUMERIC, "C"); // Qt has just adopted the user's decimal comma
    QApplication::setOrganizationName("tensorscope");
    QApplication::setApplicationName("tensorscope");
    QApplication::setApplicationDisplayName("Tensorscope");
    QApplication::setApplicationVersion(TENSORSCOPE_VERSION);
    QApplication::setDesktopFileName(TENSORSCOPE_ID);
    int status = 0;
    {
        MainWindow window;
        start(window, QApplication::arguments().mid(1));
        status = QApplication::exec();
    }
    // Cancelled jobs get a moment to remove their temporary files; one stuck in a driver does not.
    if (!Job::waitForThreads(3000))
        std::_Exit(status);
    return status;
}
