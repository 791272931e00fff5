#pragma once

#include <QAction>

#include <functional>
#include <map>

namespace tensorscope {

/// Makes a window's commands, and finds them by identifier. Their keys work even while the menus are hidden.
class ActionRegistry {
    Q_GADGET

public:
    enum class Id : std::uint8_t {
        NewWorkbook,
        Open,
        Lessons,
        SearchFiles,
        Reload,
        Audit,
        Compare,
        CloseFile,
        Save,
        SaveAs,
        ExportTensors,
        ExportCode,
        Quit,
        Paste,
        NewTensor,
        AddStep,
        TypeLine,
        AddPlane,
        Stop,
        EditStep,
        RenameStep,
        MoveUp,
        MoveDown,
        RunStep,
        Teach,
        DeleteStep,
        NextView,
        PreviousView,
        GoToIndex,
        FocusView,
        CopyFigure,
        SaveFigure,
        PreviousStep,
        NextStep,
        Present,
        StopPresenting,
        FindCommand,
        About,
        RunOnBoth,
    };
    Q_ENUM(Id)
    using Run = std::function<void()>;

    /// `beforeEach` runs ahead of every command.
    ActionRegistry(QWidget& window, Run beforeEach) : window_(window), beforeEach_(std::move(beforeEach)) {}

    QAction* add(QMenu* menu, Id id, const QString& text, const QKeySequence& shortcut, const Run& run);
    /// An entry that presses the button of that name, wherever one is in sight.
    void addButtonPress(QMenu* menu, const char* button, const QString& text,
                        const QKeySequence& shortcut = {});
    /// Entries of which one is ticked. The setting of that name remembers which.
    void addChoices(QMenu* menu, const char* setting, const QStringList& names,
                    const std::function<void(int)>& apply);
    /// Deletes every action of the window.
    void clear();

    QAction* operator[](Id id) const { return byId_.at(id); }
    void setEnabled(std::initializer_list<Id> ids, bool enabled) const;

private:
    QAction* make(QMenu* menu, const QString& text, const QKeySequence& shortcut, const Run& run);

    QWidget& window_;
    Run beforeEach_;
    std::map<Id, QAction*> byId_;
};

using ActionId = ActionRegistry::Id;

} // namespace tensorscope
