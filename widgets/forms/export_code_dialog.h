#pragma once

#include "engine/export/export_code.h"
#include "widgets/common/job.h"
#include "widgets/common/workspace.h"

#include <QDialog>

class QLabel;
class QPlainTextEdit;
class QPushButton;

namespace tensorscope {

class Fields;

/// Shows the workbook as a script for a library, to copy or to save.
class ExportCodeDialog : public QDialog {
    Q_OBJECT

public:
    /// With a step, the dialog offers to export only what that needs.
    ExportCodeDialog(WorkspacePtr workspace, int step, QWidget* parent);

private:
    ExportOptions options() const;
    void refresh();
    void save();
    void showStatus(const QString& text, bool failed);

    WorkspacePtr workspace_;
    int step_;
    Fields* fields_;
    QPlainTextEdit* code_;
    QLabel* status_;
    QLabel* error_;
    QPushButton* copy_;
    QPushButton* save_;
    Job job_;
};

} // namespace tensorscope
