#include "tests/support/window_driver.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QElapsedTimer>
#include <QLabel>
#include <QLineEdit>
#include <QTabBar>
#include <QTest>
#include <QTextDocumentFragment>
#include <QTimer>
#include <QTreeView>

namespace tensorscope {

double millisecondsFor(const std::function<void()>& action, const std::function<bool()>& isDone) {
    QElapsedTimer timer;
    timer.start();
    action();
    for (QApplication::processEvents(); !isDone();)
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    QApplication::processEvents();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

WindowDriver::WindowDriver() {
    QDir::setCurrent(folder_.path());
    window_.document().reset({}, {});
    window_.resize(1400, 860);
    window_.show();
    settle();
}

WindowDriver::~WindowDriver() {
    QDir::setCurrent(QDir::tempPath());
}

QWidget* WindowDriver::front() {
    return QApplication::activeModalWidget() != nullptr ? QApplication::activeModalWidget() : &window_;
}

void WindowDriver::settle() {
    constexpr int patience = 120'000; // the first OpenCL product compiles its kernels
    for (int round = 0; round < 2; ++round) {
        front()->activateWindow();
        QTest::qWait(1);
        if (!QTest::qWaitFor([] { return !Job::anyRunning(); }, patience))
            throw Error("the window never finished computing");
    }
}

void WindowDriver::press(const char* keys) {
    QTest::keySequence(QApplication::focusWidget() != nullptr ? QApplication::focusWidget() : front(),
                       QKeySequence(keys));
    settle();
}

void WindowDriver::fill(const QString& field, const QString& text) {
    QWidget* editor = find(field);
    editor->setFocus();
    press("Ctrl+A, Backspace");
    QTest::keyClicks(editor, text);
    settle();
}

void WindowDriver::choose(const QString& field, const QString& choice) {
    auto* box = find<QComboBox>(field);
    box->setFocus();
    for (int tries = 0; box->currentText() != choice && tries < box->count(); ++tries)
        press(box->findText(choice) > box->currentIndex() ? "Down" : "Up");
}

void WindowDriver::click(QWidget* widget, QPoint point) {
    QTest::mouseClick(widget, Qt::LeftButton, {}, point);
    settle();
}

void WindowDriver::hover(QWidget* widget, QPoint point) {
    QTest::mouseMove(widget->window()->windowHandle(), widget->mapTo(widget->window(), point));
    settle();
}

QPoint WindowDriver::centreOf(const Spot& spot) {
    auto* canvas = find<Canvas>();
    if (canvas->scene().placeOf(spot).isNull())
        throw Error("the diagram has no spot {} in part {}", spot.position, spot.part);
    canvas->reveal(spot);
    return canvas->rectOf(spot).center();
}

void WindowDriver::click(const Spot& spot) {
    click(find<Canvas>()->viewport(), centreOf(spot));
}

void WindowDriver::doubleClick(const Spot& spot) {
    const QPoint centre = centreOf(spot);
    click(spot);
    QTest::mouseDClick(find<Canvas>()->viewport(), Qt::LeftButton, {}, centre);
    settle();
}

void WindowDriver::hover(const Spot& spot) {
    hover(find<Canvas>()->viewport(), centreOf(spot));
}

Scene::Cell WindowDriver::cell(const Spot& spot) {
    const Scene::Cell* found = find<Canvas>()->scene().cellAt(spot);
    if (found == nullptr)
        throw Error("the diagram has no cell {} in part {}", spot.position, spot.part);
    return *found;
}

QString WindowDriver::diagramText() {
    return find<Canvas>()->scene().text() + " " + find<Canvas>()->captionText();
}

void WindowDriver::openLesson(int number) {
    press("F1");
    click(find(QString("lesson%1").arg(number)));
}

void WindowDriver::clickTab(const QString& title) {
    for (QTabBar* bar : front()->findChildren<QTabBar*>())
        for (int tab = 0; tab < bar->count(); ++tab)
            if (bar->isVisible() && bar->isTabVisible(tab) && bar->tabText(tab) == title)
                return click(bar, bar->tabRect(tab).center());
    throw Error("there is no tab '{}'", title.toStdString());
}

void WindowDriver::clickFileItem(const QString& name) {
    auto* tree = find<QTreeView>("files");
    const QModelIndexList found =
        tree->model()->match(tree->model()->index(0, 0), Qt::DisplayRole, name, -1, Qt::MatchRecursive);
    if (found.isEmpty())
        throw Error("the tree has no '{}'", name.toStdString());
    tree->scrollTo(found.back());
    click(tree->viewport(), tree->visualRect(found.back()).center());
}

void WindowDriver::clickStep(int step) {
    auto* list = find<StepList>();
    const QModelIndex index = list->model()->index(step, 0);
    list->scrollTo(index);
    click(list->viewport(), list->visualRect(index).center());
}

void WindowDriver::whenAsked(const std::function<void(QWidget&)>& answer) {
    QTimer::singleShot(20, &window_, [this, answer] {
        QWidget* dialog = QApplication::activeModalWidget();
        dialog != nullptr ? answer(*dialog) : whenAsked(answer);
    });
}

void WindowDriver::answerNext(const QString& button) {
    whenAsked([button](QWidget& box) {
        for (QAbstractButton* each : box.findChildren<QAbstractButton*>())
            if (each->text().remove('&') == button)
                return each->click();
        qFatal("there is no button '%s'", qPrintable(button));
    });
}

void WindowDriver::answerFileDialog(const QString& name) {
    whenAsked([name](QWidget& dialog) {
        auto* field = dialog.findChild<QLineEdit*>("fileNameEdit");
        field->clear();
        QTest::keyClicks(field, name);
        QTest::keyClick(field, Qt::Key_Return);
    });
}

void WindowDriver::typeLine(const QString& code) {
    fill("line", code);
    QTest::keyClick(find("line"), Qt::Key_Return);
    settle();
}

QString WindowDriver::label(const QString& name) {
    const auto* shown = find<QLabel>(name);
    return shown->textFormat() == Qt::RichText ? QTextDocumentFragment::fromHtml(shown->text()).toPlainText()
                                               : shown->text();
}

QStringList WindowDriver::steps() {
    QStringList codes;
    for (const Step& step : window_.document().workbook().steps)
        codes << QString::fromStdString(step.code());
    return codes;
}

} // namespace tensorscope
