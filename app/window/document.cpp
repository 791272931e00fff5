#include "app/window/document.h"

#include "engine/eval/cpu_device.h"
#include "engine/io/formats.h"
#include "engine/workbook/file_references.h"

#include <QFileInfo>

#include <algorithm>

namespace tensorscope {

/// Holds whole workbooks, which is cheap because they share their steps.
class Document::Edit : public QUndoCommand {
public:
    Edit(Document& document, const QString& label, Workbook changed, int selected)
        : QUndoCommand(label), document_(document), other_(std::move(changed)), otherSelected_(selected),
          folder_(document.folder()) {}

    void undo() override { redo(); }

    void redo() override {
        // Saving in another folder has rewritten the current paths, but not those kept here.
        const Workbook next =
            folder_ == document_.folder() ? other_ : moved(other_, folder_, document_.folder());
        folder_ = document_.folder();
        other_ = document_.workbook_;
        document_.set(next, std::exchange(otherSelected_, document_.selected_));
    }

private:
    Document& document_;
    Workbook other_;
    int otherSelected_;
    std::filesystem::path folder_;
};

Document::Document()
    : device_(cpuDevice()), workspace_(std::make_shared<Workspace>(Workspace{{}, {}, folder(), device_})) {
    connect(&job_, &Job::failed, this, [this](const QString& message) {
        auto stopped = std::make_shared<Workspace>(*workspace_);
        if (!isDescribed()) {
            *stopped = {workbook_,
                        std::vector(workbook_.steps.size(), StepResult{Error("{}", message.toStdString())}),
                        folder(), device_};
        }
        stopped->wasCancelled = true;
        workspace_ = stopped;
        emit changed();
    });
}

std::filesystem::path Document::folder() const {
    return QFileInfo(path_.isEmpty() ? "unsaved" : path_).absolutePath().toStdString();
}

bool Document::hasChangedOnDisk() const try {
    return QFileInfo::exists(path_) &&
           Workbook::read(path_.toStdString()).text() != Workbook::fromText(saved_.text()).text();
} catch (const Error&) {
    return true; // it is no longer even a workbook
}

void Document::whenDescribed(std::function<void()> action) {
    if (isDescribed())
        action();
    else
        connect(
            this, &Document::changed, this, [this, action = std::move(action)] { whenDescribed(action); },
            static_cast<Qt::ConnectionType>(Qt::QueuedConnection | Qt::SingleShotConnection));
}

void Document::select(int step) {
    selected_ = std::min(step, static_cast<int>(workbook_.steps.size()) - 1);
    if (isDescribed())
        emit changed();
}

void Document::edit(const QString& label, const Workbook& changed, int selected) {
    changed.checkLimits();
    if (changed != workbook_)
        history_.push(new Edit(*this, label, changed, selected));
}

void Document::append(const QString& label, const QString& code) {
    const Workbook added = Workbook::fromText(workbook_.trailer + code.toStdString() + "\n");
    Workbook changed = workbook_;
    changed.steps.append_range(added.steps);
    changed.trailer = added.trailer;
    edit(label, changed, static_cast<int>(changed.steps.size()) - 1);
}

void Document::remove(int step) {
    if (step < 0)
        return;
    Workbook changed = workbook_;
    changed.steps.erase(changed.steps.begin() + step);
    edit(tr("Delete step"), changed, step);
}

void Document::move(int from, int to) {
    if (from < 0 || to < 0 || std::cmp_greater_equal(to, workbook_.steps.size()))
        return;
    Workbook changed = workbook_;
    changed.steps.erase(changed.steps.begin() + from);
    changed.steps.insert(changed.steps.begin() + to, workbook_.steps[from]);
    edit(tr("Move step"), changed, to);
}

void Document::reset(Workbook workbook, const QString& path) {
    path_ = path;
    saved_ = workbook;
    history_.clear();
    emit replaced();
    const auto showsSomething = [](const Step& step) {
        return !step.assignedNames().empty() || !step.directive("title").empty();
    };
    const auto first = std::ranges::find_if(workbook.steps, showsSomething);
    set(workbook, first == workbook.steps.end() ? 0 : static_cast<int>(first - workbook.steps.begin()));
}

void Document::saveAs(const QString& path) {
    const std::filesystem::path target = QFileInfo(path).absolutePath().toStdString();
    const Workbook saved = target == folder() ? workbook_ : moved(workbook_, folder(), target);
    saveText(path.toStdString(), saved.text());
    const bool isNewPlace = path_ != path;
    path_ = path;
    saved_ = saved;
    history_.setClean();
    if (isNewPlace)
        set(saved, selected_);
    else
        emit edited();
}

void Document::setDevice(DevicePtr device) {
    device_ = std::move(device);
    refresh();
}

void Document::set(const Workbook& workbook, int selected) {
    workbook_ = workbook;
    selected_ = std::min(selected, static_cast<int>(workbook_.steps.size()) - 1);
    emit edited();
    refresh();
}

void Document::refresh() {
    using namespace std::chrono_literals;
    describe(40ms);
}

void Document::describe(std::optional<Context::Clock::duration> patience) {
    job_.start(
        [undescribed = Workspace{workbook_, {}, folder(), device_}, patience](Context& context) {
            auto workspace = std::make_shared<Workspace>(undescribed);
            workspace->describe(context, patience);
            return workspace;
        },
        [this](const std::shared_ptr<Workspace>& workspace) {
            workspace_ = workspace;
            // Steps that must compute to know their shape did not hold up the others.
            if (std::ranges::any_of(workspace->results, &StepResult::isPending))
                describe(std::nullopt);
            emit changed();
        });
}

} // namespace tensorscope
