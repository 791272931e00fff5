#include "widgets/lessons/lesson_gallery.h"

#include "widgets/common/labels.h"

#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace tensorscope {

LessonGallery::LessonGallery(QWidget* parent) : QDialog(parent) {
    constexpr int columns = 3;
    setWindowTitle(tr("Lessons"));
    resize(QSize(960, 600).boundedTo(parent->size()));
    auto* grid = new QGridLayout;
    grid->setSpacing(10);
    for (int number = 0; const Lesson& lesson : builtInLessons()) {
        auto* card = new QPushButton;
        card->setObjectName(QString("lesson%1").arg(number + 1));
        card->setAccessibleName(lesson.title);
        card->setProperty("card", true);
        card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
        card->setMinimumHeight(5 * fontMetrics().lineSpacing());
        card->setCursor(Qt::PointingHandCursor);
        auto* text = new QVBoxLayout(card);
        text->setSpacing(4);
        text->addWidget(makeLabel(QString("%1  %2").arg(number + 1).arg(lesson.title), LabelRole::Title));
        text->addWidget(makeLabel(lesson.summary, LabelRole::Muted));
        text->addStretch();
        connect(card, &QPushButton::clicked, this, [this, workbook = lesson.workbook] {
            accept();
            emit chosen(workbook);
        });
        grid->addWidget(card, number / columns, number % columns);
        ++number;
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* whole = new QVBoxLayout(this);
    whole->addLayout(grid, 1);
    whole->addLayout(bottomRow(makeLabel(tr("Each lesson is a workbook that you can change. To write your "
                                            "own, add notes to steps and use Step → Teach with this step."),
                                         LabelRole::Muted),
                               buttons));
}

} // namespace tensorscope
