#pragma once

#include "widgets/pages/view_page.h"
#include "widgets/steps/step_card.h"

#include <set>

namespace tensorscope {

class Document;
class LessonBar;
class QuestionPage;
class TensorView;

/// The middle of the window: the selected step's view under its lesson note. It turns what is done
/// in the view into edits of the document.
class Stage : public QWidget {
    Q_OBJECT

public:
    explicit Stage(Document& document);

    TensorView& view() const { return *view_; }
    LessonBar& lessonBar() const { return *bar_; }

    /// One of the selected step's values. Null shows the card's message instead.
    void showStep(const NamedValue* value, const StepCard& card);
    /// Whether the step asks a question that has not been revealed.
    bool hides(int step) const;
    std::set<std::string>& revealed() { return revealed_; }
    /// Going forward first reveals what the step hides.
    void walk(int change);
    void setPresenting(bool presenting);
    bool isPresenting() const { return isPresenting_; }

private:
    void reveal();
    /// Makes one undoable change. `change` gets the selected step, and gives the step to select.
    void edit(const QString& label,
              const std::function<std::size_t(Workbook&, std::size_t, const StepResult&)>& change);

    Document& document_;
    LessonBar* bar_;
    TensorView* view_;
    QuestionPage* question_;
    std::string shownName_;
    bool isVariable_ = false;
    /// The step whose `#: view` was last followed, and that line.
    std::pair<int, std::string> opened_{-1, {}};
    std::set<std::string> revealed_;
    bool isPresenting_ = false;
};

} // namespace tensorscope
