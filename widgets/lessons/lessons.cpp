#include "widgets/lessons/lessons.h"

#include "widgets/common/labels.h"
#include "widgets/common/language.h"

#include <QDir>
#include <QResource>

namespace tensorscope {
namespace {

Step inCurrentLanguage(Step step) {
    const auto translate = [](const std::string& english) {
        return translatedLesson(qt(english)).toStdString();
    };
    step = step.withNote(translate(step.note()));
    for (const char* key : {"title", "summary", "ask", "answer", "axes"})
        step = step.withDirective(key, translate(step.directive(key)));
    return step;
}

} // namespace

QList<Lesson> builtInLessons() {
    QList<Lesson> lessons;
    for (const QFileInfo& entry : QDir(":/lessons").entryInfoList(QDir::Files, QDir::Name)) {
        Workbook workbook = Workbook::fromText(QResource(entry.filePath()).uncompressedData().toStdString());
        for (Step& step : workbook.steps)
            step = inCurrentLanguage(step);
        const Step& first = workbook.steps.front();
        lessons.append({qt(first.directive("title")), qt(first.directive("summary")), workbook});
    }
    return lessons;
}

} // namespace tensorscope
