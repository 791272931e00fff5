#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "widgets/explain/fault_page.h"
#include "widgets/memory/memory_map.h"
#include "widgets/picture/picture_canvas.h"
#include "widgets/sparse/array_diagram.h"
#include "widgets/sparse/density_plot.h"
#include "widgets/views/tensor_view.h"

#include <QClipboard>
#include <QMimeData>
#include <QSignalSpy>
#include <QTabBar>

namespace tensorscope {
namespace {

constexpr int subject = Spot::subject;
constexpr int storage = MemoryMap::storagePart;

QString textAt(WindowDriver& driver, const Spot& spot) {
    return driver.cell(spot).text;
}

bool isLit(WindowDriver& driver, const Spot& spot) {
    return driver.cell(spot).style == CellStyle::highlighted();
}

/// The texts of one of a sparse diagram's arrays.
QString array(WindowDriver& driver, int part) {
    QStringList texts;
    for (Index i = 0; driver.find<Canvas>()->scene().cellAt({part, {i}}) != nullptr; ++i)
        texts << textAt(driver, {part, {i}});
    return texts.join(' ');
}

#define VERIFY_SHOWS(text) QVERIFY2(driver.diagramText().contains(text), qPrintable(driver.diagramText()))

class TestViews : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void smallTensorsAppearWhole() {
        WindowDriver driver;
        driver.typeLine("x = np.arange(64).reshape(2, 2, 2, 2, 2, 2)");
        driver.fill("axis names", "batch, <i>, _, depth");
        driver.press("Return");
        driver.hover({subject, {1, 0, 1, 1, 0, 1}});
        VERIFY_SHOWS("x[1, 0, 1, 1, 0, 1] = 45");
        VERIFY_SHOWS("<i> = 1");
        driver.click({subject, {0, 0, 0, 0, 0, 1}});
        driver.press("Right");
        VERIFY_SHOWS("x[0, 0, 0, 1, 0, 0] = 4");
        driver.press("9");
        driver.press("Return");
        QCOMPARE(driver.steps().back(), "x[0, 0, 0, 1, 0, 0] = 9");
        driver.typeLine("y = x.sum(axis=(2, 4, 5)).T");
        QCOMPARE(driver.label("axes"), "depth, <i>, batch");
    }

    void allViewsShareTheChosenCell() {
        WindowDriver driver;
        driver.typeLine("x = np.arange(24).reshape(2, 3, 4) * 2");
        driver.click({subject, {1, 2, 3}});
        driver.clickTab("Picture");
        QCOMPARE(driver.label("footer").trimmed(), "x[1, 2, 3] = 46");
        driver.find<PictureCanvas>()->setFocus();
        driver.press("Left");
        driver.press("Ctrl+Tab");
        VERIFY_SHOWS("x[1, 2, 2] is at byte 0 + 1×96 + 2×32 + 2×8 = 176");
        driver.press("Up");
        driver.press("Ctrl+Tab");
        VERIFY_SHOWS("x[1, 1, 2] = 18×2 = 36");
    }

    void memoryLinksBothWays() {
        WindowDriver driver;
        driver.typeLine("x = np.arange(12).reshape(3, 4)");
        driver.typeLine("v = x[::-1, 1::2]");
        driver.clickTab("Memory");
        driver.hover({subject, {1, 1}});
        VERIFY_SHOWS("v[1, 1] is at byte 72 + 1×(-32) + 1×16 = 56");
        VERIFY_SHOWS("−32");
        QVERIFY(isLit(driver, {storage, {7}}) && isLit(driver, {storage + 1, {1, 3}}));
        QVERIFY(driver.cell({storage, {6}}).style.dashed);
        driver.hover({storage, {1}});
        QVERIFY(isLit(driver, {subject, {2, 0}}));
        driver.hover({storage, {2}});
        VERIFY_SHOWS("v skips the element at byte 16");

        driver.typeLine("b = np.broadcast_to(x[0], (2, 4))");
        driver.hover({storage, {3}});
        QVERIFY(isLit(driver, {subject, {0, 3}}) && isLit(driver, {subject, {1, 3}}));
        driver.typeLine("f = x.T.reshape(-1)");
        VERIFY_SHOWS("This is a copy");
    }

    void slidersChangeTheLayout() {
        WindowDriver driver;
        driver.typeLine("x = np.arange(6).reshape(2, 3)");
        driver.clickTab("Memory");
        driver.click(driver.find("playground"), {8, 8});
        driver.find("strides[0]")->setFocus();
        driver.press("Left, Left");
        QCOMPARE(textAt(driver, {subject, {1, 2}}), "3");
        driver.find("offset")->setFocus();
        driver.press("End");
        QCOMPARE(textAt(driver, {subject, {0, 0}}), "5");
        QCOMPARE(driver.cell({subject, {0, 1}}).style, CellStyle::wrong());
    }

    void aChosenCellShowsItsBits() {
        WindowDriver driver;
        driver.typeLine("x = np.array([1, -0.1], np.float32)");
        driver.clickTab("Memory");
        driver.click({subject, {1}});
        VERIFY_SHOWS("2^(123 − 127)");
        VERIFY_SHOWS("× 1.600000023841858");
        QVERIFY(driver.diagramText().contains(QRegularExpression("float16 +≠ -0.0999755")));
        QVERIFY(driver.diagramText().contains(QRegularExpression("float64 +-0.1")));
    }

    void explainLinksBothWays() {
        WindowDriver driver;
        for (const char* line :
             {"a = np.array([[1, 2], [3, 4]])", "b = np.array([[9, 6, 5], [7, 2, 8]])", "c = a @ b"})
            driver.typeLine(line);
        driver.clickTab("Explain");
        driver.hover({subject, {1, 2}});
        VERIFY_SHOWS("c[1, 2] = 3×5 + 4×8 = 47");
        QVERIFY(isLit(driver, {1, {1, 0}}) && isLit(driver, {2, {0, 2}}) && !isLit(driver, {2, {0, 1}}));
        driver.hover({2, {1, 0}});
        VERIFY_SHOWS("It feeds 2 of the 6 cells of c");
        QVERIFY(isLit(driver, {subject, {0, 0}}) && isLit(driver, {subject, {1, 0}}));
        driver.click(driver.find("forward"));
        VERIFY_SHOWS("c[0, 1] = 1×6 + 2×2 = 10");
        driver.click(driver.find("play"));
        QTRY_VERIFY(driver.diagramText().contains("c[1, 0] = "));

        driver.typeLine("d = c - b[0]");
        driver.hover({subject, {1, 2}});
        QCOMPARE(driver.cell({2, {1, 0}}).style, CellStyle::ghost(false));
        QCOMPARE(driver.cell({2, {1, 2}}).style, CellStyle::ghost(true));
        driver.click(driver.find("chain"), {8, 8});
        driver.click({subject, {0, 0}});
        VERIFY_SHOWS("a (2, 2)");
        driver.typeLine("q, r = np.linalg.qr(a)");
        driver.click(driver.find("chain"), {8, 8});
        VERIFY_SHOWS("a = Q @ R");
        VERIFY_SHOWS("Q = q (2, 2)");
    }

    void largeOperandsShowAWindow() {
        WindowDriver driver;
        driver.typeLine("x = np.arange(10**12).reshape(10**6, -1)");
        driver.typeLine("y = x[::-1].T");
        driver.clickTab("Explain");
        driver.click({subject, {0, 7}});
        driver.press("Right");
        VERIFY_SHOWS("y[0, 8] = x[::-1][8, 0] = 999991000000");
        QVERIFY(isLit(driver, {1, {8, 0}}));
        driver.clickTab("Memory");
        QVERIFY(isLit(driver, {storage, {999'991'000'000}}));
    }

    void keysDoNotChooseCellsOfThePreviousTensor() {
        WindowDriver driver;
        driver.typeLine("x = np.ones((2, 3))");
        driver.typeLine("y = x.sum(0)");
        driver.clickTab("Explain");
        driver.clickStep(0);
        driver.click({subject, {1, 1}});
        const QSignalSpy choices(driver.find<ViewPage>(), &ViewPage::selected);
        driver.window().document().select(1);
        QTest::keyClick(driver.find<Canvas>(), Qt::Key_Right); // while x is still on screen
        QVERIFY(choices.isEmpty());
        driver.settle();
        driver.click({subject, {0}});
        driver.press("Right");
        QCOMPARE(choices.size(), 2);
    }

    void arrowKeysPassOverTabsThatDoNotApply() {
        WindowDriver driver;
        driver.typeLine("x = np.ones((2, 3))");
        driver.clickTab("Memory");
        auto* tabs = driver.find<TensorView>()->findChild<QTabBar*>();
        QTest::keyClick(tabs, Qt::Key_Right);
        QCOMPARE(tabs->tabText(tabs->currentIndex()), "Explain");
    }

    void aShapeErrorIsFixedWithOneClick() {
        WindowDriver driver;
        for (const char* line : {"x = np.ones((3, 4))", "v = np.arange(3)", "z = x * v"})
            driver.typeLine(line);
        driver.click({FaultPage::fixPart, {0}});
        QCOMPARE(driver.steps().back(), "z = x * v[:, None]");
        driver.press("Ctrl+Z");
        QCOMPARE(driver.steps().back(), "z = x * v");
        driver.press("F6");
        driver.press("Down, Down, Down, Return");
        QCOMPARE(driver.steps().back(), "z = x[:, :3] * v");
    }

    void sparseDiagramsLinkBothWays() {
        WindowDriver driver;
        driver.typeLine("s = Tensor([[0, 5, 0, 0, 2], [0] * 5, [7, 0, 0, 3, 0], [0, 0, 9, 0, 0]], "
                        "mstype.float32).to_csr()");
        driver.hover({subject, {2, 3}});
        VERIFY_SHOWS("Row 2 holds entries indptr[2] = 2 up to indptr[3] = 4. Entry 3 is in column 3");
        VERIFY_SHOWS("Dense is smaller than CSR above 37.5 %");
        QVERIFY(isLit(driver, {ArrayDiagram::Values, {3}}));
        driver.hover({ArrayDiagram::Pointers, {1}});
        VERIFY_SHOWS("Row 1 is empty");
        driver.clickTab("CSC");
        QCOMPARE(array(driver, ArrayDiagram::Values), "7 5 9 3 2");
        driver.clickTab("COO");
        driver.hover({ArrayDiagram::Values, {4}});
        QVERIFY(isLit(driver, {subject, {3, 2}}));
    }

    void aClickSelectsAnEntryAndADoubleClickTogglesIt() {
        WindowDriver driver;
        driver.typeLine("s = Tensor([[0, 5], [7, 0]]).to_csr()");
        driver.click({subject, {0, 1}});
        QCOMPARE(driver.steps().size(), 1);
        QVERIFY(isLit(driver, {ArrayDiagram::Values, {0}}));
        driver.doubleClick({subject, {0, 0}});
        QCOMPARE(array(driver, ArrayDiagram::Pointers) + " / " + array(driver, ArrayDiagram::Values),
                 "0 2 3 / 1 5 7");
        driver.press("Down, Space");
        QCOMPARE(driver.steps().size(), 2);
        QCOMPARE(driver.steps().back(),
                 "s = CSRTensor(Tensor([0, 2, 2], mstype.int32), Tensor([0, 1], mstype.int32), "
                 "Tensor([1, 5], mstype.int64), (2, 2))");
        driver.typeLine("r = RowTensor(Tensor([1]), Tensor([[0.0, 2.5]]), (3, 2))");
        for (const Shape& cell : {Shape{1, 1}, {2, 0}})
            driver.doubleClick({subject, cell});
        QCOMPARE(driver.steps().back(),
                 "r = RowTensor(Tensor([2], mstype.int64), Tensor([[1, 0]], mstype.float32), (3, 2))");
    }

    void untidyEntriesAreShownForWhatTheyAre() {
        WindowDriver driver;
        driver.typeLine("s = COOTensor([[1, 1], [0, 2], [1, 1], [3, 0]], [4.0, 6.0, 1.0, 0.0], (4, 3))");
        for (const char* count : {"Empty rows: 1", "Explicit zeros: 1", "Duplicates: 1", "Out of order: 1"})
            VERIFY_SHOWS(QString(count).replace(' ', QChar::Nbsp));
        driver.hover({subject, {1, 1}});
        VERIFY_SHOWS("add up: 4 + 1");
    }

    void walkthroughsGoMoveByMove() {
        WindowDriver driver;
        driver.typeLine("s = Tensor([[0, 5, 2], [0, 0, 0]]).to_csr()");
        driver.choose("walkthrough", "Dense → COO → CSR");
        for (const char* caption : {"column 1 holds 5", "the COO form", "indptr[1] = 0 + 2 = 2",
                                    "indptr[2] = 2 + 0", "the CSR form"}) {
            driver.click(driver.find("forward"));
            VERIFY_SHOWS(caption);
        }
        driver.choose("walkthrough", "CSR × vector");
        driver.press("F6");
        driver.press("Right, Right");
        VERIFY_SHOWS("y[0] = 10 + 2×3 = 16");
    }

    void aLargeMatrixZoomsDownToItsEntries() {
        WindowDriver driver;
        driver.typeLine(
            "i = np.arange(4096); s = COOTensor(np.stack((i, i), 1), i * 2, (4096, 4096)).to_csr()");
        const Spot corner{DensityPlot::blockPart, {7, 7}};
        driver.hover(corner);
        VERIFY_SHOWS("Entries in [3584:4096, 3584:4096]: 512");
        for (int level = 0; level < 3; ++level)
            driver.click(corner);
        driver.hover({subject, {4095, 4095}});
        VERIFY_SHOWS("Entry 4095 is in column 4095 and has the value 8190");
        driver.press("Backspace");
        VERIFY_SHOWS("entries per row");
    }

    void aMatrixWithUncountableCellsStillShows() {
        WindowDriver driver;
        driver.typeLine("s = COOTensor([[5, 2**36 - 1]], [7.0], (2**36, 2**36))");
        driver.hover({DensityPlot::blockPart, {0, 7}});
        VERIFY_SHOWS("]: 1. Click");
        for (const char* tab : {"Values", "Picture", "Explain", "Statistics"})
            driver.clickTab(tab);
        QVERIFY(driver.find<Canvas>()->accessibleDescription().contains("over the limit"));
    }

    void aFigureIsCopiedWithItsHighlight() {
        WindowDriver driver;
        driver.typeLine("x = np.arange(6).reshape(2, 3)");
        driver.clickTab("Memory");
        driver.hover({subject, {1, 2}});
        driver.press("Ctrl+Shift+C");
        const QMimeData* copied = QApplication::clipboard()->mimeData();
        QVERIFY(copied->hasImage() && copied->data("application/pdf").startsWith("%PDF"));
        QVERIFY(copied->data("image/svg+xml").contains("x[1, 2] is at byte"));
        QVERIFY(copied->data("image/svg+xml").contains(CellStyle::highlighted().fill.name().toUtf8()));
    }
};

TEST_SUITE(TestViews)

} // namespace
} // namespace tensorscope

#include "test_views.moc"
