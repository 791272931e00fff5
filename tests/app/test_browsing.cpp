#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "widgets/picture/picture_canvas.h"
#include "widgets/statistics/statistics_page.h"
#include "widgets/views/values_grid.h"

#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QComboBox>
#include <QMenu>
#include <QMimeData>
#include <QTreeView>

#include <QSlider>
#include <QToolButton>
#include <algorithm>

namespace tensorscope {
namespace {

void make(const QString& code) {
    if (const QString error = runCode(code).error; !error.isEmpty())
        throw Error("{}", error.toStdString());
}

void open(WindowDriver& driver, const QString& address) {
    driver.window().open(address);
    driver.settle();
}

/// A column of the rows under `parent`, as they are ordered on screen.
QStringList column(const QAbstractItemModel& model, int number, const QModelIndex& parent = {}) {
    QStringList texts;
    for (int row = 0; row < model.rowCount(parent); ++row)
        texts << model.index(row, number, parent).data().toString();
    return texts;
}

QStringList topNames(WindowDriver& driver, int number = 0) {
    const QAbstractItemModel& model = *driver.find<QTreeView>("files")->model();
    return column(model, number, model.index(0, 0));
}

QRgb colorOfCell(WindowDriver& driver, double row, double place) {
    auto* canvas = driver.find<PictureCanvas>();
    return canvas->grab().toImage().pixel(canvas->viewport().pointOf(row + 0.15, place + 0.15).toPoint());
}

class TestBrowsing : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theTreeSortsNaturallyAndSearches() {
        WindowDriver driver;
        QStringList members;
        for (int i = 300; i > 0; --i)
            members << QString("Layer%1=np.ones((%1, 2), np.float32)").arg(i);
        make("save('m.h5', " + members.join(", ") + ")");
        open(driver, "m.h5");
        const QAbstractItemModelTester tester(driver.find<QTreeView>("files")->model());
        QCOMPARE(topNames(driver).mid(8, 3), (QStringList{"Layer9", "Layer10", "Layer11"}));
        driver.clickFileItem("Layer300");
        QCOMPARE(
            (QStringList{topNames(driver, 1).back(), topNames(driver, 2).back(), topNames(driver, 3).back()}),
            (QStringList{"300×2", "f32", "2.34 KiB"}));
        driver.fill("fileSearch", "layer 29 9");
        driver.press("Return");
        QCOMPARE(topNames(driver).mid(0, 3), (QStringList{"/Layer29", "/Layer129", "/Layer229"}));
    }

    void detailsShowHowItIsStored() {
        WindowDriver driver;
        make("save('n.h5', t=np.array([[1, -9]], np.int16), compression='gzip', chunks=(1, 2), "
             "attrs=[('scale_factor', 0.5), ('_FillValue', -9), ('units', '<b>K</b>')])");
        open(driver, "n.h5::t");
        QCOMPARE(driver.label("chunks"), "(1, 2)");
        QVERIFY(driver.label("filters").contains("gzip"));
        QVERIFY(driver.label("units").endsWith("<b>K</b>"));
        driver.click(driver.find("followUp"));
        QCOMPARE(driver.steps(), QStringList{"t = load('n.h5', 't', raw=False)"});
    }

    void recordsShowAsATable() {
        WindowDriver driver;
        QFile file("people.csv");
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write("city,size\n\"a\tb\",1.5\n上海,2\n");
        file.close();
        open(driver, "people.csv");
        driver.press("F6");
        driver.press("Down");
        QCOMPARE(driver.label("footer"), "people[1]['city'] = 上海");
        driver.press("Ctrl+A, Ctrl+C");
        QCOMPARE(QApplication::clipboard()->text(), "\"a\tb\"\t1.5\n上海\t2");
    }

    void aChangedFileIsReadAgainInPlace() {
        WindowDriver driver;
        make("save('run.h5', z=np.zeros((3, 20, 20)), other=np.ones(1))");
        open(driver, "run.h5::/z");
        driver.press("Ctrl+G");
        driver.fill("goTo", "2, -1, 5");
        driver.press("Return");
        QCOMPARE(driver.label("footer"), "z[2, 19, 5] = 0.0");
        make("save('run.h5', z=np.ones((4, 20, 20)), other=np.ones(1), overwrite=True)");
        QTRY_COMPARE(driver.label("footer"), "z[2, 19, 5] = 1.0");
        driver.typeLine("n = load('run.h5', 'other')");
        make("save('run.h5', other=np.full(1, 7), overwrite=True)");
        QTRY_COMPARE(driver.label("footer"), "n[0] = 7");
    }

    void playingGoesOnWhileADatasetGrows() {
        WindowDriver driver;
        make("save('g.h5', x=np.ones((40, 50, 50)))");
        open(driver, "g.h5::x");
        driver.click(driver.find("play"));
        make("save('g.h5', x=np.ones((90, 50, 50)), overwrite=True)");
        QTRY_COMPARE(driver.find<QSlider>("axis 0")->maximum(), 89);
        QVERIFY(driver.find<QToolButton>("play")->isChecked());
    }

    void filesAreRememberedAndDatasetsDropped() {
        WindowDriver driver;
        make("save('a.npz', w=np.ones(2), v=np.ones(2))");
        open(driver, "a.npz");
        const QAbstractItemModel* model = driver.find<QTreeView>("files")->model();
        const std::unique_ptr<QMimeData> dragged(model->mimeData({model->index(0, 0, model->index(0, 0))}));
        QDragEnterEvent enter({5, 5}, Qt::CopyAction, dragged.get(), Qt::LeftButton, {});
        QDropEvent drop({5, 5}, Qt::CopyAction, dragged.get(), Qt::LeftButton, {});
        for (QEvent* event : std::initializer_list<QEvent*>{&enter, &drop})
            QApplication::sendEvent(&driver.window(), event);
        driver.settle();
        QCOMPARE(driver.steps(), QStringList{"v = load('a.npz', 'v')"});
        auto* recent = driver.window().findChild<QMenu*>("recent");
        emit qobject_cast<QMenu*>(recent->parent())->aboutToShow();
        QVERIFY(recent->actions().at(0)->text().endsWith("a.npz"));
    }

    void aSelectionIsCopiedWholeAndBecomesAStep() {
        WindowDriver driver;
        driver.typeLine("x = np.arange(40 * 30 * 2).reshape(2, 40, 30) / 3");
        driver.choose("digits", "2 digits");
        auto* grid = driver.find<ValuesGrid>();
        driver.click(grid->viewport(), grid->cellRect(1, 1).center());
        driver.press("Shift+Right, Shift+Down, Ctrl+C");
        QCOMPARE(QApplication::clipboard()->text(),
                 "10.333333333333334\t10.666666666666666\n20.333333333333332\t20.666666666666668");
        driver.click(driver.find("addSlice"));
        QCOMPARE(driver.steps().back(), "part = x[0, 1:3, 1:3]");
    }

    void picturesMarkWhatIsNotFiniteAndCentreOnZero() {
        WindowDriver driver;
        driver.typeLine("x = np.array([[np.nan, np.inf, -np.inf], [0, -1, 4]])");
        driver.clickTab("Picture");
        QCOMPARE(
            (QSet{colorOfCell(driver, 0, 0), colorOfCell(driver, 0, 1), colorOfCell(driver, 0, 2)}).size(),
            3);
        QCOMPARE(colorOfCell(driver, 1, 0), qRgb(0xf7, 0xf7, 0xf7));
        driver.choose("scale", "Log");
        QVERIFY(driver.label("footer").contains("Grey is 0 or less"));
    }

    void zoomingEndsAtTheNumbers() {
        WindowDriver driver;
        driver.typeLine("x = np.arange(10**12).reshape(10**6, -1)");
        auto* canvas = driver.find<PictureCanvas>();
        driver.click(canvas, canvas->viewport().area().center().toPoint());
        for (int i = 0; i < 20; ++i)
            QTest::keyClick(canvas, Qt::Key_Plus);
        QTRY_VERIFY(canvas->picture().value().numbers);
        const Excerpt numbers = canvas->picture().value().numbers.value();
        QCOMPARE(numbers.values.at(0).integer(),
                 numbers.window.origin[0] * 1'000'000 + numbers.window.origin[1]);
        const QPoint middle = canvas->rect().center();
        QTest::mousePress(canvas, Qt::LeftButton, {}, middle);
        QTest::mouseMove(canvas, middle - QPoint(144, 0));
        QTest::mouseRelease(canvas, Qt::LeftButton, {}, middle - QPoint(144, 0));
        QTRY_COMPARE(canvas->picture().value().window.origin[1], numbers.window.origin[1] + 2);
    }

    void aRangeHoldsWhileSlicesPlay() {
        WindowDriver driver;
        driver.typeLine("x = np.arange(200 * 2500).reshape(200, 50, 50)");
        driver.click(driver.find("hold"), {8, 8});
        driver.click(driver.find("play"));
        QTRY_VERIFY(driver.label("sliceTitle").contains(QRegularExpression("x\\[\\d\\d, :, :\\]")));
        driver.click(driver.find("play"));
        QCOMPARE(driver.find<PictureCanvas>()->picture().value().range, std::pair(0.0, 2499.0));
        driver.fill("high", "1e6");
        driver.press("Return");
        QCOMPARE(driver.find<PictureCanvas>()->picture().value().range.second, 1e6);
    }

    void linesImagesAndComplexNumbersGetTheirOwnPictures() {
        WindowDriver driver;
        driver.typeLine("v = np.zeros(5_000_000); v[1234567] = 9");
        driver.clickTab("Picture");
        QCOMPARE(std::ranges::max(driver.find<PictureCanvas>()->picture().value().rasters.at(0).peaks), 9);
        driver.typeLine("image = np.broadcast_to(np.array([200, 100, 0], np.uint8), (60, 60, 3))");
        QCOMPARE(colorOfCell(driver, 30, 30), qRgb(200, 100, 0));
        driver.typeLine("z = np.array([[3 + 4j, 1j], [0, -2]])");
        QCOMPARE(driver.find<PictureCanvas>()->picture().value().range.second, 5);
        driver.choose("part", "Real");
        QCOMPARE(driver.find<PictureCanvas>()->picture().value().range, std::pair(-2.0, 3.0));
    }

    void statisticsJumpToTheFirstNan() {
        WindowDriver driver;
        driver.typeLine("x = np.ones((500, 400)); x[321, 7] = np.nan; x[400, 0] = np.nan; x[0, 0] = 3");
        QCOMPARE(driver.label("valueSummary"), "1 … 3 · mean 1 · 2 NaN");
        driver.clickTab("Statistics");
        driver.hover({StatisticsPage::Bin, {0}});
        QVERIFY(driver.diagramText().endsWith(": 199997"));
        driver.click({StatisticsPage::Jump, {0}});
        QCOMPARE(driver.label("footer"), "x[321, 7] = nan");
    }

    void oneClickFindsTheLayerWithTheNan() {
        WindowDriver driver;
        make("bad = np.ones((30, 20)); bad[17, 4] = np.nan\nsave('c.safetensors', a=np.ones(3), m=bad, "
             "z=np.arange(9.0))");
        open(driver, "c.safetensors");
        driver.click(driver.find("auditButton"));
        auto* table = driver.find<QTreeView>("report");
        QCOMPARE(column(*table->model(), 1), (QStringList{"1", "0", "0"}));
        QCOMPARE(driver.label("footer"), "m[17, 4] = nan");
        table->sortByColumn(4, Qt::DescendingOrder);
        QCOMPARE(column(*table->model(), 0).front(), "z");
    }

    void twoCheckpointsAreCompared() {
        WindowDriver driver;
        make("w = np.arange(12.0).reshape(3, 4)\nsave('a.h5', w=w, b=np.ones(2))\nw[2, 1] += "
             "4\nsave('b.npz', w=w, c=np.ones(2))");
        open(driver, "a.h5");
        open(driver, "b.npz");
        driver.press("Ctrl+D");
        driver.fill("atol", "-1");
        driver.press("Return");
        QVERIFY(driver.label("atolError").contains("negative"));
        driver.fill("atol", "");
        driver.press("Return");
        QCOMPARE(driver.label("reportStatus"), "Different: 3 of 3");
        QCOMPARE(driver.label("comparison"),
                 "w: 1 of 12 values differ, by up to 4.0 at (2, 1): 9.0 and 13.0");
        QList<std::pair<double, double>> ranges;
        for (const PictureCanvas* canvas : driver.window().findChildren<PictureCanvas*>())
            if (canvas->isVisible())
                ranges << canvas->picture().value().range;
        QCOMPARE(ranges, (QList<std::pair<double, double>>{{0, 13}, {0, 13}, {0, 4}}));

        make("save('b.npz', w=load('a.h5', 'w'), b=np.ones(2), overwrite=True)");
        QTRY_COMPARE(driver.label("reportStatus"), "A file has changed");
        QVERIFY(driver.label("content").contains("has changed"));
        driver.click(driver.find("runAgain"));
        QCOMPARE(driver.label("reportStatus"), "Different: 0 of 2");
    }
};

TEST_SUITE(TestBrowsing)

} // namespace
} // namespace tensorscope

#include "test_browsing.moc"
