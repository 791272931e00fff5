#pragma once

#include "widgets/steps/step_card.h"

#include <QListView>

#include <map>

namespace tensorscope {

/// What a step's print, assert, save or timeit gave.
struct StepOutput {
    QString text;
    bool failed = false;
};

/// The workbook as a column of cards, which can be dragged into another order.
class StepList : public QListView {
    Q_OBJECT

public:
    StepList();

    /// A negative step selects none.
    void setWorkspace(WorkspacePtr workspace, int selected);
    void setOutput(int step, const StepOutput& output);
    std::optional<StepOutput> output(int step) const;
    StepCard card(int step) const;
    /// Cards for which `hides` is true keep their results to themselves.
    void setSecrecy(std::function<bool(int step)> hides) { hides_ = std::move(hides); }

Q_SIGNALS:
    void stepChosen(int step);
    void stepMoved(int from, int to);

protected:
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;
    void dropEvent(QDropEvent* event) override;

private:
    class Model;

    Model* model_;
    WorkspacePtr workspace_;
    std::function<bool(int)> hides_;
    std::map<int, StepOutput> outputs_;
};

} // namespace tensorscope
