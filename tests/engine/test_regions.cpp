// Whatever part of a result is asked for, and however it is computed, the digits are the same.

#include "engine/eval/cache.h"
#include "engine/eval/evaluate.h"
#include "engine/eval/index_math.h"
#include "engine/eval/rearrange.h"
#include "engine/ops/elementwise_op.h"
#include "tests/support/suite.h"

#include <oneapi/tbb/global_control.h>

#include <algorithm>
#include <cmath>
#include <random>

namespace tensorscope {
namespace {

/// Some reshaping, transposing and slicing of a row-major layout.
Layout randomLayout(Index size, std::mt19937& random) {
    Shape shape;
    for (Index rest = size; rest > 1; rest /= shape.back())
        for (shape.push_back(std::min<Index>(2 + random() % 40, rest)); rest % shape.back() != 0;)
            ++shape.back();
    Axes axes = identityAxes(std::ssize(shape));
    std::ranges::shuffle(axes, random);
    Layout layout = Layout::rowMajor(shape).permuted(axes);
    for (Index axis = 0; axis < layout.rank(); ++axis) {
        const Index step = 1 + random() % 2 * (random() % 3);
        const Index start = random() % 2 * (random() % layout.shape[axis]);
        const Index count = (layout.shape[axis] - 1 - start) / step + 1;
        layout = random() % 4 == 0 ? layout.sliced(axis, start + (count - 1) * step, count, -step)
                                   : layout.sliced(axis, start, count, step);
    }
    return layout;
}

View lastResult(const QString& code) {
    return runCode(code)["y"].as<Tensor>()->view();
}

} // namespace

class TestRegions : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anyRegionIsASliceOfTheWhole_data() {
        QTest::addColumn<QString>("code");
        for (const char* code :
             {"y = np.tanh(x * 2 + x[0]).astype(np.float16)", "y = x.T + x.reshape(90, 70, 60)",
              "y = x[::-1, ::2].copy()", "y = np.concatenate((x, x[:, :7] * 2, x[:, ::-3]), axis=1)",
              "y = x.sum(axis=0)", "y = x.T.mean(axis=(0, 2))", "y = x.argmax(axis=1)", "y = x @ x[0].T",
              "y = x[[3, 1, 3], :, ::2]", "y = x; y[5:50:3, ::-2, 7] = x[0, :35, 0]", "y = x; y[x > 1] = 0",
              "y = x; y[1:-1, ::2, 3:] = x[2:, 1::2, :87]", "y = x; y[[5, 2], 3] = x[0, :2]",
              "y = np.sort(x, axis=1)", "y = x.view(np.int16)", "y = np.pad(x, 3, 'reflect')",
              "y = (x * (x > 2))[0].to_csr().to_dense()", "y = x - x.max(axis=2, keepdims=True)"})
            QTest::newRow(code) << code;
    }

    void anyRegionIsASliceOfTheWhole() {
        QFETCH(QString, code);
        const View lazy = lastResult("x = np.random.normal(0, 1, (60, 70, 90)).astype(np.float32)\n" + code);
        const View storage = lazy.with(Layout::rowMajor({lazy.node->size()}));
        const std::vector<double> whole = numbersOf(storage);
        std::mt19937 random(qHash(QByteArray(QTest::currentDataTag()))); // the same on every run
        for (int trial = 0; trial < 40; ++trial) {
            Caches::shared().clear();
            const Layout layout = randomLayout(storage.size(), random);
            std::vector<double> expected(layout.size());
            for (Index i = 0; i < layout.size(); ++i)
                expected[i] = whole[layout.offsetOf(i)];
            QVERIFY(numbersOf(storage.with(layout)) == expected);
            QVERIFY(numbersOf(gathered(storage.node, offsetsOf(layout))) == expected);
        }
    }

    void fusedEqualsUnfused() {
        Context context;
        const View x = lastResult("y = np.random.normal(0, 1, (300, 301)).astype(np.float16)");
        View fused = x;
        View unfused = x;
        for (const char* op : {"multiply", "add", "divide", "subtract"}) {
            fused = elementwise("tanh", {operand(elementwise(op, {operand(fused), operand(x)}))});
            unfused = broughtIntoMemory(elementwise(op, {operand(unfused), operand(x)}), context);
            unfused = broughtIntoMemory(elementwise("tanh", {operand(unfused)}), context);
        }
        QVERIFY(numbersOf(fused) == numbersOf(unfused));
    }

    void digitsDoNotDependOnTheThreadCount() {
        const View sums =
            lastResult("x = np.random.normal(0, 1, (3000, 701))\ny = x.sum(axis=0) + x.sum() + (x.T @ x)[0]");
        const std::vector<double> parallel = numbersOf(sums);
        Caches::shared().clear();
        const tbb::global_control serial(tbb::global_control::max_allowed_parallelism, 1);
        QVERIFY(numbersOf(sums) == parallel);
    }

    void floatTanhIsWithinOneUlp() {
        const std::vector<double> inputs =
            numbersOf(lastResult("y = np.float32(1.0001) ** np.arange(-200000, 30000, dtype=np.float32)"));
        const std::vector<double> results = numbersOf(
            lastResult("y = np.tanh(np.float32(1.0001) ** np.arange(-200000, 30000, dtype=np.float32))"));
        for (std::size_t i = 0; i < inputs.size(); ++i)
            QVERIFY(std::abs(results[i] - std::tanh(inputs[i])) <
                    std::ldexp(1.0, std::ilogb(std::tanh(inputs[i])) - 23));
    }

    void longAndBranchingChainsFinish() {
        QCOMPARE(runCode("x = np.zeros(3)\n" + QString("x = x + 1\n").repeated(9000) + "print(x)").printed,
                 "[9000. 9000. 9000.]\n");
        QCOMPARE(runCode("x = np.ones(2)\n" + QString("x[0] = x[0] + x[0] - x[0] + 1\n").repeated(3000) +
                         "print(x[0])")
                     .printed,
                 "3001.0\n");
        QCOMPARE(
            runCode("x = np.ones((1, 1))\n" + QString("x = x @ x\n").repeated(3000) + "print(x)").printed,
            "[[1.]]\n");
    }

    void hugeTensorsCostOnlyWhatIsRead() {
        QCOMPARE(
            runCode(
                "x = np.arange(10**15).reshape(-1, 1000)\nx[-1, 0] = 7\nprint((x * 2).T[:2, -1], x[5].sum())")
                .printed,
            "[              14 1999999999998002] 5499500\n");
    }

    void theBudgetRefusesByNamingTheSize() {
        const Index budget = memoryBudget();
        setMemoryBudget(Index{32} << 20);
        const Outcome streamed = runCode("x = np.ones(2**26)\nprint(x.sum())");
        const Outcome whole = runCode("x = np.ones(2**26)\ntimeit(x)");
        setMemoryBudget(budget);
        QCOMPARE(streamed.printed, "67108864.0\n");
        QVERIFY2(whole.error.contains("512 MiB"), qPrintable(whole.error));
    }

    void cancellingLeavesNothingHalfDone() {
        const View sum = lastResult("y = np.ones((4000, 5000)).sum(axis=0)");
        Context root;
        Context hurried(root, std::chrono::microseconds(300));
        QVERIFY_THROWS_EXCEPTION(Cancelled, compute(sum, hurried));
        QVERIFY(numbersOf(sum) == std::vector<double>(5000, 4000));
    }
};

TEST_SUITE(TestRegions)

} // namespace tensorscope

#include "test_regions.moc"
