#pragma once

#include "app/window/main_window.h"
#include "widgets/drawing/canvas.h"

#include <QTemporaryDir>

class QDialog;

namespace tensorscope {

/// From `action` until `isDone`, and until what came of it is painted.
double millisecondsFor(const std::function<void()>& action, const std::function<bool()>& isDone);

/// A main window in a scratch folder, worked with real clicks and keys. Each action returns once
/// nothing is computing any more.
class WindowDriver {
public:
    WindowDriver();
    ~WindowDriver();

    MainWindow& window() { return window_; }
    /// The visible widget of that type and name, in the dialog that is open or else in the window.
    template <class Widget = QWidget>
    Widget* find(const QString& name = {}) {
        for (Widget* widget : front()->findChildren<Widget*>(name.isEmpty() ? QString() : name))
            if (widget->isVisible())
                return widget;
        throw Error("no widget '{}' is visible", name.toStdString());
    }

    void settle();
    void press(const char* keys);
    /// Replaces a field's text.
    void fill(const QString& field, const QString& text);
    void choose(const QString& field, const QString& choice);
    void click(QWidget* widget, QPoint point = {});
    void hover(QWidget* widget, QPoint point);
    /// These four are for the diagram that is on screen.
    void click(const Spot& spot);
    void doubleClick(const Spot& spot);
    void hover(const Spot& spot);
    Scene::Cell cell(const Spot& spot);
    /// With its caption, but not its cells.
    QString diagramText();
    /// Lessons count from 1, and steps from 0.
    void openLesson(int number);
    void clickTab(const QString& title);
    void clickFileItem(const QString& name);
    void clickStep(int step);
    /// For the next message box, or file dialog, which blocks whatever opens it.
    void answerNext(const QString& button);
    void answerFileDialog(const QString& name);
    void typeLine(const QString& code);

    QString label(const QString& name);
    QStringList steps();

private:
    QWidget* front();
    void whenAsked(const std::function<void(QWidget&)>& answer);
    QPoint centreOf(const Spot& spot);

    QTemporaryDir folder_;
    MainWindow window_;
};

} // namespace tensorscope
