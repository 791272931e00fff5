#include "engine/eval/cpu_device.h"
#include "engine/ops/reference.h"
#include "engine/ops/registry.h"
#include "engine/workbook/call_form.h"
#include "engine/workbook/edits.h"
#include "engine/workbook/file_references.h"
#include "engine/workbook/typed_data.h"
#include "tests/support/suite.h"

namespace tensorscope {
namespace {

std::vector<StepResult> resultsOf(const Workbook& workbook) {
    Context context;
    return describeSteps(workbook, {}, cpuDevice(), context);
}

QString codeIn(const Workbook& workbook) {
    return QString::fromStdString(workbook.text()).section('\n', 1).trimmed();
}

} // namespace

class TestWorkbook : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void errorsNameTheCause_data() {
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* code, const char* expected) { QTest::newRow(code) << expected; };
        row("x = 1\ny = (2 + ", "2:9: the statement ends too early");
        row("# tensorscope 1\n\n权 = [1, 2", "3:5: this '[' is never closed");
        row("x = [1 2]", "1:8: expected ',' or ']' before this");
        row("x = 'abc", "1:5: this text has no closing quote");
        row("for i in range(3):\n    print(i)", "1:1: loops are not supported");
        row("def f(): pass", "1:1: 'def' is not supported");
        row("x = np.ones((3, 4))\nz = x + x.T",
            "2:5: add: cannot broadcast (3, 4) with (4, 3): on axis 1, 4 ≠ 3");
        row("x = np.ones((3, 4))\nx @ x",
            "2:1: matmul: cannot multiply (3, 4) by (3, 4): axis 1 of the first");
        row("ops.concat((ops.ones((2, 3)), ops.ones((2, 4))))",
            "1:1: ops.concat: cannot join (2, 3) with (2, 4): on axis 1, 3 ≠ 4");
        row("weights = 1\nprint(wieghts)", "2:7: 'wieghts' is not defined. Did you mean 'weights'?");
        row("np.arrange(3)", "1:4: np has no 'arrange'. Did you mean 'arange'?");
        row("np.ones(2).sum(axsi=0)",
            "1:1: sum: there is no argument 'axsi' among (axis, dtype, keepdims). Did you mean 'axis'?");
        row("import torch", "1:1: 'torch' cannot be imported");
        row("COOTensor([[0, 1], [1, 4]], [1, 2], (3, 4))",
            "1:1: COOTensor: indices[1, 1] is 4, outside axis 1 of shape (3, 4)");
        row("CSRTensor([0, 2, 1], [0], [1], (2, 2))",
            "1:1: CSRTensor: indptr[2] is 1, less than the 2 before it");
        row("CSRTensor([0, 1], [0], [1], (2, 2))", "1:1: CSRTensor: indptr has shape (2,), but needs (3,)");
        row("RowTensor([-1], [[1, 2]], (3, 2))", "1:1: RowTensor: indices[0] is -1");
        row("np.ones((1,) * 33)", "1:1: np.ones: rank 33 is over the limit of 32 axes");
        row("assert np.ones(2).sum() == 3, 'no'", "1:8: the assertion is false: no");
    }

    void errorsNameTheCause() {
        QFETCH(QString, expected);
        QCOMPARE(runCode(QTest::currentDataTag()).error.left(expected.size()), expected);
    }

    void limitsAreRefusedByName() {
        for (const QString& deep : {QString("(").repeated(100'000), QString("-").repeated(100'000) + "1",
                                    QString("1+").repeated(100'000) + "1"})
            QVERIFY(runCode(deep).error.contains("limit of 200"));
        QVERIFY_THROWS_EXCEPTION(Error, runCode(QString("x = 1\n").repeated(10'001)));
        QVERIFY_THROWS_EXCEPTION(Error, Workbook::fromText(std::string(Workbook::maxBytes + 1, ' ')));
        QVERIFY_THROWS_EXCEPTION(Error, Workbook::fromText("# tensorscope 3\n"));
    }

    void aFailureTakesDownOnlyWhatNeedsIt() {
        const std::vector<StepResult> results = resultsOf(Workbook::fromText(
            "a = np.ones(3)\nv = a[1:]\nb = (1,\nc = b\nd = a + 1\na[7] = 0\ne = v\nf = d"));
        QString failed;
        for (const StepResult& result : results)
            failed += result.error ? 'x' : '.';
        QCOMPARE(failed, "..xx.xx.");
    }

    void earlierStepsKeepTheirValues() {
        const std::vector<StepResult> results = resultsOf(Workbook::fromText("x = np.zeros(2)\nx[0] = 1"));
        QCOMPARE(numbersOf(results[0].outputs[0].value.as<Tensor>()->view()), (std::vector{0.0, 0.0}));
        QCOMPARE(numbersOf(results[1].outputs[0].value.as<Tensor>()->view()), (std::vector{1.0, 0.0}));
    }

    void aSlowStepDoesNotHoldUpTheOthers() {
        Context context;
        const auto results = describeSteps(
            Workbook::fromText("n = int(np.ones(10**13).sum())\na = np.ones(n)\nb = np.ones(2)"), {},
            cpuDevice(), context, std::chrono::milliseconds(200));
        QVERIFY(results[0].isPending && results[1].isPending);
        QCOMPARE(results[2].outputs.at(0).value.shape(), Shape{2});
    }

    void textSurvivesReadingAndWriting() {
        const std::string text = "# tensorscope 2\n# 一个 <b>note</b>\n#: view memory\nx = np.array([1,  # "
                                 "one\n\n  2])  # after\n\nbad = (1,\n  2\nfor i in x:\n    pass\n# end\n";
        const Workbook workbook = Workbook::fromText(text);
        QCOMPARE(workbook.steps.size(), 3);
        QCOMPARE(workbook.steps[0].note(), "一个 <b>note</b>");
        QCOMPARE(workbook.text(), text);
        QCOMPARE(Workbook::fromText("\xEF\xBB\xBF" +
                                    QString::fromStdString(text).replace("\n", "\r\n").toStdString())
                     .text(),
                 text);
    }

    void renamingFollowsOneVariable() {
        const Workbook workbook = Workbook::fromText(
            "x = 1\nx = np.ones(x)\nx[0] += x.size\nprint(f'x={x}', m.x, sep=(x))\nx = x\nx");
        QCOMPARE(codeIn(renamed(workbook, 1, "x", "w")),
                 "x = 1\nw = np.ones(x)\nw[0] += w.size\nprint(f'x={w}', m.x, sep=(w))\nx = w\nx");
        QVERIFY_THROWS_EXCEPTION(Error, renamed(workbook, 1, "x", "m"));
        QVERIFY_THROWS_EXCEPTION(Error, renamed(workbook, 1, "x", "2x"));
    }

    void aCellEditRewritesALiteralOrAddsAStep() {
        Workbook workbook = Workbook::fromText("a = Tensor([[1, -2.5]])\nb = a.astype(mstype.int8)");
        const std::vector<StepResult> results = resultsOf(workbook);
        QVERIFY_THROWS_EXCEPTION(Error, setElement(workbook, 1, results[1], "b", {0, 0}, "1.5"));
        QVERIFY_THROWS_EXCEPTION(Error, setElement(workbook, 1, results[1], "b", {0, 0}, "200"));
        QCOMPARE(setElement(workbook, 1, results[1], "b", {0, 1}, "9"), 2);
        QCOMPARE(setElement(workbook, 0, results[0], "a", {0, 1}, "7"), 0);
        QCOMPARE(codeIn(workbook), "a = Tensor([[1, 7.0]])\nb = a.astype(mstype.int8)\nb[0, 1] = 9");
    }

    void movingKeepsPathsPointingAtTheSameFiles() {
        QCOMPARE(codeIn(moved(Workbook::fromText("x = load('d/f.h5', 'k') + load('g.npy')"), "/a", "/a/d")),
                 "x = load('f.h5', 'k') + load('/a/g.npy')");
        QCOMPARE(codeIn(moved(Workbook::fromText("p = 'v.npy'; load(p)"), "/a", "/b")),
                 "p = 'v.npy'; load(os.path.join('/a', p))");
    }

    void format1KeepsReadingStoredNumbers() {
        const std::string steps = "x = load('f.nc', 'v') * 0.5\ny = load('g.npz', 'w')";
        const Workbook migrated = Workbook::fromText("# tensorscope 1\n" + steps);
        QCOMPARE(migrated.text(),
                 "# tensorscope 2\nx = load('f.nc', 'v', raw=True) * 0.5\ny = load('g.npz', 'w')\n");
        QCOMPARE(Workbook::fromText(migrated.text()).text(), migrated.text());
        QCOMPARE(codeIn(Workbook::fromText(steps)).toStdString(), steps);
    }

    void typedDataReadsAsPeopleWriteIt() {
        for (const char* text :
             {"1 2.5\n-3 4", "1,2.5\r\n\r\n-3, 4\r\n", "My title\nA\tB\n1\t2,5\n−3\t4\n", "1;2,5;\n-3;04;",
              "[1 2.5; -3 4]", "[[ 1 2.5]\n [-3 4]]", "array([[1, 2.5],\n [-3, 4]], dtype=float32)",
              "((1, 2.5), (-3, +4))", "\"1\",\"2.5\"\n\"-3\",\"4\"", "1，2.5\n-3，4"})
            QCOMPARE(typedData(text), "[[1, 2.5], [-3, 4]]");
        QCOMPARE(typedData("TRUE NaN -Inf 2+3i"), "[True, np.nan, -np.inf, 2+3j]");
        for (const char* text : {"1 2\n3", "1\t\t3\n4\t5\t6", "1\t1,234", "1 x\n3 4", "[0 1 ... 9]", ""})
            QVERIFY_THROWS_EXCEPTION(Error, typedData(text));
    }

    void completionOffersWhatFits() {
        const Outcome scope = runCode("table = ops.ones(2)");
        QCOMPARE(complete("y = tab", scope.names).candidates, std::vector<std::string>{"table"});
        QCOMPARE(complete("y = table.asn", scope.names).candidates, std::vector<std::string>{"asnumpy"});
        QCOMPARE(complete("np.random.see", scope.names).candidates, std::vector<std::string>{"seed"});
        QVERIFY(complete("load('tab", scope.names).candidates.empty());
    }

    void theReferenceIsCurrent() {
        QFile file(SOURCE_DIR "/docs/ops.md");
        QVERIFY(file.open(QIODevice::ReadOnly));
        QVERIFY2(file.readAll().toStdString() == opReference(), "run: tensorscope ops > docs/ops.md");
    }

    void everyExampleRunsAndSurvivesItsForm() {
        for (const Op& op : Registry::instance().ops()) {
            if (op.example.empty())
                continue;
            const Workbook workbook = Workbook::fromText("y = " + op.example + "\nprint(y)");
            const Outcome original = runCode(codeIn(workbook));
            QVERIFY2(original.error.isEmpty() && !op.help.empty(),
                     qPrintable(QString::fromStdString(op.name) + " " + original.error));
            const std::optional<CallForm> form = formOf(workbook.steps[0], resultsOf(workbook)[0]);
            QVERIFY2(form && form->op == &op, op.name.c_str());
            const Workbook rewritten = Workbook::fromText(codeOf(form.value()) + "\nprint(y)");
            QCOMPARE(runCode(codeIn(rewritten)).printed, original.printed);
            QCOMPARE(formOf(rewritten.steps[0], resultsOf(rewritten)[0]).value().arguments,
                     form.value().arguments);
        }
    }

    void aFormStaysInItsFamily() {
        CallForm split{&Registry::instance().op("split"), Family::MindSpore, "y", {"x", "2", "1"}};
        QVERIFY_THROWS_EXCEPTION(Error, codeOf(split));
        split.family = Family::NumPy;
        QCOMPARE(codeOf(split), "y = np.split(x, 2, axis=1)");
    }
};

TEST_SUITE(TestWorkbook)

} // namespace tensorscope

#include "test_workbook.moc"
