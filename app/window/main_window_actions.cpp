// The main window's menus, tool bar and dialogs.

#include "app/window/device_menu.h"
#include "app/window/main_window.h"
#include "app/window/stage.h"
#include "engine/io/formats.h"
#include "widgets/common/labels.h"
#include "widgets/common/language.h"
#include "widgets/common/theme.h"
#include "widgets/forms/add_step_dialog.h"
#include "widgets/forms/command_palette.h"
#include "widgets/forms/export_code_dialog.h"
#include "widgets/forms/export_data_dialog.h"
#include "widgets/forms/new_tensor_dialog.h"
#include "widgets/inspector/inspector.h"
#include "widgets/lessons/lesson_bar.h"
#include "widgets/lessons/lesson_gallery.h"
#include "widgets/lessons/teaching_dialog.h"
#include "widgets/statistics/report_panel.h"
#include "widgets/steps/code_edit.h"
#include "widgets/steps/step_editor.h"
#include "widgets/views/tensor_view.h"

#include <QFileDialog>
#include <QMenuBar>
#include <QSettings>
#include <QStatusBar>
#include <QToolBar>
#include <QToolButton>

namespace tensorscope {

namespace {

constexpr int shownMilliseconds = 10'000;

} // namespace

void MainWindow::addFileMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&File"));
    actions_.add(menu, ActionId::NewWorkbook, tr("&New workbook"), QKeySequence::New,
                 [this] { files_.startNew(); });
    actions_.add(menu, ActionId::Open, tr("&Open…"), QKeySequence::Open, [this] { chooseFiles(); });
    addRecentMenu(menu);
    actions_.add(menu, ActionId::Lessons, tr("&Lessons…"), {"F1"}, [this] { chooseLesson(); });
    menu->addSeparator();
    actions_.add(menu, ActionId::SearchFiles, tr("&Find in data files"), QKeySequence::Find,
                 [this] { tree_->focusSearch(); });
    actions_.addButtonPress(menu, "addDataset", tr("Add &dataset as step"));
    actions_.add(menu, ActionId::Reload, tr("&Reload data files"), QKeySequence::Refresh, [this] {
        FileVersion::distrustAll();
        document_.refresh();
        tree_->reload(false);
        report_->repeatIfStale();
    });
    actions_.add(menu, ActionId::Audit, tr("A&udit"), {"Ctrl+U"}, [this] { preview_->audit(); })
        ->setToolTip(tr("The statistics of every tensor in the file, and where its NaNs are"));
    actions_.add(menu, ActionId::Compare, tr("Com&pare…"), {"Ctrl+D"}, [this] { preview_->compare(); });
    actions_.addButtonPress(menu, "closeReport", tr("Close the report"));
    actions_.add(menu, ActionId::CloseFile, tr("Close data f&ile"), QKeySequence::Close,
                 [this] { tree_->closeCurrent(); });
    menu->addSeparator();
    actions_.add(menu, ActionId::Save, tr("&Save workbook"), QKeySequence::Save, [this] { files_.save(); });
    actions_.add(menu, ActionId::SaveAs, tr("Save workbook &as…"), {"Ctrl+Shift+S"},
                 [this] { files_.saveAs(); });
    actions_.add(menu, ActionId::ExportTensors, tr("&Export tensors…"), {"Ctrl+E"}, [this] {
        if (preview_->isActive()) // only steps can be exported
            stage_->view().requestSlice();
        document_.whenDescribed([this] { exportTensors(); });
    });
    actions_.add(menu, ActionId::ExportCode, tr("Export &code…"), {"Ctrl+Shift+E"},
                 [this] { document_.whenDescribed([this] { exportCode(); }); });
    menu->addSeparator();
    actions_.add(menu, ActionId::Quit, tr("&Quit"), {"Ctrl+Q"}, [this] { close(); });
}

void MainWindow::addRecentMenu(QMenu* menu) {
    QMenu* recent = menu->addMenu(tr("Open recen&t"));
    recent->setObjectName("recent");
    connect(menu, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString& path : QSettings().value("recent").toStringList())
            recent->addAction(QString(path).replace('&', "&&"), this, [this, path] { open(path); });
        recent->setEnabled(!recent->isEmpty());
    });
}

void MainWindow::addEditMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Edit"));
    QAction* undo = document_.history().createUndoAction(this, tr("&Undo"));
    QAction* redo = document_.history().createRedoAction(this, tr("&Redo"));
    undo->setShortcuts(QKeySequence::Undo);
    redo->setShortcuts({{"Ctrl+Shift+Z"}, {"Ctrl+Y"}});
    menu->addActions({undo, redo});
    addActions({undo, redo});
    actions_.add(menu, ActionId::Paste, tr("&Paste code"), QKeySequence::Paste, [this] {
        line_->setFocus();
        line_->paste();
    });
}

void MainWindow::addStepMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Step"));
    actions_.add(menu, ActionId::NewTensor, tr("New &tensor…"), {"Ctrl+T"}, [this] {
        openStepDialog(new NewTensorDialog(document_.workspace(), this), tr("New tensor"));
    });
    actions_.add(menu, ActionId::AddStep, tr("&Add step…"), {"Ctrl+K"}, [this] {
        const NamedValue* shown = inspector_->chosen();
        openStepDialog(
            new AddStepDialog(document_.workspace(), shown != nullptr ? qt(shown->name) : QString(), this),
            tr("Add step"));
    });
    actions_.add(menu, ActionId::TypeLine, tr("Type a &line"), {"Ctrl+L"}, [this] { line_->setFocus(); });
    actions_.add(menu, ActionId::AddPlane, tr("Sl&ice as step"), {},
                 [this] { stage_->view().requestSlice(); });
    actions_.addButtonPress(menu, "addSlice", tr("&Selection as step"));
    actions_.addButtonPress(menu, "locate", tr("L&ocate missing file…"));
    actions_.add(menu, ActionId::Stop, tr("Sto&p computing"), {"Ctrl+."}, Job::stopAll);
    menu->addSeparator();
    const auto selected = [this] { return document_.selected(); };
    needSelection_ = {
        actions_.add(menu, ActionId::EditStep, tr("&Edit code"), {"Ctrl+I"},
                     [this] { editor_->focusCode(); }),
        actions_.add(menu, ActionId::RenameStep, tr("Re&name"), {"Ctrl+R"}, [this] { editor_->focusName(); }),
        actions_.add(menu, ActionId::MoveUp, tr("Move &up"), {"Alt+Up"},
                     [=, this] { document_.move(selected(), selected() - 1); }),
        actions_.add(menu, ActionId::MoveDown, tr("Move do&wn"), {"Alt+Down"},
                     [=, this] { document_.move(selected(), selected() + 1); }),
        actions_.add(
            menu, ActionId::RunStep, tr("&Run step"), {"Ctrl+Shift+R"},
            [=, this] { document_.whenDescribed([=, this] { effects_.runOnRequest(selected()); }); }),
        actions_.add(menu, ActionId::Teach, tr("Tea&ch with this step…"), {}, [this] { teachWithStep(); }),
        actions_.add(menu, ActionId::DeleteStep, tr("&Delete"), QKeySequence::Delete,
                     [=, this] { document_.remove(selected()); })};
    needSelection_.back()->setShortcutContext(
        Qt::WidgetShortcut); // Delete in the grid must not remove the step
    removeAction(needSelection_.back());
    steps_->addActions(needSelection_);
}

void MainWindow::addViewMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&View"));
    actions_.add(menu, ActionId::NextView, tr("&Next view"), {"Ctrl+Tab"},
                 [this] { stage_->view().stepTab(1); });
    actions_.add(menu, ActionId::PreviousView, tr("Pre&vious view"), {"Ctrl+Shift+Tab"},
                 [this] { stage_->view().stepTab(-1); });
    actions_.add(menu, ActionId::GoToIndex, tr("Go to &index"), {"Ctrl+G"},
                 [this] { stage_->view().goToIndex(); });
    actions_.add(menu, ActionId::FocusView, tr("&Go to the cells"), {"F6"},
                 [this] { stage_->view().focusPage(); });
    addPictureMenu(menu);
    menu->addSeparator();
    stage_->view().setFigureActions(
        {actions_.add(menu, ActionId::CopyFigure, tr("&Copy figure"), {"Ctrl+Shift+C"},
                      [this] {
                          attempt([this] {
                              copyFigure(stage_->view().figure());
                              statusBar()->showMessage(tr("The figure is on the clipboard."),
                                                       shownMilliseconds);
                          });
                      }),
         actions_.add(menu, ActionId::SaveFigure, tr("Save &figure…"), {"Ctrl+Shift+F"},
                      [this] { saveFigureAs(); })});
    actions_[ActionId::SaveFigure]->setToolTip(tr("As PNG, SVG or PDF, for a slide or a paper"));
    menu->addSeparator();
    QAction* back = actions_.add(menu, ActionId::PreviousStep, tr("Previous s&tep"), {"Alt+Left"},
                                 [this] { stage_->walk(-1); });
    QAction* next =
        actions_.add(menu, ActionId::NextStep, tr("Ne&xt step"), {"Alt+Right"}, [this] { stage_->walk(1); });
    needSelection_ << back << next << actions_.add(menu, ActionId::Present, tr("&Present"), {"F11"}, [this] {
        setPresenting(!stage_->isPresenting());
    });
    QAction* leave = actions_.add(menu, ActionId::StopPresenting, tr("Stop presenting"), {},
                                  [this] { setPresenting(false); });
    menu->removeAction(leave);
    stage_->lessonBar().setActions(back, next, leave);
    menu->addSeparator();
    const auto rebuildSoon = [this] {
        QMetaObject::invokeMethod(this, &MainWindow::rebuild, Qt::QueuedConnection);
    }; // once the menu is done
    actions_.addChoices(menu, "appearance", {tr("&System colours"), tr("&Light"), tr("&Dark")},
                        [=](int choice) {
                            applyTheme(static_cast<Appearance>(choice));
                            rebuildSoon();
                        });
    menu->addSeparator();
    // Each language goes by its own name, so that it can be found from any other.
    actions_.addChoices(menu, "language", {tr("System l&anguage"), "&English", "简体中文(&Z)"},
                        [=](int choice) {
                            applyLanguage(static_cast<Language>(choice));
                            rebuildSoon();
                        });
}

void MainWindow::addPictureMenu(QMenu* parent) {
    QMenu* menu = parent->addMenu(tr("Zoo&m and play"));
    actions_.addButtonPress(menu, "zoomIn", tr("Zoom &in"), QKeySequence::ZoomIn);
    actions_.addButtonPress(menu, "zoomOut", tr("Zoom &out"), QKeySequence::ZoomOut);
    actions_.addButtonPress(menu, "fit", tr("Show &all"), {"Ctrl+0"});
    actions_.addButtonPress(menu, "play", tr("&Play or pause"), {"Ctrl+P"});
}

void MainWindow::addHelpMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Help"));
    actions_.add(menu, ActionId::FindCommand, tr("&Find a command…"), {"Ctrl+Shift+P"}, [this] {
        auto* palette = new CommandPalette(*menuBar(), this);
        palette->setAttribute(Qt::WA_DeleteOnClose);
        palette->open();
    });
    menu->addAction(actions_[ActionId::Lessons]);
    actions_.add(menu, ActionId::About, tr("&About Tensorscope"), {}, [this] {
        showReport(this, tr("Tensorscope %1\n\nThe manual, and the notices of the libraries that it uses, "
                            "are installed in "
                            "share/doc/tensorscope.")
                             .arg(TENSORSCOPE_VERSION));
    });
}

void MainWindow::chooseLesson() {
    auto* gallery = new LessonGallery(this);
    gallery->setAttribute(Qt::WA_DeleteOnClose);
    connect(gallery, &LessonGallery::chosen, &files_, &WorkbookFiles::openLesson, Qt::QueuedConnection);
    gallery->open();
}

void MainWindow::teachWithStep() {
    if (document_.selected() < 0)
        return;
    const Selection& cell = stage_->view().selection();
    auto* dialog =
        new TeachingDialog(document_.workbook(), document_.selected(), stage_->view().view(),
                           cell ? qt(toText(*cell)) : QString(), stage_->view().viewsAvailable(), this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        attempt([&] { document_.edit(tr("Teach with step"), dialog->changed(), document_.selected()); });
    });
    dialog->open();
}

void MainWindow::saveFigureAs() {
    attempt([this] {
        stage_->view().figure(); // so that a view without one says so before asking for a name
        QFileDialog dialog(this, tr("Save figure"), qt((document_.folder() / "figure").string()),
                           "PNG (*.png);;SVG (*.svg);;PDF (*.pdf)");
        dialog.setAcceptMode(QFileDialog::AcceptSave);
        dialog.setDefaultSuffix("png");
        connect(&dialog, &QFileDialog::filterSelected, this,
                [&](const QString& filter) { dialog.setDefaultSuffix(filter.left(3).toLower()); });
        if (dialog.exec() == QDialog::Accepted)
            saveFigure(stage_->view().figure(), dialog.selectedFiles().front());
    });
}

void MainWindow::addToolBarAndDevices() {
    QToolBar* bar = addToolBar(tr("Main"));
    bar->setMovable(false);
    using enum ActionId;
    for (const ActionId id : {NewTensor, Open, AddStep, ExportCode, ExportTensors, Compare, Lessons, Present})
        bar->addAction(actions_[id]);
    auto* first = qobject_cast<QToolButton*>(bar->widgetForAction(bar->actions().front()));
    first->setStyleSheet("font-weight: bold");
    auto* spacer = new QWidget;
    spacer->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(spacer);

    auto* devices = new DeviceMenu(document_.device(), this);
    menuBar()->addMenu(devices);
    needSelection_ << actions_.add(
        devices, ActionId::RunOnBoth, tr("Run step on CPU and &OpenCL"), {"Ctrl+B"}, [this] {
            document_.whenDescribed([this] {
                if (document_.selected() >= 0)
                    findChild<DeviceMenu*>()->runOnBoth(document_.workspace(), document_.selected());
            });
        });
    needSelection_.back()->setToolTip(tr("Time it on both, and compare the results"));
    auto* button = new QToolButton;
    button->setObjectName("device");
    button->setMenu(devices);
    button->setPopupMode(QToolButton::InstantPopup);
    bar->addWidget(button);
    const auto choose = [this, button](const DevicePtr& device) {
        button->setText(tr("Device: %1 ▾")
                            .arg(fontMetrics()
                                     .elidedText(DeviceMenu::titleOf(*device), Qt::ElideRight, 260)
                                     .replace('&', "&&")));
        if (device != document_.device())
            document_.setDevice(device);
    };
    choose(document_.device());
    connect(devices, &DeviceMenu::chosen, this, choose);
}

void MainWindow::chooseFiles() {
    const QString patterns = qt("*.tensors *.py *" + joined(readableExtensions(), " *"));
    const QString filters = tr("Workbooks and data (%1);;All files (*)").arg(patterns);
    for (const QString& path :
         QFileDialog::getOpenFileNames(this, tr("Open"), qt(document_.workspace()->folder.string()), filters))
        open(path);
}

void MainWindow::exportCode() {
    auto* dialog = new ExportCodeDialog(document_.workspace(), document_.selected(), this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

void MainWindow::exportTensors() {
    auto* dialog = new ExportDataDialog(*document_.workspace(), this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        statusBar()->showMessage(tr("Exported to %1").arg(dialog->path()), shownMilliseconds);
        document_.refresh(); // a step may load the file that was just written
    });
    dialog->open();
}

void MainWindow::openStepDialog(StepDialog* dialog, const QString& label) {
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this,
            [this, dialog, label] { attempt([&] { document_.append(label, dialog->code()); }); });
    dialog->open();
}

} // namespace tensorscope
