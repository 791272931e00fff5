#include "app/window/main_window.h"

#include "app/window/device_menu.h"
#include "app/window/stage.h"
#include "app/window/welcome_page.h"
#include "engine/workbook/edits.h"
#include "widgets/common/activity_indicator.h"
#include "widgets/common/labels.h"
#include "widgets/common/language.h"
#include "widgets/common/theme.h"
#include "widgets/inspector/inspector.h"
#include "widgets/lessons/lesson_bar.h"
#include "widgets/steps/code_edit.h"
#include "widgets/steps/step_editor.h"
#include "widgets/views/tensor_view.h"

#include <QApplication>
#include <QBoxLayout>
#include <QCloseEvent>
#include <QFileInfo>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QSplitter>
#include <QStackedWidget>
#include <QStatusBar>
#include <QToolBar>

namespace tensorscope {
namespace {

constexpr int gutter = 8;

QSplitter* splitterOf(Qt::Orientation orientation, std::initializer_list<std::pair<QWidget*, int>> parts) {
    auto* splitter = new QSplitter(orientation);
    splitter->setHandleWidth(gutter);
    splitter->setChildrenCollapsible(false);
    QList<int> sizes;
    for (const auto& [part, size] : parts) {
        splitter->addWidget(part);
        sizes << size;
    }
    splitter->setSizes(sizes);
    return splitter;
}

} // namespace

MainWindow::MainWindow() : files_(document_, this) {
    applyTheme(static_cast<Appearance>(QSettings().value("appearance").toInt()));
    QApplication::setWindowIcon(QIcon(":/icons/tensorscope.svg"));
    applyLanguage(static_cast<Language>(QSettings().value("language").toInt()));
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
    connect(&previewJob_, &Job::failed, this,
            [this](const QString& message) { showNotice(capitalized(message), true); });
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
    addFileMenu();
    addEditMenu();
    addStepMenu();
    addViewMenu();
    addToolBarAndDevices();
    arrangePanels();
    connectPanels();
    showDocument();
    line_->setFocus();
}

void MainWindow::rebuild() {
    const QString typed = line_->toPlainText();
    setPresenting(false);
    disconnectPanels();
    delete takeCentralWidget();
    delete findChild<QToolBar*>();
    delete menuBar();
    delete statusBar();
    qDeleteAll(findChildren<DeviceMenu*>());
    qDeleteAll(findChildren<QAction*>(Qt::FindDirectChildrenOnly));
    isPreviewing_ = false;
    build();
    line_->setPlainText(typed);
    const int selected = document_.selected();
    for (const QString& address : std::exchange(openAddresses_, {}))
        open(address);
    document_.select(selected);
    document_.refresh(); // errors keep the language in which they were made
}

void MainWindow::setPresenting(bool presenting) {
    if (presenting == stage_->isPresenting())
        return;
    for (QWidget* chrome : std::initializer_list<QWidget*>{menuBar(), findChild<QToolBar*>(), lists_})
        chrome->setVisible(!presenting);
    stage_->setPresenting(presenting);
    findChild<QAction*>("nextStep")
        ->setShortcuts(presenting ? QList<QKeySequence>{{"Alt+Right"}, {"PgDown"}}
                                  : QList<QKeySequence>{{"Alt+Right"}});
    findChild<QAction*>("previousStep")
        ->setShortcuts(presenting ? QList<QKeySequence>{{"Alt+Left"}, {"PgUp"}}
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
         std::initializer_list<const QObject*>{steps_, tree_, stage_, &stage_->view(), editor_})
        panel->disconnect();
}

void MainWindow::arrangePanels() {
    line_->setObjectName("line");
    line_->setAccessibleName(tr("New step"));
    line_->setPlaceholderText(tr("Type a line, or press Ctrl+K"));
    auto* stepsFrame = new QFrame;
    const PanelLayout stepsPanel(stepsFrame, tr("Steps"));
    stepsPanel.body->addWidget(steps_, 1);
    stepsPanel.body->addWidget(line_);

    centre_->addWidget(new WelcomePage(
        {findChild<QAction*>("newTensor"), findChild<QAction*>("open"), findChild<QAction*>("lessons")}));
    centre_->addWidget(stage_);
    lists_ = splitterOf(Qt::Vertical, {{stepsFrame, 710}, {tree_, 130}});
    details_ = splitterOf(Qt::Vertical, {{inspector_, 400}, {editor_, 420}});
    QSplitter* columns = splitterOf(Qt::Horizontal, {{lists_, 320}, {centre_, 740}, {details_, 280}});
    columns->setStretchFactor(1, 1);
    columns->setContentsMargins(gutter, gutter, gutter, 0);
    setCentralWidget(columns);
    statusBar()->setSizeGripEnabled(false);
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
    connect(editor_, &StepEditor::runRequested, findChild<QAction*>("runStep"), &QAction::trigger);
    connect(inspector_, &Inspector::choiceChanged, this, &MainWindow::showChosenValue);
    connect(stage_, &Stage::failed, this, [this](const QString& message) { showFailure(this, message); });
    connect(tree_, &FileTree::previewRequested, this, &MainWindow::preview);
    connect(tree_, &FileTree::noticeRequested, this, &MainWindow::showNotice);
    connect(tree_, &FileTree::stepRequested, this, [this](const Address& address) {
        const std::string name = freshName(document_.workbook(), address.name().toStdString());
        attempt([&] {
            document_.append(tr("Add dataset"),
                             qt(name + " = " + address.loadCall(document_.workspace()->folder)));
        });
    });
}

void MainWindow::open(const QString& address) {
    if (WorkbookFiles::isWorkbook(address) && !address.contains("::")) {
        files_.open(address);
        return;
    }
    if (tree_->isEmpty())
        qobject_cast<QSplitter*>(tree_->parent())
            ->setSizes(document_.workbook().steps.empty() ? QList{300, 540} : QList{480, 360});
    tree_->open(Address::parse(address));
    openAddresses_ << address;
}

void MainWindow::commitTyping() {
    // Fields and cells apply their text when they lose the focus.
    if (QWidget* typing = focusWidget(); typing != nullptr && typing != line_ &&
                                         (typing->inherits("QLineEdit") || editor_->isAncestorOf(typing)))
        typing->clearFocus();
}

void MainWindow::attempt(const std::function<void()>& change) {
    try {
        change();
    } catch (const Error& error) {
        showFailure(this, error.what());
    }
}

void MainWindow::submitLine() {
    const QString code = line_->toPlainText().trimmed();
    if (code.isEmpty())
        return;
    attempt([&] {
        document_.append(tr("Add step"), code);
        line_->setPlainText({});
    });
}

void MainWindow::showDocument() {
    const WorkspacePtr& workspace = document_.workspace();
    const int step = document_.selected();
    setWindowTitle((document_.path().isEmpty() ? tr("Untitled") : QFileInfo(document_.path()).fileName()) +
                   "[*]");
    steps_->setWorkspace(workspace, step);
    effects_.setWorkspace(workspace);
    editor_->setStep(workspace, step);
    editor_->setVisible(step >= 0);
    for (QAction* action : needSelection_)
        action->setEnabled(step >= 0);
    for (const char* name : {"exportTensors", "exportCode"})
        findChild<QAction*>(name)->setEnabled(workspace->stepCount() > 0);
    if (step >= 0 || !isPreviewing_)
        showStep();
    const bool isBlank = step < 0 && !isPreviewing_;
    centre_->setCurrentIndex(isBlank ? 0 : 1);
    details_->setVisible(!isBlank && !stage_->isPresenting());
    if (step < 0)
        setPresenting(false);
}

void MainWindow::showStep() {
    isPreviewing_ = false;
    previewJob_.cancel();
    tree_->clearSelection();
    const WorkspacePtr& workspace = document_.workspace();
    const int step = document_.selected();
    const bool works = step >= 0 && !stage_->hides(step) && !workspace->results[step].error &&
                       !workspace->results[step].isPending;
    inspector_->setChoices(works ? inspectables(workspace->workbook.steps[step], workspace->results[step])
                                 : std::vector<NamedValue>{},
                           workspace, std::max(step, 0));
    showChosenValue();
}

void MainWindow::showChosenValue() {
    const int step = document_.selected();
    stage_->showStep(inspector_->chosen(), step >= 0 ? steps_->card(step) : StepCard{});
}

void MainWindow::preview(const Address& address) {
    if (!isPreviewing_)
        showNotice({}, false);
    const WorkspacePtr& workspace = document_.workspace();
    previewJob_.start(
        [workspace, code = address.loadCall(workspace->folder)](Context& context) {
            return workspace->tryAt(0, code, context).outputs.back().value;
        },
        [this, address](const Value& value) {
            inspector_->setChoices({{address.name().toStdString(), value}}, nullptr);
            showChosenValue();
        });
}

void MainWindow::showNotice(const QString& text, bool isError) {
    previewJob_.cancel();
    isPreviewing_ = true;
    document_.select(-1);
    inspector_->setChoices({}, nullptr);
    stage_->lessonBar().hide();
    stage_->view().showText(text, isError);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    commitTyping();
    setPresenting(false);
    event->setAccepted(files_.mayDiscard());
    QSettings().setValue("geometry", saveGeometry());
}

void MainWindow::keyPressEvent(QKeyEvent* event) {
    // Only once the view has no more use for it.
    if (event->key() == Qt::Key_Escape)
        setPresenting(false);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(event->mimeData()->hasUrls());
}

void MainWindow::dropEvent(QDropEvent* event) {
    for (const QUrl& url : event->mimeData()->urls())
        if (url.isLocalFile())
            open(url.toLocalFile());
}

} // namespace tensorscope
