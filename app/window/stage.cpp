#include "app/window/stage.h"

#include "app/window/document.h"
#include "app/window/messages.h"
#include "engine/workbook/edits.h"
#include "engine/workbook/sparse_edit.h"
#include "widgets/common/labels.h"
#include "widgets/lessons/lesson_bar.h"
#include "widgets/views/tensor_view.h"

#include <algorithm>

#include <QBoxLayout>

namespace tensorscope {
namespace {

std::string questionKey(const Step& step) {
    return step.directive("ask") + "\n" + step.directive("answer");
}

} // namespace

Stage::Stage(Document& document)
    : document_(document), bar_(new LessonBar), view_(new TensorView), question_(new QuestionPage) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(8);
    column->addWidget(bar_);
    column->addWidget(view_, 1);
    view_->showWidget(question_);

    connect(question_, &QuestionPage::revealed, this, &Stage::reveal);
    connect(&document_, &Document::replaced, this, [this] {
        revealed_.clear();
        opened_ = {-1, {}};
    });
    connect(view_, &TensorView::edited, this, [this](const Shape& cell, const QString& text) {
        edit(tr("Edit cell"), [&](Workbook& workbook, std::size_t step, const StepResult& result) {
            return setElement(workbook, step, result, shownName_, cell, text.toStdString());
        });
    });
    connect(view_, &TensorView::sparseCellToggled, this, [this](const Shape& cell) {
        if (!isVariable_)
            return;
        edit(tr("Add or remove entry"), [&](Workbook& workbook, std::size_t step, const StepResult& result) {
            Context context; // the matrix is small, and the diagram has computed it already
            return toggleEntry(workbook, step, result, shownName_, cell, context);
        });
    });
    connect(view_, &TensorView::sliceRequested, this, [this](const QString& code) {
        const std::string line = freshName(document_.workbook(), "part") + " = " + code.toStdString();
        // Right below its tensor, whose name may mean something else later on.
        Workbook changed = document_.workbook();
        const int place =
            document_.selected() < 0 ? static_cast<int>(changed.steps.size()) : document_.selected() + 1;
        changed.steps.emplace(changed.steps.begin() + place, line);
        reportingFailure(window(), [&] { document_.edit(tr("Add step"), changed, place); });
    });
    connect(view_, &TensorView::fixChosen, this, [this](const QString& code) {
        edit(tr("Fix step"), [&](Workbook& workbook, std::size_t step, const StepResult&) {
            workbook.steps[step] = workbook.steps[step].withCode(code.toStdString());
            return step;
        });
    });
}

void Stage::edit(const QString& label,
                 const std::function<std::size_t(Workbook&, std::size_t, const StepResult&)>& change) {
    const int step = document_.selected();
    if (step < 0 || !document_.isDescribed())
        return;
    reportingFailure(window(), [&] {
        Workbook changed = document_.workbook();
        const std::size_t holder = change(changed, step, document_.workspace()->results[step]);
        document_.edit(label, changed, static_cast<int>(holder));
    });
}

bool Stage::hides(int step) const {
    const std::vector<Step>& steps = document_.workspace()->workbook.steps;
    return step >= 0 && step < std::ssize(steps) && !steps[step].directive("ask").empty() &&
           !revealed_.contains(questionKey(steps[step]));
}

void Stage::reveal() {
    if (document_.shown() >= 0)
        revealed_.insert(questionKey(document_.workspace()->workbook.steps[document_.shown()]));
    document_.select(document_.selected());
    view_->focusPage();
}

void Stage::walk(int change) {
    const int next = document_.selected() + change;
    if (change > 0 && hides(document_.selected()))
        reveal();
    else if (next >= 0 && next < std::ssize(document_.workbook().steps))
        document_.select(next);
    if (isPresenting_)
        view_->focusPage();
}

void Stage::setPresenting(bool presenting) {
    isPresenting_ = presenting;
    bar_->setPresenting(presenting);
    view_->setEnlarged(presenting);
}

void Stage::showStep(const NamedValue* value, const StepCard& card) {
    const WorkspacePtr& workspace = document_.workspace();
    const int number = document_.shown();
    bar_->setVisible(number >= 0 && (isPresenting_ || workspace->isLesson()));
    shownName_ = value != nullptr ? value->name : "";
    isVariable_ = false;
    if (number < 0) {
        view_->showText({});
        return;
    }
    const auto position = static_cast<std::size_t>(number);
    const Step& step = workspace->workbook.steps[position];
    const StepResult& result = workspace->results[position];
    bar_->setStep(*workspace, position, !hides(number));
    Context context;
    if (hides(number)) {
        question_->setQuestion(qt(step.directive("ask")), isPresenting_);
        view_->showWidget(question_);
    } else if (value != nullptr) {
        const std::pair opening(number, step.directive("view") + "\n" + step.directive("cell"));
        if (std::exchange(opened_, opening) != opening && opening.second != "\n")
            view_->requestView(qt(step.directive("view")), parseCell(qt(step.directive("cell"))));
        isVariable_ = std::ranges::contains(result.outputs, value->name, &NamedValue::name);
        view_->showValue({qt(value->name), value->value, workspace, position, isVariable_,
                          isVariable_ ? qt(value->name) : QString()});
        return;
    } else if (const std::optional<ShapeFault> fault = diagnose(step, result, context)) {
        view_->showFault(workspace, position, *fault);
    } else {
        const QString text = card.message.isEmpty() ? card.contents : card.message;
        view_->showText(text.isEmpty() ? tr("This step gives no value to show.") : text, card.failed);
    }
    opened_ = {-1, {}};
}

} // namespace tensorscope
