#include "tests/support/suite.h"
#include "tests/support/window_driver.h"

#include <QAction>
#include <QDir>
#include <QFile>

namespace tensorscope {
namespace {

QByteArray contentsOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

void writeFile(const QString& path, const QByteArray& contents) {
    QFile file(path);
    QVERIFY(file.open(QIODevice::WriteOnly) && file.write(contents) == contents.size());
}

} // namespace

class TestKeepingWork : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void offersWhatAKilledWindowLeft() {
        WindowDriver driver;
        writeFile("w.tensors", "# tensorscope 2\nx = 1\n");
        driver.window().open("w.tensors");
        driver.typeLine("y = x + 1");
        // A kill leaves the record, with nobody to hold its lock.
        const QString left = driver.window().recovery().record() + ".left.json";
        QVERIFY(QFile::copy(driver.window().recovery().record(), left));
        driver.answerNext("Discard");
        driver.press("Ctrl+N");
        QCOMPARE(driver.steps(), QStringList());

        driver.answerNext("Later");
        driver.window().recovery().offerAbandoned();
        QVERIFY(QFile::exists(left));
        driver.answerNext("Recover");
        driver.window().recovery().offerAbandoned();
        driver.settle();
        QCOMPARE(driver.steps(), (QStringList{"x = 1", "y = x + 1"}));
        QVERIFY(driver.window().isWindowModified() && !QFile::exists(left));
        driver.window().recovery().offerAbandoned(); // its own record is not abandoned, so nothing asks
        driver.press("Ctrl+S");
        QCOMPARE(contentsOf("w.tensors"), "# tensorscope 2\nx = 1\ny = x + 1\n");
    }

    void asksBeforeLosingEitherSidesChanges() {
        WindowDriver driver;
        writeFile("w.tensors", "x = 1\n");
        driver.window().open("w.tensors");
        driver.typeLine("y = 2");
        driver.answerNext("Cancel");
        QVERIFY(!driver.window().close());
        driver.settle();

        writeFile("w.tensors", "theirs = 3\n");
        driver.answerNext("Cancel");
        driver.press("Ctrl+S");
        QCOMPARE(contentsOf("w.tensors"), "theirs = 3\n");
        driver.answerNext("Overwrite");
        driver.press("Ctrl+S");
        QCOMPARE(contentsOf("w.tensors"), "# tensorscope 2\nx = 1\ny = 2\n");
        QVERIFY(!driver.window().isWindowModified());
    }

    void anExportHasWhatWasStillBeingTyped() {
        WindowDriver driver;
        driver.typeLine("x = np.ones(2)");
        driver.fill("stepCode", "x = np.zeros(3)");
        driver.press("Ctrl+E");
        driver.fill("file", "x.npy");
        driver.press("Return");
        QCOMPARE(runCode("print(load('x.npy'))", ".").printed, "[0. 0. 0.]\n");
    }

    void anExportHoldsTheStepsOnlyIfTheBoxIsTicked() {
        WindowDriver driver;
        driver.typeLine("unrelated = 'secret'");
        driver.typeLine("x = np.linspace(0, 1, 3)");
        for (const bool ticks : {false, true}) {
            const char* name = ticks ? "with.h5" : "without.h5";
            driver.press("Ctrl+E");
            if (ticks)
                driver.click(driver.find("with the steps"), {8, 8});
            driver.fill("file", name);
            driver.press("Return");
            QVERIFY(contentsOf(name).contains("HDF") && !contentsOf(name).contains("secret"));
            QCOMPARE(contentsOf(name).contains("np.linspace"), ticks);
        }
    }

    void reloadingSeesAWriteThatKeptTheTime() {
        WindowDriver driver;
        writeFile("a.csv", "1.5\n2\n");
        const auto written = std::filesystem::last_write_time("a.csv");
        driver.typeLine("x = load('a.csv')");
        writeFile("a.csv", "7.5\n2\n");
        std::filesystem::last_write_time("a.csv", written);
        driver.press("F5");
        QCOMPARE(driver.label("footer"), "x[0] = 7.5");
    }

    void aCancelledSaveLeavesTheOldFileWhole() {
        WindowDriver driver;
        QCOMPARE(runCode("save('a.npz', x=np.ones(3))", ".").error, "");
        const QByteArray before = contentsOf("a.npz");
        const auto files = [] { return QDir().entryList(QDir::Files | QDir::Hidden); };
        driver.typeLine("save('a.npz', x=np.random.rand(10**9), compression='gzip', overwrite=True)");
        driver.window().action(ActionId::RunStep)->trigger();
        QTRY_COMPARE(files().size(), 2);
        driver.window().action(ActionId::Stop)->trigger();
        driver.settle();
        QCOMPARE(files(), QStringList{"a.npz"});
        QCOMPARE(contentsOf("a.npz"), before);
    }

    void aFileThatChangesOrMovesFailsOnlyItsSteps() {
        WindowDriver driver;
        QCOMPARE(runCode("save('a.npy', np.arange(9000.0))", ".").error, "");
        driver.typeLine("other = np.ones(2); name = 'a.npy'");
        driver.typeLine("x = load('a.npy') + load(name); save('a.npy', x)");
        const auto errorOf = [&](int step) {
            const std::optional<Error>& error = driver.window().document().workspace()->results[step].error;
            return QString(error ? error->what() : "");
        };
        const QByteArray whole = contentsOf("a.npy");
        QVERIFY(QFile::resize("a.npy", 500));
        QTRY_VERIFY(errorOf(1).contains("is truncated"));
        QFile::remove("a.npy");
        QTRY_VERIFY(errorOf(1).contains("does not exist"));
        QCOMPARE(errorOf(0), "");

        writeFile("b.npy", whole);
        driver.answerFileDialog("b.npy");
        driver.click(driver.find("locate"));
        QCOMPARE(driver.steps(), (QStringList{"other = np.ones(2); name = 'b.npy'",
                                              "x = load('b.npy') + load(name); save('a.npy', x)"}));
        QCOMPARE(errorOf(1), "");
    }
};

TEST_SUITE(TestKeepingWork)

} // namespace tensorscope

#include "test_keeping_work.moc"
