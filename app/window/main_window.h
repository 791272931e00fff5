#pragma once

#include "app/window/document.h"
#include "app/window/effect_runner.h"
#include "app/window/messages.h"
#include "app/window/recovery.h"
#include "app/window/workbook_files.h"
#include "widgets/files/file_tree.h"

#include <QMainWindow>

class QSplitter;
class QStackedWidget;

namespace tensorscope {

class CodeEdit;
class DetailsPanel;
class Inspector;
class ReportPanel;
class RunReport;
class Stage;
class StepEditor;

/// Lays out the panels and keeps them showing the selected step, or the dataset being previewed.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    /// A workbook, a data file, or FILE::KEY.
    void open(const QString& text);
    Document& document() { return document_; }
    Recovery& recovery() { return recovery_; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    // In main_window_actions.cpp.
    QAction* addCommand(QMenu* menu, const char* name, const QString& text, const QKeySequence& shortcut,
                        const std::function<void()>& run);
    /// An entry that presses the button of that name, wherever one is in sight.
    void addButtonCommand(QMenu* menu, const char* button, const QString& text,
                          const QKeySequence& shortcut = {});
    void addFileMenu();
    void addEditMenu();
    void addStepMenu();
    void addViewMenu();
    void addPictureMenu(QMenu* parent);
    void addHelpMenu();
    void addChoices(QMenu* menu, const char* setting, const QStringList& names,
                    const std::function<void(int)>& apply);
    void addToolBarAndDevices();
    void chooseLesson();
    void teachWithStep();
    void saveFigureAs();
    void chooseFiles();
    void exportCode();
    void exportTensors();
    void openStepDialog(class StepDialog* dialog, const QString& label);

    /// Makes all menus and panels, in the current language.
    void build();
    void rebuild();
    void setPresenting(bool presenting);
    void arrangePanels();
    void connectPanels();
    void disconnectPanels();
    void commitTyping();
    void attempt(const std::function<void()>& change) { reportingFailure(this, change); }
    void submitLine();
    void showDocument();
    void showStep();
    void showChosenValue();

    // In main_window_files.cpp.
    void connectFiles();
    void addRecentMenu(QMenu* menu);
    void reloadChangedFiles();
    void preview(const Address& address, const std::optional<Shape>& cell);
    /// `followUp` is as in FollowUp, or empty.
    void addDataset(const Address& address, const std::string& followUp);
    void audit();
    void compare();
    void showNotice(const QString& text, bool isError);

    Document document_;
    WorkbookFiles files_;
    Recovery recovery_;
    EffectRunner effects_;
    Job previewJob_;
    /// The centre then belongs to the Files tree, not to a step.
    bool isPreviewing_ = false;
    Address previewed_;
    Job addJob_;

    QSplitter* lists_ = nullptr;
    StepList* steps_;
    CodeEdit* line_;
    FileTree* tree_;
    QStackedWidget* centre_;
    Stage* stage_;
    Inspector* inspector_;
    StepEditor* editor_;
    DetailsPanel* fileDetails_;
    ReportPanel* report_;
    RunReport* runReport_;
    QWidget* details_ = nullptr;
    QList<QAction*> needSelection_;
};

} // namespace tensorscope
