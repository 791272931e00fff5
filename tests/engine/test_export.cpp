// What exported code says. That it gives the same answers is checked in the real libraries, by
// tests/conformance/check_export.py.

#include "engine/eval/cpu_device.h"
#include "engine/export/export_code.h"
#include "engine/ops/registry.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

namespace tensorscope {
namespace {

QString exported(const std::string& code, const Target& target, std::optional<std::size_t> step = {}) {
    const Workbook workbook = Workbook::fromText(code);
    Context context;
    try {
        return QString::fromStdString(exportCode(workbook,
                                                 describeSteps(workbook, "/data", cpuDevice(), context),
                                                 "/data", {&target, step}, context)
                                          .code);
    } catch (const StepError& error) {
        return error.what();
    }
}

} // namespace

class TestExport : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void keepsNamesAndNotesAndCastsOnlyWhereNeeded() {
        const std::string code =
            "import numpy as xp\n# 权重 \"\"\"\nw = xp.ones((2, 3), xp.int32)  # mine\ny = (w + 1) * w / 2\n";
        QCOMPARE(exported(code, numPyTarget()),
                 "import numpy as np\n\n# 权重 \"\"\"\nw = np.ones((2, 3), dtype=np.int32)  # (2, 3) int32  "
                 "# mine\ny = (w + 1) * w / 2  # (2, 3) float64\n");
        QVERIFY(exported(code, torchTarget())
                    .endsWith("y = ((w + 1) * w).to(torch.float64) / 2  # (2, 3) float64\n"));
        QVERIFY(exported("x = np.ones(2) > 0\ny = x - 1", torchTarget()).contains("x.to(torch.int64) - 1"));
        QVERIFY(exported(code, mindSporeTarget()).contains("w = ops.ones((2, 3), dtype=mstype.int32)"));
    }

    void takesOnlyWhatAStepNeeds() {
        const std::string code =
            "set_seed(4)\nx = ops.rand(2, 2)\nother = oops\nrow = x[0]\nrow[0] = 9\ny = x + 1\nx[1] = 0";
        QCOMPARE(exported(code, numPyTarget(), 5).remove(QRegularExpression("  #.*")),
                 "import numpy as np\n\nnp.random.seed(4)\nx = np.random.random((2, "
                 "2)).astype(np.float32)\nrow = x[0]\nrow[0] = 9\ny = x + 1\n");
        QVERIFY(exported(code, numPyTarget())
                    .startsWith("step 3 cannot be exported to NumPy: 'oops' is not defined"));
    }

    void refusesWhatWouldSilentlyDiffer() {
        QVERIFY(exported("x = np.ones(3)\nv = x[::-1]\nv[0] = 2", torchTarget())
                    .startsWith("step 2 cannot be exported to PyTorch"));
        QVERIFY(exported("x = np.ones(3)\nv = x[1:]\nx[x > 0] = 2", mindSporeTarget())
                    .startsWith("step 3 cannot be exported to MindSpore"));
        QVERIFY(
            exported("x = ops.ones(2, mstype.bfloat16)", numPyTarget()).endsWith("NumPy has no bfloat16"));
        QVERIFY(exported("torch = np.ones(2)", torchTarget()).endsWith("rename the variable"));
    }

    void avoidsWhatMindSporeWouldGetWrong() {
        QVERIFY(exported("x = np.ones((2, 3))[[0, 1], ::-1]", mindSporeTarget()).endsWith("use two steps"));
        QVERIFY(exported("x = ops.ones((2, 3))\ny = x[::-1, 1:]", mindSporeTarget())
                    .contains("x.flip((0,))[:, 1:]"));
        const std::string write = "x[x > 0] = 0\n";
        QVERIFY(exported("x = ops.ones(3)\nr = x\n" + write, mindSporeTarget()).startsWith("step 3"));
        QVERIFY(exported("x = ops.ones(3)\n" + write + "r = x", mindSporeTarget()).contains("r = x"));
    }

    void keepsCopiesApartFromViews() {
        QVERIFY(exported("x = np.ones(3)\nf = x.flatten()\nf[0] = 2", torchTarget())
                    .contains("f = x.flatten().clone()"));
        QVERIFY(exported("x = ops.ones(3)\ny = x\nx += 1", numPyTarget()).contains("x = x + 1"));
    }

    void followsEditsOfTheScript() {
        const std::string sizes = "n = 2\nx = np.arange(8)\n";
        QVERIFY(exported(sizes + "y = x[n:0:-n]", torchTarget()).contains("x.flip((0,))[-1 - n:-1:-(-n)]"));
        QVERIFY(
            exported(sizes + "y = rearrange(x, '(a b) -> b a', a=n)", torchTarget()).contains("b a', a=n)"));
        QVERIFY(exported(sizes + "y = ops.rand(n, 3)", torchTarget()).contains("torch.rand((n, 3), "));
        QVERIFY(exported(sizes + "y = x if n else np.stack([x, x])", torchTarget())
                    .contains("else torch.stack("));
        QVERIFY(exported(sizes + "y = x if n else x[9]", torchTarget()).contains("cannot be translated"));
    }

    void addsUpAsWidelyAsTheWorkbook() {
        const QString halves = exported("x = np.ones(9, np.float16)\ny = x.var()", numPyTarget());
        QVERIFY(halves.contains("can overflow.\ny = x.var(dtype=np.float64).astype(np.float16)"));
        QVERIFY(exported("y = ops.ones((10**5, 2)).sum(0)", numPyTarget()).contains("dtype=np.float64"));
        QVERIFY(exported("y = np.einsum('ij->j', np.ones((9, 2), np.float16))", numPyTarget())
                    .contains("'ij->j', *[t.astype(np.float64) for"));
        QVERIFY(!exported("y = ops.ones((100, 2)).sum(0)", numPyTarget()).contains("float64"));
    }

    void leavesNoNameOrLayoutToChance() {
        QVERIFY(exported("range = 2\ny = ops.split(ops.ones(4), range)", numPyTarget())
                    .endsWith("rename the variable"));
        QVERIFY(exported("range = 2\ny = np.ones(range)", numPyTarget()).startsWith("import"));
        QVERIFY(exported("x = np.ones((3, 4))[:, [0, 1]]\ns = x.strides", torchTarget())
                    .endsWith("take a copy() first"));
        QVERIFY(exported("s = CSRTensor([0, 2], [1, 0], [5, 7], (1, 2))\nv = s.values", torchTarget())
                    .contains("unsorted"));
    }

    void everyOpHasAFormInEveryTarget() {
        QStringList refused;
        for (const Op& op : Registry::instance().ops())
            for (const Target* target : allTargets())
                if (!op.example.empty() && exported("y = " + op.example, *target).startsWith("step "))
                    refused << QString::fromStdString(std::string(target->id) + ":" + op.name);
        QCOMPARE(refused.join(' '),
                 "mindspore:as_strided mindspore:CSCTensor mindspore:to_csc mindspore:to_row_tensor "
                 "numpy:to_row_tensor "
                 "mindspore:to_sparse_tensor mindspore:sparse_random mindspore:sparse_rows");
    }
};

TEST_SUITE(TestExport)

} // namespace tensorscope

#include "test_export.moc"
