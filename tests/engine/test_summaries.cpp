#include "engine/inspect/raster.h"
#include "engine/inspect/statistics.h"
#include "tests/support/suite.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace tensorscope {
namespace {

class TestSummaries : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachBinHoldsWhatLiesBetweenItsEdges_data() {
        QTest::addColumn<QString>("code");
        for (const char* code :
             {"np.random.randn(300000) * np.arange(300000)", "np.arange(200000) % 7 - 3", "np.full(5, 0.1)",
              "np.concatenate((np.zeros(70000), [1e300, -1e-320, np.nan, np.inf]))",
              "np.arange(3, dtype=np.uint8)", "1e9 + np.random.rand(100000).astype(np.float64)",
              "Tensor([[0, 9], [0, 0]]).to_csr()"})
            QTest::newRow(code) << code;
    }

    void eachBinHoldsWhatLiesBetweenItsEdges() {
        QFETCH(QString, code);
        Context context;
        const Outcome outcome =
            runCode("x = " + code + "\ny = x" + (code.contains("csr") ? ".to_dense()" : ""));
        const Histogram histogram = statisticsOf(outcome["x"], true, context).histogram;
        const std::vector<double> values = numbersOf(outcome["y"].as<Tensor>()->view());
        std::vector<Index> expected(histogram.counts.size());
        for (Index bin = 0; bin < std::ssize(expected); ++bin)
            expected[bin] =
                std::ranges::count_if(values, [low = histogram.edge(bin), high = histogram.edge(bin + 1)](
                                                  double x) { return x >= low && x < high; });
        QCOMPARE(histogram.counts, expected);
        QCOMPARE(std::accumulate(expected.begin(), expected.end(), Index{0}),
                 std::ranges::count_if(values, [](double x) { return std::isfinite(x); }));
        QVERIFY(std::ssize(expected) <= Histogram::mostBins && expected.front() > 0 && expected.back() > 0);
    }

    void aRasterLosesNoElement() {
        const Outcome outcome = runCode(
            "x = np.random.rand(700, 1001); x[350, 3] = np.nan; x[699, 1000] = -np.inf; x[5, 900] = 77\n"
            "p = np.pad(np.where(np.isfinite(x), x, np.nan), ((0, 0), (0, 9)), constant_values=np.nan)\n"
            "bins = p.reshape(100, 7, 101, 10)\n"
            "means = np.nanmean(bins, axis=(1, 3)); peaks = np.nanmax(bins, axis=(1, 3))");
        Context context;
        const View x = outcome["x"].as<Tensor>()->view();
        const Raster means = Raster::read(x, {100, 101}, Raster::Summary::Means, context);
        const std::vector<double> expected = numbersOf(outcome["means"].as<Tensor>()->view());
        QVERIFY(std::ranges::equal(means.values, expected,
                                   [](double a, double b) { return std::abs(a - b) < 1e-12; }));
        QCOMPARE(means.marks[50 * 101], Raster::Nan);
        QCOMPARE(means.marks.back(), Raster::NegativeInfinity);
        QCOMPARE(std::ranges::count(means.marks, 0), 100 * 101 - 2);
        QCOMPARE(means.highest, 77);
        QCOMPARE(Raster::read(x, {100, 101}, Raster::Summary::Extremes, context).peaks,
                 numbersOf(outcome["peaks"].as<Tensor>()->view()));
    }
};

TEST_SUITE(TestSummaries)

} // namespace
} // namespace tensorscope

#include "test_summaries.moc"
