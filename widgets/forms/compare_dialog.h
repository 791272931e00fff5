#pragma once

#include "widgets/common/workspace.h"
#include "widgets/statistics/report_panel.h"

#include <QDialog>

namespace tensorscope {

class Fields;

/// Chooses two things to compare: tensors of the workbook, files, or parts of files.
class CompareDialog : public QDialog {
    Q_OBJECT

public:
    /// `addresses` are offered besides the workbook's tensors; the first two are chosen.
    CompareDialog(const WorkspacePtr& workspace, const QStringList& addresses, QWidget* parent);

    void startOn(ReportPanel& report) const;
    void accept() override;

private:
    ReportPanel::Items itemsIn(const QString& field) const;
    double toleranceIn(const QString& field) const;

    std::vector<NamedValue> tensors_;
    Fields* fields_;
};

} // namespace tensorscope
