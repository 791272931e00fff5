#pragma once

#include "engine/workbook/workbook.h"

#include <QList>
#include <QString>

namespace tensorscope {

/// A workbook whose first step has a `#: title` line.
struct Lesson {
    QString title;
    QString summary;
    Workbook workbook;
};

/// Those that come with the program, in teaching order and in the current language.
QList<Lesson> builtInLessons();

} // namespace tensorscope
