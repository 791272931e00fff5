#include "app/window/main_window.h"

#include "app/window/device_menu.h"
#include "app/window/stage.h"
#include "app/window/welcome_page.h"
#include "widgets/common/activity_indicator.h"
#include "widgets/common/labels.h"
#include "widgets/common/language.h"
#include "widgets/common/theme.h"
#include "widgets/files/details_panel.h"
#include "widgets/inspector/inspector.h"
#include "widgets/lessons/lesson_bar.h"
#include "widgets/statistics/report_panel.h"
#include "widgets/steps/code_edit.h"
#include "widgets/steps/run_report.h"
#include "widgets/steps/step_editor.h"
#include "widgets/views/tensor_view.h"

#include <QApplication>
#include <QBoxLayout>
#include <QCloseEvent>
#include <QFileInfo>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QSplitter>
#include <QStackedWidget>
#include <QStatusBar>
#include <QTimer>
#include <QToolBar>

#include <algorithm>

namespace tensorscope {
namespace {

constexpr int gutter = 8;

/// It keeps the sizes that the user gives it, under its name.
QSplitter* splitterOf(const QString& name, Qt::Orientation orientation,
                      std::initializer_list<std::pair<QWidget*, int>> parts) {
    auto* splitter = new QSplitter(orientation);
    splitter->setHandleWidth(gutter);
    splitter->setChildrenCollapsible(false);
    QList<int> sizes;
    for (const auto& [part, size] : parts) {
        splitter->addWidget(part);
        sizes << size;
    }
    splitter->setSizes(sizes);
    splitter->setObjectName(name);
    splitter->restoreState(QSettings().value("layout/" + name).toByteArray());
    QObject::connect(splitter, &QSplitter::splitterMoved, splitter,
                     [=] { QSettings().setValue("layout/" + name, splitter->saveState()); });
    return splitter;
}

} // namespace

MainWindow::MainWindow()
    : files_(document_, this), recovery_(document_, this), actions_(*this, [this] { commitTyping(); }) {
    applyTheme(static_cast<Appearance>(QSettings().value("appearance").toInt()));
    QApplication::setWindowIcon(QIcon(":/icons/tensorscope.svg"));
    applyLanguage(static_cast<Language>(QSettings().value("language").toInt()));
    document_.setDevice(DeviceMenu::remembered());
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    connect(&document_, &Document::changed, this, &MainWindow::showDocument);
    connect(&document_.history(), &QUndoStack::cleanChanged, this,
            [this](bool clean) { setWindowModified(!clean); });
    connect(&effects_, &EffectRunner::finished, this, [this](int step, const StepOutput& output) {
        steps_->setOutput(step, output);
        if (step == document_.selected() && inspector_->chosen() == nullptr)
            showChosenValue();
    });
    connect(&effects_, &EffectRunner::requestEnded, this, [this](const StepOutput& output) {
        if (output.failed)
            showFailure(this, output.text);
    });
    connect(&recovery_, &Recovery::failed, this,
            [this](const QString& message) { statusBar()->showMessage(message); });
    connect(&recovery_, &Recovery::dataFilesRecovered, this, [this](const QStringList& files) {
        for (const QString& file : files)
            tree_->add(file);
    });
    // Polled, since notifications miss files that are replaced, or written from another machine.
    auto* watch = new QTimer(this);
    connect(watch, &QTimer::timeout, this, &MainWindow::reloadChangedFiles);
    watch->start(std::chrono::seconds(1));
    build();
    if (!restoreGeometry(QSettings().value("geometry").toByteArray()))
        resize(QSize(1400, 860).boundedTo(screen()->availableSize() - QSize(8, 40))); // less the frame
}

void MainWindow::build() {
    steps_ = new StepList;
    line_ = new CodeEdit;
    tree_ = new FileTree;
    centre_ = new QStackedWidget;
    stage_ = new Stage(document_);
    inspector_ = new Inspector;
    editor_ = new StepEditor;
    fileDetails_ = new DetailsPanel;
    report_ = new ReportPanel;
    runReport_ = new RunReport;
    addFileMenu();
    addEditMenu();
    addStepMenu();
    addViewMenu();
    addToolBarAndDevices();
    addHelpMenu();
    arrangePanels();
    connectPanels();
    showDocument();
    line_->setFocus();
}

void MainWindow::rebuild() {
    const QString typed = line_->toPlainText();
    const QStringList files = tree_->files();
    const std::optional<Address> shown = preview_->shown();
    const std::set<std::string> revealed = stage_->revealed();
    setPresenting(false);
    const QList<int> listSizes = lists_->sizes();
    disconnectPanels();
    delete takeCentralWidget();
    delete findChild<QToolBar*>();
    delete menuBar();
    delete statusBar();
    qDeleteAll(findChildren<DeviceMenu*>());
    actions_.clear();
    build();
    line_->setPlainText(typed);
    for (const QString& file : files)
        tree_->add(file);
    lists_->setSizes(listSizes);
    stage_->revealed() = revealed;
    if (shown)
        tree_->open(*shown);
    document_.refresh(); // errors keep the language in which they were made
}

void MainWindow::setPresenting(bool presenting) {
    if (presenting == stage_->isPresenting())
        return;
    for (QWidget* chrome : std::initializer_list<QWidget*>{menuBar(), findChild<QToolBar*>(), lists_})
        chrome->setVisible(!presenting);
    stage_->setPresenting(presenting);
    actions_[ActionId::NextStep]->setShortcuts(presenting ? QList<QKeySequence>{{"Alt+Right"}, {"PgDown"}}
                                                          : QList<QKeySequence>{{"Alt+Right"}});
    actions_[ActionId::PreviousStep]->setShortcuts(presenting ? QList<QKeySequence>{{"Alt+Left"}, {"PgUp"}}
                                                              : QList<QKeySequence>{{"Alt+Left"}});
    setWindowState(windowState().setFlag(Qt::WindowFullScreen, presenting));
    showDocument();
    stage_->view().focusPage();
}

MainWindow::~MainWindow() {
    document_.history().disconnect(this);
    disconnectPanels();
    delete takeCentralWidget(); // before the document that it refers to
}

void MainWindow::disconnectPanels() {
    // Fields apply their text as they lose the focus, which they do as they are destroyed.
    for (const QObject* panel :
         std::initializer_list<const QObject*>{steps_, tree_, &stage_->view(), editor_, report_})
        panel->disconnect();
    preview_.reset();
}

void MainWindow::arrangePanels() {
    line_->setObjectName("line");
    line_->setAccessibleName(tr("New step"));
    line_->setAcceptDrops(false); // files and datasets are for the window
    line_->setPlaceholderText(tr("Type or paste, or press Ctrl+K"));
    auto* stepsFrame = new QFrame;
    const PanelLayout stepsPanel(stepsFrame, tr("Steps"));
    stepsPanel.body->addWidget(steps_, 1);
    stepsPanel.body->addWidget(line_);

    centre_->addWidget(new WelcomePage(
        {actions_[ActionId::NewTensor], actions_[ActionId::Open], actions_[ActionId::Lessons]}));
    centre_->addWidget(stage_);
    lists_ = splitterOf("lists", Qt::Vertical, {{stepsFrame, 710}, {tree_, 130}});
    details_ = splitterOf("details", Qt::Vertical, {{inspector_, 400}, {editor_, 420}, {fileDetails_, 420}});
    QSplitter* middle = splitterOf("middle", Qt::Vertical, {{centre_, 560}, {report_, 260}});
    report_->hide();
    QSplitter* columns =
        splitterOf("columns", Qt::Horizontal, {{lists_, 320}, {middle, 740}, {details_, 280}});
    columns->setStretchFactor(1, 1);
    columns->setContentsMargins(gutter, gutter, gutter, 0);
    setCentralWidget(columns);
    statusBar()->setSizeGripEnabled(false);
    statusBar()->addWidget(runReport_, 1);
    statusBar()->addPermanentWidget(new ActivityIndicator);
}

void MainWindow::connectPanels() {
    steps_->setSecrecy([this](int step) { return stage_->hides(step); });
    connect(steps_, &StepList::stepChosen, &document_, &Document::select);
    connect(steps_, &StepList::stepMoved, &document_, &Document::move);
    connect(steps_, &StepList::doubleClicked, editor_, &StepEditor::focusCode);
    line_->setScopeSource(
        [this] { return namesBefore(document_.workspace()->results, document_.workspace()->stepCount()); });
    connect(line_, &CodeEdit::submitted, this, &MainWindow::submitLine);

    connect(editor_, &StepEditor::edited, this,
            [this](const Workbook& before, const QString& label, const Workbook& after) {
                if (before == document_.workbook())
                    attempt([&] { document_.edit(label, after, document_.selected()); });
            });
    connect(editor_, &StepEditor::runRequested, actions_[ActionId::RunStep], &QAction::trigger);
    connect(editor_, &StepEditor::locateRequested, &files_, &WorkbookFiles::locate);
    connect(inspector_, &Inspector::choiceChanged, this, &MainWindow::showChosenValue);
    preview_ = std::make_unique<PreviewController>(
        document_, PreviewController::Panels{tree_, stage_, inspector_, fileDetails_, report_, details_},
        this);
    tree_->setActions(actions_[ActionId::Audit], actions_[ActionId::Compare], actions_[ActionId::CloseFile]);
    actions_.setEnabled({ActionId::Audit, ActionId::CloseFile}, false);
    connect(tree_, &FileTree::filesChanged, this, [this] {
        actions_.setEnabled({ActionId::Audit, ActionId::CloseFile}, !tree_->files().isEmpty());
        recovery_.setDataFiles(tree_->files());
    });
}

void MainWindow::commitTyping() {
    // Fields and cells apply their text when they lose the focus.
    if (QWidget* typing = focusWidget(); typing != nullptr && typing != line_ &&
                                         (typing->inherits("QLineEdit") || editor_->isAncestorOf(typing)))
        typing->clearFocus();
}

void MainWindow::submitLine() {
    const QString code = line_->toPlainText().trimmed();
    if (code.isEmpty())
        return;
    attempt([&] {
        const std::size_t first = document_.workbook().steps.size();
        document_.append(tr("Add step"), code);
        line_->setPlainText({});
        // In a pasted block, the first step to fail is the one to look at.
        document_.whenDescribed([this, first] {
            const std::vector<StepResult>& results = document_.workspace()->results;
            for (std::size_t step = first; step + 1 < results.size(); ++step)
                if (results[step].error)
                    return document_.select(static_cast<int>(step));
        });
    });
}

void MainWindow::showDocument() {
    const WorkspacePtr& workspace = document_.workspace();
    const int step = document_.shown();
    setWindowTitle((document_.path().isEmpty() ? tr("Untitled") : QFileInfo(document_.path()).fileName()) +
                   "[*]");
    // Browsing a file leaves the steps little room, until there are some.
    if (steps_->model()->rowCount() == 0 && workspace->stepCount() > 0 && !tree_->files().isEmpty() &&
        !QSettings().contains("layout/lists"))
        lists_->setSizes({420, 420});
    steps_->setWorkspace(workspace, step);
    runReport_->setStep(workspace, stage_->hides(step) ? -1 : step);
    effects_.setWorkspace(workspace);
    editor_->setStep(workspace, step);
    editor_->setVisible(step >= 0);
    for (QAction* action : needSelection_)
        action->setEnabled(step >= 0);
    actions_[ActionId::ExportCode]->setEnabled(workspace->stepCount() > 0);
    actions_[ActionId::ExportTensors]->setEnabled(workspace->stepCount() > 0 || preview_->isActive());
    if (step >= 0 || !preview_->isActive())
        showStep();
    const bool isBlank = step < 0 && !preview_->isActive();
    centre_->setCurrentIndex(isBlank ? 0 : 1);
    using enum ActionId;
    actions_.setEnabled({NextView, PreviousView, GoToIndex, FocusView, CopyFigure, SaveFigure}, !isBlank);
    if (!preview_->isActive())
        details_->setVisible(!isBlank && !stage_->isPresenting());
    if (step < 0)
        setPresenting(false);
}

void MainWindow::showStep() {
    preview_->leave();
    const WorkspacePtr& workspace = document_.workspace();
    const int step = document_.shown();
    const bool works = step >= 0 && !stage_->hides(step) && !workspace->results[step].error &&
                       !workspace->results[step].isPending;
    inspector_->setChoices(works ? inspectables(workspace->workbook.steps[step], workspace->results[step])
                                 : std::vector<NamedValue>{},
                           workspace, std::max(step, 0));
    showChosenValue();
}

void MainWindow::showChosenValue() {
    const int step = document_.shown();
    stage_->showStep(inspector_->chosen(), step >= 0 ? steps_->card(step) : StepCard{});
}

void MainWindow::open(const QString& text) {
    constexpr qsizetype mostRecent = 10;
    const Address address = Address::parse(text);
    if (QFileInfo::exists(address.file)) {
        QStringList recent = QSettings().value("recent").toStringList();
        recent.removeAll(address.file);
        QSettings().setValue("recent", (QStringList{address.file} + recent).mid(0, mostRecent));
    }
    if (WorkbookFiles::isWorkbook(address.file) && address.key.isEmpty()) {
        files_.open(address.file);
        return;
    }
    if (tree_->files().isEmpty() && !QSettings().contains("layout/lists")) {
        const bool isBrowsing = document_.workbook().steps.empty();
        lists_->setSizes(isBrowsing ? QList{140, 700} : QList{420, 420});
        if (auto* columns = qobject_cast<QSplitter*>(centralWidget());
            isBrowsing && !QSettings().contains("layout/columns"))
            columns->setSizes({400, width() - 400 - 280, 260});
    }
    tree_->open(address);
}

void MainWindow::reloadChangedFiles() {
    tree_->reload(true);
    report_->checkFiles();
    if (document_.isDescribed() &&
        !std::ranges::all_of(document_.workspace()->files, &FileVersion::isCurrent))
        document_.refresh();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    commitTyping();
    setPresenting(false);
    const bool mayStop =
        !effects_.isBusyOnRequest() ||
        QMessageBox::question(this, {}, tr("A step is still running. Stop it and quit?")) == QMessageBox::Yes;
    event->setAccepted(mayStop && files_.mayDiscard());
    QSettings().setValue("geometry", saveGeometry());
}

void MainWindow::keyPressEvent(QKeyEvent* event) {
    // Only once the view has no more use for it.
    if (event->key() == Qt::Key_Escape)
        setPresenting(false);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(event->mimeData()->hasUrls() || event->mimeData()->hasFormat(Address::mimeType));
}

void MainWindow::dropEvent(QDropEvent* event) {
    if (event->mimeData()->hasFormat(Address::mimeType))
        preview_->addDataset(Address::parse(event->mimeData()->data(Address::mimeType)));
    for (const QUrl& url : event->mimeData()->urls())
        if (url.isLocalFile())
            open(url.toLocalFile());
}

} // namespace tensorscope
