#pragma once

#include "widgets/common/job.h"
#include "widgets/common/workspace.h"

#include <QUndoStack>

namespace tensorscope {

/// The open workbook, with its history and its file. It describes itself in the background after
/// every change.
class Document : public QObject {
    Q_OBJECT

public:
    Document();

    const Workbook& workbook() const { return workbook_; }
    /// Lags behind the workbook for a moment after an edit. Never null.
    const WorkspacePtr& workspace() const { return workspace_; }
    bool isDescribed() const { return workspace_->workbook == workbook_; }
    /// Runs it at once, or as soon as the workspace has caught up.
    void whenDescribed(std::function<void()> action);
    /// Empty until it is saved.
    const QString& path() const { return path_; }
    /// Where relative paths start.
    std::filesystem::path folder() const;
    /// As it was opened, or last saved.
    const Workbook& saved() const { return saved_; }
    /// Whether its file now holds something else.
    bool hasChangedOnDisk() const;
    QUndoStack& history() { return history_; }

    /// Negative for none.
    int selected() const { return selected_; }
    /// The same, as a step of the workspace, which may not have caught up.
    int shown() const { return std::min(selected_, static_cast<int>(workspace_->stepCount()) - 1); }
    void select(int step);

    /// One undoable change. Throws if the workbook would be over a limit.
    void edit(const QString& label, const Workbook& changed, int selected);
    /// Adds the steps in `code` at the end.
    void append(const QString& label, const QString& code);
    void remove(int step);
    void move(int from, int to);

    /// Replaces the workbook and forgets its history.
    void reset(Workbook workbook, const QString& path);
    /// Throws, leaving any old file whole.
    void saveAs(const QString& path);

    const DevicePtr& device() const { return device_; }
    void setDevice(DevicePtr device);
    /// Describes it again, as files may have changed.
    void refresh();

Q_SIGNALS:
    /// The workbook or its file is new, and nothing has been computed for it yet.
    void edited();
    /// The workspace or the selection is new.
    void changed();
    /// Another workbook has taken its place.
    void replaced();

private:
    class Edit;

    void set(const Workbook& workbook, int selected);
    void describe(std::optional<Context::Clock::duration> patience);

    Workbook workbook_;
    Workbook saved_;
    QString path_;
    DevicePtr device_;
    WorkspacePtr workspace_;
    int selected_ = -1;
    QUndoStack history_;
    Job job_;
};

} // namespace tensorscope
