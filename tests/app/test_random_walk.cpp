// Works the window at random, mostly without waiting for it. SEED and ACTIONS choose another walk.

#include "tests/support/suite.h"
#include "tests/support/window_driver.h"

#include <QAction>
#include <QRandomGenerator>
#include <QTimer>

namespace tensorscope {
namespace {

// @ stands for any of the names.
constexpr std::array lines{"@ = @.T",
                           "@ = @ + @",
                           "@ = np.matmul(@, @)",
                           "@ = @[1:]",
                           "@ = @.reshape(-1)",
                           "@ = @.sum(axis=0)",
                           "@[0] = 7",
                           "@ = Tensor(@).to_csr()",
                           "@ = @.to_dense()",
                           "@ = np.arange(24).reshape(2, 3, 4)",
                           "@ = np.eye(4) * 1j",
                           "@ = np.ones((0, 3))",
                           "@ = @[@ > 0]",
                           "@ = np.sort(@)",
                           "print(@)",
                           "@ = load('d.h5', 'z')",
                           "@ = load('gone.npy')",
                           "@ = ops.randn(10**5, 10**5).max(axis=0)",
                           "@ = sparse_random((300, 200), 0.02)",
                           "@ = (",
                           "@ = 3"};
constexpr std::array commands{
    ActionId::MoveUp,       ActionId::MoveDown,       ActionId::DeleteStep,   ActionId::NextView,
    ActionId::PreviousView, ActionId::NextStep,       ActionId::PreviousStep, ActionId::Stop,
    ActionId::GoToIndex,    ActionId::CloseFile,      ActionId::Audit,        ActionId::Reload,
    ActionId::Present,      ActionId::StopPresenting, ActionId::AddStep,      ActionId::ExportCode,
    ActionId::Quit};

class Walker {
public:
    Walker(MainWindow& window, quint32 seed) : window_(window), random_(seed) {}

    void act() {
        Document& document = window_.document();
        const int steps = static_cast<int>(document.workbook().steps.size());
        switch (random_.bounded(12)) {
        case 0:
        case 1: steps < 12 ? document.append("add", line()) : document.remove(random_.bounded(steps)); break;
        case 2: editStep(); break;
        case 3: random_.bounded(3) > 0 ? document.history().undo() : document.history().redo(); break;
        case 4: document.select(random_.bounded(steps + 1) - 1); break;
        case 5:
        case 6: window_.action(pick<ActionId>({commands.begin(), commands.end()}))->trigger(); break;
        case 7:
            random_.bounded(6) == 0 ? window_.open(pick<QString>({"d.h5", "d.h5::z"})) : pressKey();
            break;
        case 8: pressKey(); break;
        default: click();
        }
        QApplication::processEvents();
        if (random_.bounded(4) == 0)
            std::ignore = QTest::qWaitFor([] { return !Job::anyRunning(); }, 5);
        closeDialogs();
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

    static void closeDialogs() {
        if (QWidget* popup = QApplication::activePopupWidget())
            popup->close();
        if (QWidget* dialog = QApplication::activeModalWidget())
            dialog->close();
    }

private:
    template <class T>
    T pick(const QList<T>& choices) {
        return choices[random_.bounded(choices.size())];
    }

    QString line() {
        QString code = pick<QString>({lines.begin(), lines.end()});
        while (code.contains('@'))
            code.replace(code.indexOf('@'), 1, pick<QString>({"x", "y", "z"}));
        return code;
    }

    void editStep() {
        Document& document = window_.document();
        if (Workbook changed = document.workbook(); document.selected() >= 0) {
            changed.steps[document.selected()] = Step(line().toStdString());
            document.edit("edit", changed, document.selected());
        }
    }

    void pressKey() {
        if (QWidget* focused = window_.focusWidget())
            QTest::keyClick(
                focused, pick<Qt::Key>({Qt::Key_Down, Qt::Key_Up, Qt::Key_Right, Qt::Key_Return,
                                        Qt::Key_Escape, Qt::Key_5, Qt::Key_Tab, Qt::Key_End, Qt::Key_Plus}));
    }

    void click() {
        const QWidget* area = window_.centralWidget();
        const QPoint point =
            area->mapTo(&window_, QPoint(random_.bounded(area->width()), random_.bounded(area->height())));
        // The tabs and buttons at the top would seldom be hit.
        QTest::mouseClick(window_.windowHandle(), Qt::LeftButton, {},
                          random_.bounded(3) > 0 ? point
                                                 : QPoint(point.x(), area->y() + 20 + random_.bounded(70)));
    }

    MainWindow& window_;
    QRandomGenerator random_;
};

} // namespace

class TestRandomWalk : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void undoingEverythingRestoresTheStart() {
        WindowDriver driver;
        QCOMPARE(
            runCode("save('d.h5', z=ops.randn(5, 80, 90), w=np.array([1, np.nan]), compression='gzip')", ".")
                .error,
            "");
        const Workbook start =
            Workbook::fromText("x = np.arange(12.0).reshape(3, 4)\ny = np.eye(4)\nz = load('d.h5', 'z')\n");
        Document& document = driver.window().document();
        document.reset(start, {});
        QTimer closer; // for the dialogs that block
        closer.callOnTimeout(Walker::closeDialogs);
        closer.start(5);

        Walker walker(driver.window(), qEnvironmentVariableIntValue("SEED"));
        const int actions =
            qEnvironmentVariableIsSet("ACTIONS") ? qEnvironmentVariableIntValue("ACTIONS") : 10'000;
        for (int action = 0; action < actions; ++action) {
            driver.window().show();
            walker.act();
        }
        QVERIFY(document.history().count() > actions / 50);
        driver.window().action(ActionId::CloseFile)->trigger();
        document.history().setIndex(0);
        document.select(0);
        driver.settle();
        QVERIFY(document.workbook() == start && document.isDescribed());
        QVERIFY(!driver.window().isWindowModified());
        QCOMPARE(numbersOf(document.workspace()->results[0].outputs[0].value.as<Tensor>()->view()).back(),
                 11);
    }
};

TEST_SUITE(TestRandomWalk)

} // namespace tensorscope

#include "test_random_walk.moc"
