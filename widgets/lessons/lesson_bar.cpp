#include "widgets/lessons/lesson_bar.h"

#include "widgets/common/labels.h"
#include "widgets/common/theme.h"

#include <QApplication>
#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace tensorscope {
namespace {

void setScale(QLabel* label, double scale) {
    label->setStyleSheet(QString("font-size: %1pt").arg(QApplication::font().pointSizeF() * scale));
}

} // namespace

LessonBar::LessonBar() : note_(makeLabel()), code_(makeLabel()) {
    const PanelLayout panel(this, " ");
    title_ = panel.title;
    panel.body->setContentsMargins(12, 6, 12, 10);
    panel.body->setSpacing(4);
    for (QToolButton*& button : buttons_)
        panel.heading->addWidget(button = new QToolButton);
    note_->setObjectName("lessonNote");
    code_->setFont(monoFont());
    for (QLabel* label : {note_, code_}) {
        label->setWordWrap(true);
        label->setMinimumWidth(1);
        label->setAlignment(Qt::AlignTop);
        panel.body->addWidget(label);
    }
    setPresenting(false);
}

void LessonBar::setActions(QAction* back, QAction* next, QAction* leave) {
    for (std::size_t i = 0; QAction* action : {back, next, leave}) {
        buttons_[i]->setDefaultAction(action);
        buttons_[i++]->setObjectName(action->objectName() + "Button");
    }
}

void LessonBar::setStep(const Workspace& workspace, std::size_t number, bool isRevealed) {
    constexpr qsizetype longestNote = 700;
    constexpr qsizetype longestCode = 240;
    const auto shortened = [](const QString& text, qsizetype most) {
        return text.size() > most ? text.left(most) + "…" : text;
    };
    const Step& step = workspace.workbook.steps[number];
    title_->setText(QString("%1 / %2   %3")
                        .arg(number + 1)
                        .arg(workspace.stepCount())
                        .arg(qt(workspace.workbook.steps.front().directive("title"))));
    QString text = qt(step.note()).simplified();
    if (isRevealed && !step.directive("ask").empty())
        text = (qt(step.directive("ask")).simplified() + "\n" + qt(step.directive("answer")).simplified())
                   .trimmed();
    note_->setText(shortened(text, longestNote));
    code_->setText(shortened(qt(step.code()).simplified(), longestCode));
}

void LessonBar::setPresenting(bool presenting) {
    setScale(note_, presenting ? 1.6 : 1);
    setScale(code_, 1.6);
    // Room for most notes, so that the view below does not jump from step to step.
    note_->setMinimumHeight(qRound(fontMetrics().lineSpacing() * (presenting ? 2 * 1.6 : 3)));
    code_->setVisible(presenting);
    buttons_.back()->setVisible(presenting);
}

QuestionPage::QuestionPage() : question_(makeLabel()) {
    question_->setObjectName("question");
    question_->setWordWrap(true);
    question_->setMinimumWidth(1);
    QLabel* heading = makeLabel(tr("Predict first"), LabelRole::Muted);
    auto* reveal = new QPushButton(tr("Reveal"));
    reveal->setObjectName("reveal");
    reveal->setDefault(true);
    setFocusProxy(reveal);
    connect(reveal, &QPushButton::clicked, this, &QuestionPage::revealed);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(32, 0, 32, 0);
    column->setSpacing(16);
    column->addStretch(2);
    for (QLabel* label : {heading, question_}) {
        label->setAlignment(Qt::AlignCenter);
        column->addWidget(label);
    }
    column->addWidget(reveal, 0, Qt::AlignHCenter);
    column->addStretch(3);
}

void QuestionPage::setQuestion(const QString& question, bool isEnlarged) {
    question_->setText(question.simplified());
    setScale(question_, isEnlarged ? 2.2 : 1.35);
}

} // namespace tensorscope
