// Clicks through every object of every file in a folder, and lists what shows an error:
// FOLDER=… build/release/bin/tests browse

#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "widgets/views/tensor_view.h"

#include <QDirIterator>
#include <QLabel>
#include <QTreeView>

namespace tensorscope {
namespace {

class Browse : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everything() {
        constexpr int mostRows = 60; // groups may hold themselves
        QVERIFY2(qEnvironmentVariableIsSet("FOLDER"), "set FOLDER");
        int objects = 0;
        for (QDirIterator files(qEnvironmentVariable("FOLDER"), QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            const QString file = files.next();
            WindowDriver driver;
            driver.window().open(file);
            driver.settle();
            auto* tree = driver.find<QTreeView>("files");
            auto* view = driver.find<TensorView>();
            QModelIndex index = tree->model()->index(0, 0);
            for (int row = 0; index.isValid() && row < mostRows;
                 index = tree->indexBelow(index), ++row, ++objects) {
                tree->setCurrentIndex(index);
                driver.settle();
                if (tree->model()->hasChildren(index))
                    tree->expand(index);
                driver.settle();
                if (const QString failure = failureIn(driver, *view); !failure.isEmpty())
                    qInfo().noquote() << files.fileName() << index.data().toString() << failure;
            }
        }
        qInfo("%d objects", objects);
    }

private:
    static QString failureIn(WindowDriver& driver, TensorView& view) {
        const QStringList names = view.viewsAvailable();
        if (const auto* text = view.findChild<QLabel*>("content"); names.isEmpty())
            return text->property("role") == "error" ? text->text() : QString();
        try {
            for (qsizetype tab = 0; tab < names.size(); ++tab) {
                view.figure();
                view.stepTab(1);
                driver.settle();
            }
        } catch (const Error& error) {
            return view.view() + ": " + error.what();
        }
        return {};
    }
};

TEST_SUITE(Browse)

} // namespace
} // namespace tensorscope

#include "browse.moc"
