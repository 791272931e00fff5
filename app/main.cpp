#include "app/cli/commands.h"
#include "app/window/main_window.h"
#include "widgets/common/job.h"

#include <QApplication>

#include <clocale>

int main(int argc, char** argv) {
    using namespace tensorscope;
    QStringList arguments;
    for (int i = 0; i < argc; ++i)
        arguments << QString::fromUtf8(argv[i]);
    if (const std::optional<int> status = runCommand(arguments))
        return *status;

    const QApplication application(argc, argv);
    std::setlocale(LC_NUMERIC, "C"); // Qt has just adopted the user's decimal comma
    QApplication::setOrganizationName("tensorscope");
    QApplication::setApplicationName("tensorscope");
    QApplication::setApplicationDisplayName("Tensorscope");
    QApplication::setApplicationVersion(TENSORSCOPE_VERSION);
    int status = 0;
    {
        MainWindow window;
        for (const QString& address : QApplication::arguments().mid(1))
            window.open(address);
        window.show();
        status = QApplication::exec();
    }
    // Cancelled jobs get a moment to remove their temporary files; one stuck in a driver does not.
    if (!Job::waitForThreads(3000))
        std::_Exit(status);
    return status;
}
