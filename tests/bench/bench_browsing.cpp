// Times the window on the files that large_files.py makes: FOLDER=… build/release/bin/benchmarks
// bench_browsing

#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "widgets/picture/picture_canvas.h"
#include "widgets/views/values_grid.h"

#include <QEventLoop>
#include <QScrollBar>
#include <QSignalSpy>
#include <QTimer>
#include <QTreeView>

namespace tensorscope {
namespace {

QString pathOf(const char* name) {
    return qEnvironmentVariable("FOLDER") + "/" + name;
}

class BenchBrowsing : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aGroupOf100000Datasets() {
        WindowDriver driver;
        const QAbstractItemModel* model = driver.window().findChild<QTreeView*>("files")->model();
        const auto rows = [&] { return model->rowCount(model->index(0, 0)); };
        const double first =
            millisecondsFor([&] { driver.window().open(pathOf("many.h5")); }, [&] { return rows() > 0; });
        qInfo("first rows %.0f ms, all %.0f ms", first,
              first + millisecondsFor([] {}, [&] { return rows() == 100'000; }));
    }

    void playingGzipFrames() {
        using namespace std::chrono_literals;
        WindowDriver driver;
        driver.window().open(pathOf("stack.h5::/z"));
        driver.settle();
        const QSignalSpy frames(driver.find<PictureCanvas>(), &PictureCanvas::shown);
        QTest::mouseClick(driver.find("play"), Qt::LeftButton);
        QEventLoop loop;
        QTimer::singleShot(5s, &loop, &QEventLoop::quit);
        loop.exec();
        qInfo("%.1f frames a second", static_cast<double>(frames.size()) / 5);
    }

    void theLastOfTenBillionRows() {
        WindowDriver driver;
        driver.window().open(pathOf("stack.h5::/long"));
        driver.settle();
        driver.clickTab("Values");
        auto* grid = driver.find<ValuesGrid>();
        qInfo("%.1f ms",
              millisecondsFor(
                  [&] { grid->verticalScrollBar()->triggerAction(QAbstractSlider::SliderToMaximum); },
                  [&] { return grid->valueAt(9'999'999'999, 0).has_value(); }));
        QCOMPARE(grid->valueAt(9'999'999'999, 0).value().real(), 7);
    }
};

TEST_SUITE(BenchBrowsing)

} // namespace
} // namespace tensorscope

#include "bench_browsing.moc"
