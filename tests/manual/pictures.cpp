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
    void ofTheManual() {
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
