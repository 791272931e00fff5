#pragma once

#include "widgets/lessons/lessons.h"

#include <QDialog>

namespace tensorscope {

/// A card for each lesson. Choosing one accepts the dialog.
class LessonGallery : public QDialog {
    Q_OBJECT

public:
    explicit LessonGallery(QWidget* parent);

Q_SIGNALS:
    void chosen(const Workbook& lesson);
};

} // namespace tensorscope
