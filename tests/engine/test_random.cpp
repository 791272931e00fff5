// The expected moments follow from each distribution's definition. Seeds are fixed, so nothing is flaky.

#include "tests/support/suite.h"

#include <cmath>
#include <numeric>

namespace tensorscope {
namespace {

/// fan_in is 50 × 8 = 400, and fan_out 200 × 8 = 1600.
QString weights(const char* initializer) {
    return QString("initializer(%1, (200, 50, 8))").arg(initializer);
}

} // namespace

class TestRandom : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void hasTheMomentsOfItsDistribution_data() {
        QTest::addColumn<double>("mean");
        QTest::addColumn<double>("sigma");
        QTest::addColumn<double>("kurtosis");
        const auto row = [](const QString& code, double mean, double sigma, double kurtosis) {
            QTest::newRow(qPrintable(code)) << mean << sigma << kurtosis;
        };
        constexpr double normal = 3;
        constexpr double uniform = 1.8;
        row(weights("Normal()"), 0, 0.01, normal);
        row(weights("Normal(2, 5)"), 5, 2, normal);
        row(weights("'uniform'"), 0, 0.07 / std::sqrt(3), uniform);
        row(weights("TruncatedNormal()"), 0, 0.01, normal);
        // From scipy.stats.truncnorm.stats.
        row(weights("TruncatedNormal(1)"), 0, 0.87963, 2.3655);
        row(weights("TruncatedNormal(1, 0, 0, 99)"), 0.79788, 0.60281, 3.8692);
        row(weights("TruncatedNormal(1, 0, -0.5, 0.5)"), 0, 0.28388, 1.8346);
        row(weights("XavierUniform(2)"), 0, 2 * std::sqrt(2.0 / 2000), uniform);
        row(weights("XavierNormal()"), 0, std::sqrt(2.0 / 2000), normal);
        row(weights("HeUniform()"), 0, std::sqrt(2.0 / 400), uniform);
        row(weights("'he_normal'"), 0, std::sqrt(2.0 / 400), normal);
        row(weights("HeNormal(1, 'fan_out')"), 0, std::sqrt(1.0 / 1600), normal);
        row(weights("HeNormal(nonlinearity='tanh')"), 0, 5.0 / 3 / 20, normal);
        row(weights("VarianceScaling()"), 0, std::sqrt(1.0 / 400), uniform);
        row(weights("VarianceScaling(3, 'fan_avg', 'untruncated_normal')"), 0, std::sqrt(3.0 / 1000), normal);
        row(weights("Orthogonal()"), 0, std::sqrt(1.0 / 400), normal);
        row("initializer(Sparse(0.25, 1), (400, 200))", 0, std::sqrt(0.75), normal / 0.75);
        row("ops.rand(80000)", 0.5, std::sqrt(1.0 / 12), uniform);
        row("np.random.default_rng(3).normal(1, 4, 80000)", 1, 4, normal);
        row("np.random.randint(-5, 95, 80000)", 44.5, std::sqrt(9999.0 / 12), uniform);
        row("ops.bernoulli(ops.ones(80000), 0.5)", 0.5, 0.5, 1);
        row("np.random.binomial(8, 0.5, 80000)", 4, std::sqrt(2), 2.75);
        row("np.random.choice(3, 80000, p=[0.25, 0.5, 0.25])", 1, std::sqrt(0.5), 2);
        row("ops.multinomial(ops.ones((80000, 1)) * Tensor([1.0, 2.0, 1.0]), 1, False)", 1, std::sqrt(0.5),
            2);
        row("sparse_random((1000, 1000), 0.08, 'coo').indices[:, 1]", 499.5, std::sqrt(999'999.0 / 12),
            uniform);
    }

    void hasTheMomentsOfItsDistribution() {
        QFETCH(double, mean);
        QFETCH(double, sigma);
        QFETCH(double, kurtosis);
        const std::vector<double> values =
            numbersOf(runCode(QString("x = ") + QTest::currentDataTag())["x"].as<Tensor>()->view());
        const auto moment = [&](int power) {
            return std::accumulate(
                       values.begin(), values.end(), 0.0,
                       [&](double sum, double x) { return sum + std::pow((x - mean) / sigma, power); }) /
                   static_cast<double>(values.size());
        };
        // About four standard errors, for 80,000 values.
        QVERIFY2(std::abs(moment(1)) < 0.015, qPrintable(QString::number(moment(1))));
        QVERIFY2(std::abs(moment(2) - 1) < 0.025, qPrintable(QString::number(moment(2))));
        QVERIFY2(std::abs(moment(4) / kurtosis - 1) < 0.08, qPrintable(QString::number(moment(4))));
    }

    void hasItsStructure() {
        for (const char* claim :
             {"q = initializer(Orthogonal(2), (5, 9)); assert np.allclose(q @ q.T, 4 * np.eye(5), atol=1e-5)",
              "q = initializer(Orthogonal(), (9, 5)); assert np.allclose(q.T @ q, np.eye(5), atol=1e-5)",
              "assert ((initializer(Sparse(0.21), (10, 50)) == 0).sum(0) == 3).all()",
              "x = initializer(TruncatedNormal(0.01, 0, 1, 2), 999); assert x.min() >= 1 and x.max() < 1.01",
              "p = np.random.permutation(999); assert (np.sort(p) == np.arange(999)).all() and (p != "
              "np.arange(999)).any()",
              "assert np.unique(np.random.choice(10**12, 999, False)).size == "
              "np.unique(np.random.choice(1000, 999, False)).size == 999",
              "assert ops.rand(10**6, dtype=mstype.float16).max() < 1",
              "s = sparse_random((30, 40), 0.7); assert s.size == s.coalesce().size == 840"})
            QCOMPARE(runCode(claim).error, "");
    }

    void dependsOnlyOnTheSeedAndTheDraw() {
        const auto last = [](const char* code) { return numbersOf(runCode(code)["x"].as<Tensor>()->view()); };
        QCOMPARE(last("x = ops.randn(4)"), last("ops.rand(9); set_seed(0); x = ops.randn(9)[:4]"));
        QVERIFY(last("x = ops.randn(4)") != last("ops.randn(4); x = ops.randn(4)"));
        QVERIFY(last("x = ops.randn(4)") != last("set_seed(1); x = ops.randn(4)"));
        QCOMPARE(last("g = np.random.default_rng(5); g.random(); x = g.random(3)"),
                 last("g = np.random.default_rng(5); g.random(8); ops.rand(1); x = g.random(3)"));
        QCOMPARE(last("x = ops.rand(3)"), last("np.random.default_rng(5).random(); x = ops.rand(3)"));
    }
};

TEST_SUITE(TestRandom)

} // namespace tensorscope

#include "test_random.moc"
