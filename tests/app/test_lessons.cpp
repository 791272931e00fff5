#include "engine/explain/explanation.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "widgets/lessons/lessons.h"
#include "widgets/steps/step_list.h"
#include "widgets/views/tensor_view.h"

#include <QAction>
#include <QMenuBar>

namespace tensorscope {
namespace {

void chooseLanguage(WindowDriver& driver, int choice) {
    driver.window().findChildren<QAction*>("language").at(choice)->trigger();
    driver.settle();
}

bool hasChinese(const QString& text) {
    return text.contains(QRegularExpression("\\p{Han}"));
}

class TestLessons : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// The values are those that the answers state.
    void everyLessonRunsToItsAnswer_data() {
        QTest::addColumn<int>("number");
        QTest::addColumn<std::vector<double>>("answer");
        const std::vector<std::vector<double>> answers{{7, 8},
                                                       {-56, 97, 127},
                                                       {1, 2, 3, 4, 5, 6},
                                                       {14, 12, 10, 24, 22, 20, 34, 32, 30},
                                                       {0, 1, 2, 3, 4, 5, 6, 7, 99, 9, 10, 11},
                                                       {-3, -2, -2, 1, 0, -1},
                                                       {2, 3, 5, 1, 4, 6, 10, 2, 6, 9, 15, 3},
                                                       {1, 10, 2, 20, 3, 30, 4, 40, 5, 50, 6, 60},
                                                       {2, 0, 1, 0},
                                                       {21, 28, 12},
                                                       {12},
                                                       {1, 2, 3, -1, 100, 2, 3, 4},
                                                       {0, 4, 0, 0, 0, 0, 0, 0, 0, 6, 0, 8},
                                                       {10, 0}};
        QCOMPARE(builtInLessons().size(), std::ssize(answers));
        for (int i = 0; i < std::ssize(answers); ++i)
            QTest::newRow(qPrintable(builtInLessons()[i].title)) << i + 1 << answers[i];
    }

    void everyLessonRunsToItsAnswer() {
        QFETCH(int, number);
        QFETCH(std::vector<double>, answer);
        WindowDriver driver;
        driver.openLesson(number);
        const WorkspacePtr workspace = driver.window().document().workspace();
        auto* view = driver.find<TensorView>();
        for (std::size_t i = 0; i < workspace->stepCount(); ++i) {
            const Step& step = workspace->workbook.steps[i];
            const QString wanted = QString::fromStdString(step.directive("view"));
            if (i + 1 == workspace->stepCount()) {
                QCOMPARE(driver.label("question").toStdString(), step.directive("ask"));
                QVERIFY(!driver.find<StepList>()->card(static_cast<int>(i)).shape);
                driver.click(driver.find("reveal"));
                QVERIFY(driver.label("lessonNote").toStdString().ends_with(step.directive("answer")));
            }
            const StepCard card = driver.find<StepList>()->card(static_cast<int>(i));
            QVERIFY2(card.failed == (wanted == "error"), qPrintable(card.code + ": " + card.message));
            if (card.failed)
                QVERIFY(driver.diagramText().contains("Choose a fix"));
            else if (!wanted.isEmpty())
                QCOMPARE(view->view(), wanted);
            if (!step.directive("cell").empty())
                QVERIFY2(view->selection(), step.code().c_str());
            if (card.shape)
                QVERIFY(!view->figure().size.isEmpty());
            driver.press("Alt+Right");
        }
        std::vector<double> values = numbersOf(cellsOf(workspace->results.back().outputs.back().value));
        values.resize(answer.size());
        QCOMPARE(values, answer);
    }

    void aTeacherWritesALessonAndPresentsIt() {
        WindowDriver driver;
        driver.typeLine("x = np.arange(6).reshape(2, 3)");
        driver.typeLine("t = x.T");
        driver.clickTab("Memory");
        driver.click({Spot::subject, {2, 1}});
        driver.window().action(ActionId::Teach)->trigger();
        driver.settle();
        driver.fill("title", "Strides");
        driver.fill("ask", "Where is <b>5</b>?");
        driver.press("Return");
        QCOMPARE(driver.window().document().workbook().steps[1].preamble(),
                 "#: ask Where is <b>5</b>?\n#: view memory bits\n#: cell (2, 1)\n");

        driver.clickStep(0);
        driver.clickTab("Memory");
        const int usualWidth = driver.find<Canvas>()->rectOf({Spot::subject, {0, 0}}).width();
        driver.press("F11");
        QVERIFY(!driver.window().menuBar()->isVisible());
        driver.window().resize(1400, 860); // the offscreen screen is small
        driver.settle();
        QVERIFY(driver.find<Canvas>()->rectOf({Spot::subject, {0, 0}}).width() > usualWidth * 5 / 4);
        driver.press("PgDown");
        QCOMPARE(driver.label("question"), "Where is <b>5</b>?");
        driver.press("PgDown");
        QVERIFY(driver.diagramText().contains("t[2, 1] is at byte"));
        driver.press("Esc, Esc");
        QVERIFY(driver.find<StepList>() != nullptr);
    }

    void theLanguageSwitchesAndKeepsTheWork() {
        WindowDriver driver;
        driver.window().document().append("", "# 注释\n张量 = np.ones(3)\nz = 张量 + np.ones(4)");
        chooseLanguage(driver, 2);
        QVERIFY(hasChinese(driver.window().menuBar()->actions().front()->text()));
        QVERIFY(driver.find<StepList>()->card(1).message.contains("广播"));
        QCOMPARE(driver.find<StepList>()->card(0).note, "注释");
        driver.press("Ctrl+Z");
        QVERIFY(driver.steps().isEmpty());
        for (const Lesson& lesson : builtInLessons())
            for (const Step& step : lesson.workbook.steps)
                QVERIFY2(hasChinese(QString::fromStdString(step.note() + step.directive("ask"))),
                         step.code().c_str());
        chooseLanguage(driver, 1);
        QCOMPARE(driver.window().menuBar()->actions().front()->text(), "&File");
    }
};

TEST_SUITE(TestLessons)

} // namespace
} // namespace tensorscope

#include "test_lessons.moc"
