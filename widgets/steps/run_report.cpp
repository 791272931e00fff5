#include "widgets/steps/run_report.h"

#include "engine/inspect/trial.h"
#include "widgets/common/labels.h"

#include <algorithm>

namespace tensorscope {

using namespace std::chrono_literals;

RunReport::RunReport() {
    setObjectName("runReport");
    setRole(*this, LabelRole::Muted);
    setTextFormat(Qt::PlainText);
    setContentsMargins(8, 0, 0, 0);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    pause_.setInterval(250ms);
    pause_.callOnTimeout(this, &RunReport::measure);
}

void RunReport::setStep(const WorkspacePtr& workspace, int step) {
    if (workspace == workspace_ && step == step_)
        return;
    workspace_ = workspace;
    step_ = step;
    job_.cancel();
    pause_.stop();
    setLines({});
    if (step >= 0 &&
        std::ranges::any_of(workspace->results[step].outputs, &Value::isTensor, &NamedValue::value))
        pause_.start();
}

void RunReport::measure() {
    if (Job::anyRunning())
        return; // they would spoil the time
    pause_.stop();
    job_.start(
        [workspace = workspace_, step = step_](Context& context) {
            return reportOf(trialOf(workspace->workbook.steps[step],
                                    workspace->interpreterBefore(step, context), workspace->device,
                                    TrialLimits{Index{256} << 20, 1s}, context));
        },
        [this](const std::vector<std::string>& report) {
            QStringList lines;
            std::ranges::transform(report, std::back_inserter(lines), qt);
            lines.front() = tr("Step %1: %2").arg(step_ + 1).arg(lines.front());
            setLines(lines);
        });
}

void RunReport::setLines(const QStringList& lines) {
    lines_ = lines;
    setText(fontMetrics().elidedText(lines.join("  ·  "), Qt::ElideRight, contentsRect().width()));
    setToolTip(lines.isEmpty() ? QString() : toolTipOf(lines.join('\n')));
}

void RunReport::resizeEvent(QResizeEvent*) {
    setLines(QStringList(lines_));
}

} // namespace tensorscope
