#pragma once

#include "widgets/common/workspace.h"

#include <QFrame>

class QLabel;
class QToolButton;

namespace tensorscope {

/// The selected step's note in full, with buttons that walk the steps.
class LessonBar : public QFrame {
    Q_OBJECT

public:
    LessonBar();

    /// The back and next buttons trigger these; the last shows only while presenting.
    void setActions(QAction* back, QAction* next, QAction* leave);
    void setStep(const Workspace& workspace, std::size_t step, bool isRevealed);
    /// Enlarges the text, and adds the step's code.
    void setPresenting(bool presenting);

private:
    QLabel* title_;
    QLabel* note_;
    QLabel* code_;
    std::array<QToolButton*, 3> buttons_{};
};

/// A question in the place of a step's value.
class QuestionPage : public QWidget {
    Q_OBJECT

public:
    QuestionPage();
    void setQuestion(const QString& question, bool isEnlarged);

Q_SIGNALS:
    void revealed();

private:
    QLabel* question_;
};

} // namespace tensorscope
