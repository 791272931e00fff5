#pragma once

#include "widgets/common/job.h"
#include "widgets/common/workspace.h"

#include <QDialog>

class QListWidget;
class QPushButton;

namespace tensorscope {

class Fields;

/// Writes any of a workbook's tensors to a file.
class ExportDataDialog : public QDialog {
    Q_OBJECT

public:
    ExportDataDialog(const Workspace& workspace, QWidget* parent);

    /// Closes the dialog once the file is written.
    void accept() override;
    void reject() override;
    QString path() const;

private:
    void fail(const QString& message);

    std::vector<NamedValue> tensors_;
    QString folder_;
    std::vector<Footprint> footprints_;
    QListWidget* choices_;
    Fields* fields_;
    QPushButton* export_;
    Job job_;
};

} // namespace tensorscope
