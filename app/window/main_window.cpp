#include "app/window/main_window.h"

#include "app/window/welcome_page.h"
#include "engine/workbook/edits.h"
#include "widgets/common/activity_indicator.h"
#include "widgets/common/labels.h"
#include "widgets/common/theme.h"
#include "widgets/inspector/inspector.h"
#include "widgets/steps/code_edit.h"
#include "widgets/steps/step_editor.h"
#include "widgets/views/tensor_view.h"

#include <QApplication>
#include <QBoxLayout>
#include <QCloseEvent>
#include <QFileInfo>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QSplitter>
#include <QStackedWidget>
#include <QStatusBar>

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
    steps_ = new StepList;
    line_ = new CodeEdit;
    tree_ = new FileTree;
    centre_ = new QStackedWidget;
    view_ = new TensorView;
    inspector_ = new Inspector;
    editor_ = new StepEditor;
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);

    addFileMenu();
    addEditMenu();
    addStepMenu();
    addViewMenu();
    addToolBarAndDevices();
    arrangePanels();
    connectPanels();
    if (!restoreGeometry(QSettings().value("geometry").toByteArray()))
        resize(QSize(1400, 860).boundedTo(screen()->availableSize() - QSize(8, 40))); // less the frame
    showDocument();
    line_->setFocus();
}

MainWindow::~MainWindow() {
    // The panels outlive the members that their signals would reach.
    for (const QObject* panel :
         std::initializer_list<const QObject*>{steps_, tree_, view_, editor_, &document_.history()})
        panel->disconnect(this);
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
        {findChild<QAction*>("newTensor"), findChild<QAction*>("open"), findChild<QAction*>("openSample")}));
    centre_->addWidget(view_);
    details_ = splitterOf(Qt::Vertical, {{inspector_, 400}, {editor_, 420}});
    QSplitter* columns =
        splitterOf(Qt::Horizontal, {{splitterOf(Qt::Vertical, {{stepsFrame, 710}, {tree_, 130}}), 340},
                                    {centre_, 740},
                                    {details_, 300}});
    columns->setStretchFactor(1, 1);
    columns->setContentsMargins(gutter, gutter, gutter, 0);
    setCentralWidget(columns);
    statusBar()->setSizeGripEnabled(false);
    statusBar()->addPermanentWidget(new ActivityIndicator);
}

void MainWindow::connectPanels() {
    connect(&document_, &Document::changed, this, &MainWindow::showDocument);
    connect(&document_.history(), &QUndoStack::cleanChanged, this,
            [this](bool clean) { setWindowModified(!clean); });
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
    connect(view_, &TensorView::edited, this, &MainWindow::editCell);

    connect(&effects_, &EffectRunner::finished, this, [this](int step, const StepOutput& output) {
        steps_->setOutput(step, output);
        if (step == document_.selected() && inspector_->chosen() == nullptr)
            showChosenValue();
    });
    connect(&effects_, &EffectRunner::requestEnded, this, [this](const StepOutput& output) {
        if (output.failed)
            showFailure(this, output.text);
    });

    connect(tree_, &FileTree::previewRequested, this, &MainWindow::preview);
    connect(tree_, &FileTree::noticeRequested, this, &MainWindow::showNotice);
    connect(&previewJob_, &Job::failed, this,
            [this](const QString& message) { showNotice(capitalized(message), true); });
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

void MainWindow::editCell(const Shape& coordinates, const QString& text) {
    const int step = document_.selected();
    if (step < 0 || !document_.isDescribed() || inspector_->chosen() == nullptr)
        return;
    attempt([&] {
        Workbook changed = document_.workbook();
        const std::size_t holder = setElement(changed, step, document_.workspace()->results[step],
                                              inspector_->chosen()->name, coordinates, text.toStdString());
        document_.edit(tr("Edit cell"), changed, static_cast<int>(holder));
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
    details_->setVisible(!isBlank);
}

void MainWindow::showStep() {
    isPreviewing_ = false;
    previewJob_.cancel();
    tree_->clearSelection();
    const WorkspacePtr& workspace = document_.workspace();
    const int step = document_.selected();
    const bool works = step >= 0 && !workspace->results[step].error && !workspace->results[step].isPending;
    inspector_->setChoices(works ? inspectables(workspace->workbook.steps[step], workspace->results[step])
                                 : std::vector<NamedValue>{},
                           workspace);
    showChosenValue();
}

void MainWindow::showChosenValue() {
    const int step = document_.selected();
    if (const NamedValue* chosen = inspector_->chosen()) {
        const bool isVariable = step >= 0 && document_.isDescribed() &&
                                std::ranges::count(document_.workspace()->results[step].outputs, chosen->name,
                                                   &NamedValue::name) > 0;
        view_->showValue(qt(chosen->name), chosen->value, isVariable);
    } else if (step >= 0) {
        const StepCard card = steps_->card(step);
        const QString text = card.message.isEmpty() ? card.contents : card.message;
        view_->showText(text.isEmpty() ? tr("This step gives no value to show.") : text, card.failed);
    } else {
        view_->showText({});
    }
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
    view_->showText(text, isError);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    commitTyping();
    event->setAccepted(files_.mayDiscard());
    QSettings().setValue("geometry", saveGeometry());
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
