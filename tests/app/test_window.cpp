#include "engine/opencl/opencl_device.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "widgets/picture/picture_canvas.h"
#include "widgets/views/values_grid.h"

#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTimer>
#include <QToolButton>

namespace tensorscope {
namespace {

/// The first rows and columns of the Values tab, as they are on screen.
std::vector<double> shownNumbers(WindowDriver& driver, Index rows, Index columns) {
    std::vector<double> numbers;
    for (Index i = 0; i < rows * columns; ++i)
        numbers.push_back(driver.find<ValuesGrid>()->valueAt(i / columns, i % columns).value().real());
    return numbers;
}

/// Presses keys that open a file dialog, and types a name into it.
void answerFileDialog(WindowDriver& driver, const char* keys, const QString& name) {
    driver.answerFileDialog(name);
    driver.press(keys);
}

void addStep(WindowDriver& driver, const QString& op, const QString& name,
             const QMap<QString, QString>& fields = {}) {
    driver.press("Ctrl+K");
    driver.fill("search", op);
    for (const auto& [field, text] : fields.asKeyValueRange())
        driver.fill(field, text);
    driver.fill("name", name);
    driver.press("Return");
}

} // namespace

class TestWindow : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aPastedBlockOpensAtItsFirstFault() {
        WindowDriver driver;
        QApplication::clipboard()->setText("x = np.ones((2, 3))\ny = x @ x\nz = y + 1\nw = z * 2");
        driver.window().action(ActionId::Paste)->trigger();
        driver.press("Return");
        QCOMPARE(driver.window().document().selected(), 1);
        QCOMPARE(driver.find<StepList>()->card(3).message, "this needs step 2, which failed");
    }

    void thePreviewedSliceCanBeExported() {
        WindowDriver driver;
        QCOMPARE(runCode("save('v.h5', v=np.arange(2 * 60 * 70).reshape(2, 60, 70))", ".").error, "");
        driver.window().open("v.h5::v");
        driver.settle();
        driver.press("Ctrl+E");
        driver.fill("file", "part.npy");
        driver.press("Return");
        QCOMPARE(runCode("p = load('part.npy'); print(p.shape, p[-1, -1])", ".").printed, "(60, 70) 4199\n");
    }

    void theMainJob() {
        WindowDriver driver;
        QCOMPARE(
            runCode("save('model.h5', kernel=np.array([[1, 0], [0, 0]], np.float32), bias=np.ones(2))").error,
            "");

        driver.click(driver.find("newTensorButton"));
        driver.fill("data", "1 2 3; 4 5 6");
        driver.choose("dtype", "float32");
        QCOMPARE(driver.label("summary"), "(2, 3) · float32 · 24 B");
        driver.click(driver.find("add"));
        QCOMPARE(driver.label("strides"), "(12, 4)");

        addStep(driver, "transpose", "t");
        QCOMPARE(driver.label("strides"), "(4, 12)");
        QCOMPARE(driver.label("storage"), "shared with x");
        QCOMPARE(driver.find<StepList>()->card(1).origin, "view of x");

        answerFileDialog(driver, "Ctrl+O", "model.h5");
        driver.clickFileItem("kernel");
        QCOMPARE(shownNumbers(driver, 2, 2), (std::vector<double>{1, 0, 0, 0}));
        driver.click(driver.find("addDataset"));

        const std::vector<double> product{1, 0, 2, 0, 3, 0};
        addStep(driver, "matmul", "p", {{"a", "t"}, {"b", "kernel"}});
        QCOMPARE(shownNumbers(driver, 3, 2), product);
        QTRY_VERIFY(driver.label("runReport").startsWith("Step 4: CPU, "));
        QMenu* devices = driver.find<QToolButton>("device")->menu();
        devices->popup({});
        driver.settle();
        const Index productsBefore = openClDevices().at(0)->counts().productsRun;
        driver.click(devices, devices->actionGeometry(devices->actions().at(2)).center());
        QTRY_VERIFY(driver.label("runReport").startsWith("Step 4: OpenCL"));
        QCOMPARE(shownNumbers(driver, 3, 2), product);
        QVERIFY(openClDevices().at(0)->counts().productsRun > productsBefore);
        driver.press("Ctrl+B");
        const QStringList report = driver.window().findChild<QMessageBox*>()->text().split('\n');
        QVERIFY(report.size() == 3 && report[0].startsWith("CPU, ") && report[1].startsWith("OpenCL: "));
        QCOMPARE(report[2], "p is the same on both.");
        driver.press("Return");

        addStep(driver, "to_csr", "s");
        const QStringList steps{"x = Tensor([[1, 2, 3], [4, 5, 6]], dtype=mstype.float32)", "t = x.T",
                                "kernel = load('model.h5', '/kernel')", "p = t @ kernel", "s = p.to_csr()"};
        QCOMPARE(driver.steps(), steps);

        driver.press("Ctrl+E");
        driver.fill("file", "out.h5");
        driver.press("Return");
        answerFileDialog(driver, "Ctrl+O", "out.h5");
        driver.clickFileItem("s");
        driver.clickTab("Values");
        QCOMPARE(shownNumbers(driver, 3, 2), product);

        answerFileDialog(driver, "Ctrl+S", "job");
        driver.clickStep(0);
        for (qsizetype left = steps.size() - 1; left >= 0; --left) {
            driver.press("Ctrl+Z");
            QCOMPARE(driver.steps(), steps.first(left));
        }
        for (qsizetype i = 0; i < steps.size(); ++i)
            driver.press("Ctrl+Shift+Z");
        driver.press("Ctrl+N");
        QVERIFY(driver.steps().isEmpty());
        answerFileDialog(driver, "Ctrl+O", "job.tensors");
        QCOMPARE(driver.steps(), steps);
    }

    void stepsAreEditedRenamedMovedAndDeleted() {
        WindowDriver driver;
        driver.typeLine("x = np.arange(6)");
        driver.typeLine("y = x.reshape(2, 3)");
        driver.fill("shape", "3 x 2");
        driver.press("Return");
        driver.clickStep(0);
        driver.fill("name", "v");
        driver.press("Return");
        QCOMPARE(driver.steps(), (QStringList{"v = np.arange(6)", "y = v.reshape(3, 2)"}));
        driver.press("Alt+Down");
        QVERIFY(driver.find<StepList>()->card(0).failed);
        driver.press("Alt+Up");
        driver.fill("stepCode", "v = np.ones(6)");
        driver.press("Return");
        driver.clickStep(1);
        QCOMPARE(shownNumbers(driver, 3, 2), std::vector<double>(6, 1));
        driver.press("Del");
        QCOMPARE(driver.steps(), QStringList{"v = np.ones(6)"});
    }

    void codeIsPreviewedCopiedAndSaved() {
        WindowDriver driver;
        for (const char* line : {"x = np.arange(4)", "unused = 1", "y = x / 2"})
            driver.typeLine(line);
        driver.press("Ctrl+Shift+E");
        driver.choose("library", "PyTorch");
        driver.choose("steps", "only what step 3 needs");
        const QString script = "import torch\n\nx = torch.arange(4, dtype=torch.int64)  # (4,) int64\ny = "
                               "x.to(torch.float64) / 2  # (4,) float64\n";
        driver.click(driver.find("copy"));
        QCOMPARE(QApplication::clipboard()->text(), script);
        answerFileDialog(driver, "Ctrl+S", "out");
        QFile file("out.py");
        QVERIFY(file.open(QIODevice::ReadOnly));
        QCOMPARE(file.readAll(), script);
    }

    void savingKeepsTheFileAndTakesWhatIsBeingTyped() {
        WindowDriver driver;
        driver.typeLine("x = np.array([1, 2])");
        answerFileDialog(driver, "Ctrl+S", "kept");
        driver.find<ValuesGrid>()->setFocus();
        driver.press("7");
        driver.press("Ctrl+S");
        QVERIFY(driver.window().document().path().endsWith("kept.tensors"));
        QCOMPARE(Workbook::read("kept.tensors").steps.at(0).code(), "x = np.array([7, 2])");
    }

    void tabCompletes() {
        WindowDriver driver;
        driver.fill("line", "x = np.concate");
        QTest::keyClick(driver.find("line"), Qt::Key_Tab);
        QCOMPARE(driver.find<QPlainTextEdit>("line")->toPlainText(), "x = np.concatenate");
    }

    void theFormMakesTensorsInEveryWay() {
        WindowDriver driver;
        driver.press("Ctrl+T");
        driver.clickTab("Initializer");
        driver.choose("initializer", "Normal");
        driver.fill("shape", "2, -3");
        QVERIFY(driver.label("shapeError").contains("negative"));
        QVERIFY(!driver.find("add")->isEnabled());
        driver.fill("shape", "2x3");
        driver.fill("seed", "7");
        driver.press("Return");
        driver.press("Ctrl+T");
        driver.clickTab("Like another");
        driver.click(driver.find("add"));
        QCOMPARE(runCode("save('f.npy', np.ones(3))").error, "");
        driver.press("Ctrl+T");
        driver.clickTab("File");
        driver.fill("file", "f.npy");
        driver.click(driver.find("add"));
        driver.press("Ctrl+T");
        driver.clickTab("Sparse");
        for (const Shape& cell : {Shape{0, 1}, {1, 4}})
            driver.doubleClick({Spot::subject, cell});
        QCOMPARE(driver.find<QLineEdit>("indptr")->text(), "0 0 1 3 3");
        driver.fill("indices", "4 0 9");
        QVERIFY(driver.label("indicesError").contains("indices[2] is 9"));
        driver.fill("indices", "4 0 3");
        driver.choose("format", "COOTensor");
        driver.click(driver.find("add"));
        QCOMPARE(driver.steps(),
                 (QStringList{"set_seed(7); w = Tensor(shape=(2, 3), dtype=mstype.float32, init=Normal())",
                              "x = ops.ones_like(w)", "f = Tensor(load('f.npy'))",
                              "s = COOTensor(Tensor([[1, 4], [2, 0], [2, 3]], mstype.int32), Tensor([3, 7, "
                              "3], mstype.float32), (4, 5))"}));
    }

    void theGridReachesAnyCellAndEditsIt() {
        WindowDriver driver;
        driver.typeLine("x = np.arange(3 * 10**10 * 2).reshape(3, -1, 2)");
        driver.clickTab("Values");
        driver.find("axis 0")->setFocus();
        driver.press("End");
        driver.find<ValuesGrid>()->setFocus();
        driver.press("Ctrl+End");
        QCOMPARE(driver.label("footer"), "x[2, 9999999999, 1] = 59999999999");
        driver.press("7");
        driver.press("Return");
        QCOMPARE(driver.steps().back(), "x[2, 9999999999, 1] = 7");
        QCOMPARE(driver.label("footer"), "x[2, 9999999999, 1] = 7");
    }

    void aSampledPictureSaysSo() {
        WindowDriver driver;
        driver.typeLine("x = np.arange(10**4).reshape(100, 100)");
        QCOMPARE(driver.find<PictureCanvas>()->picture().value().range.second, 9999);
        QCOMPARE(driver.label("footer"), "");
        driver.typeLine("x = np.arange(10**12).reshape(10**6, -1)");
        QVERIFY(driver.label("footer").startsWith("Sampled"));
    }

    void badInputLeavesEverythingElseWorking() {
        WindowDriver driver;
        for (const char* line :
             {"x = np.ones(2)", "a = (1,", "b = load('absent.h5')", "print('<b>' * 2)", "save('x.npy', x)"})
            driver.typeLine(line);
        driver.window().open("absent.h5");
        driver.settle();
        const auto* list = driver.find<StepList>();
        QCOMPARE(list->card(1).message, "Line 1, column 5: this '(' is never closed");
        QVERIFY(list->card(2).message.contains("does not exist"));
        QCOMPARE(list->card(3).message, "<b><b>");
        QVERIFY2(!QFile::exists("x.npy"), "a save runs only on request");
        driver.clickStep(4);
        driver.press("Ctrl+Shift+R");
        QVERIFY(QFile::exists("x.npy"));
    }
};

TEST_SUITE(TestWindow)

} // namespace tensorscope

#include "test_window.moc"
