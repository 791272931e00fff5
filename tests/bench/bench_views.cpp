// Times the views through the real window: build/release/bin/benchmarks bench_views

#include "engine/eval/evaluate.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "widgets/common/job.h"
#include "widgets/views/tensor_view.h"

#include <algorithm>

namespace tensorscope {
namespace {

class BenchViews : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void hover_data() {
        QTest::addColumn<QString>("tab");
        QTest::addColumn<QString>("code");
        const auto add = [](const char* tab, const char* code) {
            QTest::addRow("%s: %s", tab, code) << tab << code;
        };
        add("Values", "ops.randn(4, 4, 8, 8)");
        add("Memory", "np.arange(12).reshape(3, 4).T");
        add("Memory", "ops.randn(3000, 3000)[::-1].T");
        add("Explain", "ops.randn(12, 16) @ ops.randn(16, 12)");
        add("Explain", "ops.randn(1000, 1000) @ ops.randn(1000, 1000)");
        add("Explain", "ops.softmax(ops.randn(12, 16))");
        add("Explain", "ops.conv2d(ops.randn(1, 3, 32, 32), ops.randn(8, 3, 3, 3))");
        add("Explain", "np.sort(np.random.rand(100, 1000))");
        add("CSR", "sparse_random((16, 16), 0.3)");
        add("CSR", "sparse_random((10**4, 10**4), 0.01)");
    }

    void hover() {
        QFETCH(QString, tab);
        QFETCH(QString, code);
        WindowDriver driver;
        driver.typeLine("y = " + code);
        driver.clickTab(tab);
        QTest::qWait(400); // or the status bar's timing of the step would count as a move
        driver.settle();
        auto* canvas = driver.find<Canvas>();
        std::vector<double> times;
        Spot last;
        for (int y = 0; y < canvas->height(); y += 23) {
            for (int x = 0; x < canvas->width(); x += 31) {
                const Spot spot = canvas->spotAt(QPoint(x, y));
                const QPoint point = canvas->viewport()->mapTo(canvas->window(), QPoint(x, y));
                if (spot && std::exchange(last, spot) != spot)
                    times.push_back(
                        millisecondsFor([&] { QTest::mouseMove(canvas->window()->windowHandle(), point); },
                                        [] { return !Job::anyRunning(); }));
            }
        }
        std::ranges::sort(times);
        qInfo("%zu moves: median %.1f ms, 95th percentile %.1f ms, slowest %.1f ms", times.size(),
              times.at(times.size() / 2), times.at(times.size() * 95 / 100), times.back());
    }

    void editTheFirstStep_data() {
        QTest::addColumn<int>("steps");
        for (const int steps : {20, 200, 2000})
            QTest::addRow("%d steps", steps) << steps;
    }

    /// Until the last step's new numbers are on screen.
    void editTheFirstStep() {
        QFETCH(int, steps);
        WindowDriver driver;
        Document& document = driver.window().document();
        std::string code = "x0 = np.ones((4, 4))\n";
        for (int step = 1; step < steps; ++step)
            code += QString(step % 2 == 0 ? "x%1 = x%2.T + 1\n" : "x%1 = np.tanh(x%2)\n")
                        .arg(step)
                        .arg(step - 1)
                        .toStdString();
        document.reset(Workbook::fromText(code), {});
        std::vector<double> times;
        for (int round = 0; round < 21; ++round) {
            driver.settle();
            Workbook changed = document.workbook();
            changed.steps.front() = Step("x0 = np.ones((4, 4)) * " + toText(round));
            times.push_back(millisecondsFor([&] { document.edit("edit", changed, steps - 1); },
                                            [] { return !Job::anyRunning(); }));
        }
        std::ranges::sort(times);
        qInfo("median %.1f ms, slowest %.1f ms", times[times.size() / 2], times.back());
    }

    void tenMillionEntries_data() {
        QTest::addColumn<QString>("format");
        for (const char* format : {"csr", "csc", "coo"})
            QTest::newRow(format) << format;
    }

    void tenMillionEntries() {
        QFETCH(QString, format);
        Context context;
        Sparse matrix =
            *runCode(QString("s = sparse_random((10**5, 10**5), 0.001, '%1')").arg(format))["s"].sparse();
        for (View* array : {&matrix.indptr, &matrix.indices, &matrix.values})
            if (array->node)
                *array = broughtIntoMemory(*array, context);
        TensorView view;
        view.resize(800, 700);
        view.show();
        const auto isDrawn = [&] {
            return std::ranges::any_of(view.findChildren<Canvas*>(),
                                       [](const Canvas* each) { return !each->scene().size().isEmpty(); });
        };
        qInfo("%.0f ms", millisecondsFor([&] { view.showValue({"s", matrix}); }, isDrawn));
    }
};

TEST_SUITE(BenchViews)

} // namespace
} // namespace tensorscope

#include "bench_views.moc"
