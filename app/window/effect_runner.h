#pragma once

#include "widgets/common/job.h"
#include "widgets/steps/step_list.h"

namespace tensorscope {

/// Runs what steps print and assert, one step after another; and, on request, what they save or time.
class EffectRunner : public QObject {
    Q_OBJECT

public:
    EffectRunner();

    void setWorkspace(const WorkspacePtr& workspace);
    void runOnRequest(int step);
    bool isBusyOnRequest() const { return requested_.isRunning(); }

Q_SIGNALS:
    void finished(int step, const StepOutput& output);
    void requestEnded(const StepOutput& output);

private:
    void runFrom(int step);
    void report(const StepOutput& output);

    WorkspacePtr workspace_;
    int automaticStep_ = 0;
    int requestedStep_ = 0;
    /// The workspace that the request was made in.
    WorkspacePtr requestedIn_;
    Job automatic_;
    Job requested_;
};

} // namespace tensorscope
