#pragma once

#include "widgets/common/job.h"
#include "widgets/common/workspace.h"

#include <QLabel>
#include <QTimer>

namespace tensorscope {

/// One line about the selected step: where it ran, for how long, and what the device left to the CPU.
class RunReport : public QLabel {
    Q_OBJECT

public:
    RunReport();

    /// Negative for none.
    void setStep(const WorkspacePtr& workspace, int step);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void measure();
    void setLines(const QStringList& lines);

    WorkspacePtr workspace_;
    int step_ = -1;
    QStringList lines_;
    /// The view comes first.
    QTimer pause_;
    Job job_;
};

} // namespace tensorscope
