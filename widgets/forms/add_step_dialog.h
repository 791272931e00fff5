#pragma once

#include "engine/workbook/call_form.h"
#include "widgets/forms/step_dialog.h"

class QLineEdit;
class QListWidget;

namespace tensorscope {

class OpForm;

/// The searchable palette of ops, beside the chosen op's form.
class AddStepDialog : public StepDialog {
    Q_OBJECT

public:
    /// `input` is the tensor that ops apply to at first.
    AddStepDialog(WorkspacePtr workspace, QString input, QWidget* parent);

protected:
    std::string write(const std::string& name, Family family) override;
    bool showError(const QString& message) override;
    void clearError() override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void search(const QString& words);
    void choose(int row);

    std::vector<NamedValue> tensors_;
    QString input_;
    /// For each row of the list; null for a group's heading.
    std::vector<const Op*> listed_;
    CallForm call_;
    QLineEdit* search_;
    QListWidget* palette_;
    QLabel* title_;
    QLabel* help_;
    QLabel* example_;
    OpForm* form_;
};

} // namespace tensorscope
