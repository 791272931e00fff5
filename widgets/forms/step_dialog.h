#pragma once

#include "widgets/common/job.h"
#include "widgets/common/workspace.h"

#include <QDialog>

class QBoxLayout;
class QComboBox;
class QLabel;
class QPushButton;

namespace tensorscope {

class Fields;
class TensorView;

/// A dialog that writes one new step, and shows its code and result while the form is filled in.
class StepDialog : public QDialog {
    Q_OBJECT

public:
    QString code() const { return code_; }
    void accept() override;

protected:
    StepDialog(WorkspacePtr workspace, const QString& title, QWidget* parent);

    /// The step's code, given the name of its result. Throws if the fields do not allow one.
    virtual std::string write(const std::string& name, Family family) = 0;
    /// Gives whether it found a field to show the message beside.
    virtual bool showError(const QString& message) = 0;
    virtual void clearError() = 0;

    /// Call after any change to the fields.
    void refresh();
    /// Proposes a name, unless the user has typed one.
    void suggestName(const QString& wanted);
    void setFamilyVisible(bool visible);

    const Workspace& workspace() const { return *workspace_; }
    /// The dialog's columns; the last is the preview.
    QBoxLayout* columns() const { return columns_; }
    /// The name and the family, for the subclass to place.
    Fields* naming() const { return naming_; }
    TensorView* preview() const { return preview_; }

private:
    void fail(const QString& message);

    WorkspacePtr workspace_;
    QString code_;
    bool nameWasTyped_ = false;
    bool acceptWhenReady_ = false;
    QBoxLayout* columns_;
    Fields* naming_;
    TensorView* preview_;
    QLabel* summary_;
    QLabel* codeLine_;
    QPushButton* add_;
    Job job_;
};

} // namespace tensorscope
