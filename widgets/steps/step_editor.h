#pragma once

#include "engine/workbook/call_form.h"
#include "widgets/common/workspace.h"

#include <QFrame>

class QLabel;
class QPushButton;

namespace tensorscope {

class CodeEdit;
class Fields;
class OpForm;

/// The selected step as a form, as code and with its note. A field applies when it is left.
class StepEditor : public QFrame {
    Q_OBJECT

public:
    StepEditor();

    /// A negative step shows nothing.
    void setStep(const WorkspacePtr& workspace, int step);
    void focusName();
    void focusCode();

Q_SIGNALS:
    void edited(const Workbook& before, const QString& label, const Workbook& after);
    void runRequested();
    void locateRequested(std::string file);

private:
    void applyName();
    void applyAxisNames();
    void applyForm();
    void applyCode();
    void applyNote();
    void apply(const QString& label, const std::vector<Step>& replacement);

    WorkspacePtr workspace_;
    int step_ = -1;
    std::string name_;
    std::size_t rank_ = 0;
    std::optional<CallForm> call_;
    QLabel* title_;
    QWidget* content_;
    Fields* naming_;
    OpForm* form_;
    QLabel* help_;
    CodeEdit* code_;
    CodeEdit* note_;
    QPushButton* run_;
    QPushButton* locate_;
    std::string missingFile_;
};

} // namespace tensorscope
