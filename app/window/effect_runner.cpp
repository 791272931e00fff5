#include "app/window/effect_runner.h"

#include "widgets/common/labels.h"

#include <algorithm>

namespace tensorscope {
namespace {

StepOutput perform(const std::vector<Effect>& effects, bool wasAsked, Context& context) {
    StepOutput output;
    try {
        for (const Effect& effect : effects) {
            if (wasAsked || !effect.waitsToBeAsked())
                output.text += qt(effect.perform(context));
            if (effect.kind == Effect::Kind::Assert || (effect.kind == Effect::Kind::Save && wasAsked))
                output.text +=
                    effect.kind == Effect::Kind::Save ? QObject::tr("saved\n") : QObject::tr("holds\n");
        }
    } catch (const Error& error) {
        output = {output.text + error.what(), true};
    }
    if (output.text.endsWith('\n'))
        output.text.chop(1);
    return output;
}

} // namespace

EffectRunner::EffectRunner() {
    connect(&automatic_, &Job::failed, this,
            [this](const QString& message) { emit finished(automaticStep_, {message, true}); });
    connect(&requested_, &Job::failed, this, [this](const QString& message) { report({message, true}); });
}

void EffectRunner::setWorkspace(const WorkspacePtr& workspace) {
    if (std::exchange(workspace_, workspace) != workspace)
        runFrom(0);
}

void EffectRunner::runFrom(int step) {
    automatic_.cancel();
    const std::vector<StepResult>& results = workspace_->results;
    while (step < std::ssize(results) && std::ranges::all_of(results[step].effects, &Effect::waitsToBeAsked))
        ++step;
    if (step == std::ssize(results))
        return;
    automaticStep_ = step;
    automatic_.start(
        [effects = results[step].effects](Context& context) { return perform(effects, false, context); },
        [this, step](const StepOutput& output) {
            emit finished(step, output);
            runFrom(step + 1);
        });
}

void EffectRunner::runOnRequest(int step) {
    // Starting another would cancel a save that the user asked for.
    if (step < 0 || requested_.isRunning() || workspace_->results[step].effects.empty())
        return;
    requestedStep_ = step;
    requestedIn_ = workspace_;
    emit finished(step, {tr("running…")});
    requested_.start([effects = workspace_->results[step].effects](
                         Context& context) { return perform(effects, true, context); },
                     [this](const StepOutput& output) { report(output); });
}

void EffectRunner::report(const StepOutput& output) {
    // The workbook may have been edited meanwhile.
    const std::vector<Step>& steps = workspace_->workbook.steps;
    const Step& asked = requestedIn_->workbook.steps[requestedStep_];
    const bool inPlace = requestedStep_ < std::ssize(steps) && steps[requestedStep_] == asked;
    if (const auto found = inPlace ? steps.begin() + requestedStep_ : std::ranges::find(steps, asked);
        found != steps.end())
        emit finished(static_cast<int>(found - steps.begin()), output);
    emit requestEnded(output);
}

} // namespace tensorscope
