#pragma once

#include "app/window/action_registry.h"
#include "app/window/document.h"
#include "app/window/effect_runner.h"
#include "app/window/messages.h"
#include "app/window/preview_controller.h"
#include "app/window/recovery.h"
#include "app/window/workbook_files.h"

#include <QMainWindow>

class QSplitter;
class QStackedWidget;

namespace tensorscope {

class CodeEdit;
class RunReport;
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
    QAction* action(ActionId id) const { return actions_[id]; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    // In main_window_actions.cpp.
    void addFileMenu();
    void addRecentMenu(QMenu* menu);
    void addEditMenu();
    void addStepMenu();
    void addViewMenu();
    void addPictureMenu(QMenu* parent);
    void addHelpMenu();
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

    void reloadChangedFiles();

    Document document_;
    WorkbookFiles files_;
    Recovery recovery_;
    EffectRunner effects_;
    ActionRegistry actions_;
    std::unique_ptr<PreviewController> preview_;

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
