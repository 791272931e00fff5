#pragma once

#include "widgets/common/job.h"
#include "widgets/common/workspace.h"

#include <QFrame>

class QComboBox;
class QLabel;

namespace tensorscope {

class FactList;

/// The facts about a tensor. Where a step has several values, or calls inside it, any can be chosen.
class Inspector : public QFrame {
    Q_OBJECT

public:
    Inspector();

    /// Chooses the first, or the one at the same place if the names are the same as before.
    void setChoices(std::vector<NamedValue> choices, WorkspacePtr workspace, std::size_t step = 0);
    /// For a tensor that is in no workbook.
    void setPreview(const NamedValue& value, const AxisLabels& axes);
    /// Null if there is none.
    const NamedValue* chosen() const;

Q_SIGNALS:
    void choiceChanged();

private:
    void refresh();
    void addSummary(const Value& tensor);
    void addDenseFacts(const Tensor& tensor, const AxisLabels& axes);
    void addSparseFacts(const Sparse& sparse);
    QString sharing(const Tensor& tensor) const;

    std::vector<NamedValue> choices_;
    WorkspacePtr workspace_;
    std::size_t step_ = 0;
    AxisLabels previewAxes_;
    QLabel* title_;
    QLabel* kind_;
    QComboBox* chooser_;
    FactList* facts_;
    QLabel* summary_;
    Job summaryJob_;
};

/// What a step bound, then the tensors that the calls inside it gave, outermost first.
std::vector<NamedValue> inspectables(const Step& step, const StepResult& result);

} // namespace tensorscope
