// Makes the manual's pictures: cmake --build --preset release --target pictures

#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "widgets/common/language.h"
#include "widgets/common/theme.h"
#include "widgets/lessons/lessons.h"
#include "widgets/views/tensor_view.h"

#include <QSettings>

namespace tensorscope {
namespace {

class Pictures : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void ofLessons() {
        WindowDriver driver;
        driver.window().resize(1280, 800);
        for (const auto& [name, lesson, step] :
             std::initializer_list<std::tuple<QString, int, int>>{{"facets", 1, 4},
                                                                  {"bits", 2, 0},
                                                                  {"window", 5, 1},
                                                                  {"explain", 7, 2},
                                                                  {"error", 7, 4},
                                                                  {"sparse", 13, 3}}) {
            driver.openLesson(lesson);
            driver.clickStep(step);
            const QString path = SOURCE_DIR "/docs/images/" + name + ".png";
            if (name == "window")
                QVERIFY(driver.window().grab().save(path));
            else
                saveFigure(driver.find<TensorView>()->figure(), path);
        }
    }

    void ofFiles() {
        WindowDriver driver;
        driver.window().resize(1280, 800);
        QCOMPARE(
            runCode("w = ops.randn(96, 128) / 8; b = ops.zeros(128); head = ops.randn(128, 10)\n"
                    "save('epoch1.safetensors', embedding=w, bias=b, head=head, dense=w.T @ w)\n"
                    "dense = w.T @ w; w[30:50, 70:110] *= 3; dense[41, 7] = np.nan; dense[90, 100] = np.inf\n"
                    "save('epoch2.safetensors', embedding=w, bias=b, head=head, dense=dense)")
                .error,
            "");
        for (const char* file : {"epoch1.safetensors", "epoch2.safetensors"})
            driver.window().open(file);
        driver.settle();
        driver.press("Ctrl+U");
        QVERIFY(driver.window().grab().save(SOURCE_DIR "/docs/images/audit.png"));
        driver.press("Ctrl+D");
        driver.press("Return");
        driver.find("report")->setFocus();
        driver.press("Down");
        saveFigure(driver.find<TensorView>()->figure(), SOURCE_DIR "/docs/images/compare.png");
    }

    /// For proofreading: PICTURES=FOLDER build/release/bin/tests pictures ofEveryLesson
    void ofEveryLesson() {
        const QString folder = qEnvironmentVariable("PICTURES");
        QVERIFY2(!folder.isEmpty(), "set PICTURES to a folder");
        for (const auto& [language, appearance] : {std::pair{1, 1}, {1, 2}, {2, 1}, {2, 2}}) {
            QSettings().setValue("language", language);
            QSettings().setValue("appearance", appearance);
            WindowDriver driver;
            driver.window().resize(1280, 800);
            for (int lesson = 1; lesson <= builtInLessons().size(); ++lesson) {
                driver.openLesson(lesson);
                for (int step = 0; step <= driver.steps().size(); ++step) {
                    QVERIFY(driver.window().grab().save(
                        folder + QString::asprintf("/%s-%s-%02d-%d.png", language == 1 ? "en" : "zh",
                                                   appearance == 1 ? "light" : "dark", lesson, step)));
                    driver.press("Alt+Right");
                }
            }
        }
    }
};

TEST_SUITE(Pictures)

} // namespace
} // namespace tensorscope

#include "pictures.moc"
