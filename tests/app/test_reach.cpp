// Everything can be found, reached by keyboard and named by a screen reader, in a small window too.

#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "widgets/common/labels.h"

#include <QAccessible>
#include <QAction>
#include <QComboBox>
#include <QDialog>
#include <QRegularExpression>
#include <QSplitter>
#include <QTreeWidget>

namespace tensorscope {
namespace {

QStringList namelessControlsOf(const QWidget& window) {
    QStringList nameless;
    for (QWidget* control : window.findChildren<QWidget*>()) {
        const bool isPart =
            control->focusProxy() != nullptr || qobject_cast<QComboBox*>(control->parent()) != nullptr ||
            control->inherits("QScrollArea") || control->inherits("QLabel") || control->window() != &window;
        const bool isControl =
            (control->focusPolicy() & Qt::TabFocus) != 0 || control->inherits("QAbstractButton");
        // A combo box and a tab bar go by what they show, and keep their own name for the description.
        if (isControl && !isPart && !control->isHidden() && control->accessibleName().isEmpty() &&
            !control->objectName().startsWith("qt_") &&
            !QAccessible::queryAccessibleInterface(control)
                 ->text(QAccessible::Name)
                 .contains(QRegularExpression("\\w")))
            nameless << QString("%1 '%2' in %3")
                            .arg(control->metaObject()->className(), control->objectName(),
                                 control->parent()->metaObject()->className());
    }
    return nameless;
}

} // namespace

class TestReach : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void controlsHaveNames() {
        WindowDriver driver;
        driver.typeLine("x = ops.ones((9, 60, 60)).sum(0, True)");
        QCOMPARE(namelessControlsOf(driver.window()).join("; "), "");
        for (const char* keys :
             {"Ctrl+T", "Ctrl+K", "Ctrl+E", "Ctrl+Shift+E", "Ctrl+D", "F1", "Ctrl+Shift+P"}) {
            driver.press(keys);
            auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
            QVERIFY2(dialog != nullptr, keys);
            QCOMPARE(namelessControlsOf(*dialog).join("; "), "");
            QVERIFY2(dialog->minimumSizeHint().width() <= 1280 && dialog->minimumSizeHint().height() <= 680,
                     keys);
            dialog->reject();
            driver.settle();
        }
        QVERIFY(driver.window().minimumSizeHint().width() <= 1280 &&
                driver.window().minimumSizeHint().height() <= 680);
    }

    void everyActionIsInAMenuAndInThePalette() {
        WindowDriver driver;
        driver.typeLine("x = ops.ones(3)");
        driver.press("Ctrl+Shift+P");
        QStringList listed;
        for (QTreeWidgetItemIterator item(driver.find<QTreeWidget>()); *item != nullptr; ++item)
            listed << (*item)->text(0).section(" › ", -1);
        QSet<QString> keys;
        for (const QAction* action : driver.window().findChildren<QAction*>(Qt::FindDirectChildrenOnly)) {
            if (action != driver.window().action(ActionId::StopPresenting)) // Present does both
                QVERIFY2(listed.contains(withoutMnemonic(action->text())), qPrintable(action->text()));
            const QString key = action->shortcut().toString();
            QVERIFY2(key.isEmpty() || !keys.contains(key), qPrintable(key));
            keys << key;
        }
        driver.fill("search", "step delete");
        driver.press("Return");
        QCOMPARE(driver.steps(), QStringList());
    }

    void theLayoutOutlastsTheWindow() {
        int width = 0;
        {
            WindowDriver driver;
            driver.typeLine("x = ops.ones(3)");
            QSplitterHandle* handle = driver.find<QSplitter>("columns")->handle(1);
            const int before = driver.find<QSplitter>("lists")->width();
            QTest::mousePress(handle, Qt::LeftButton);
            QTest::mouseMove(handle, handle->rect().center() + QPoint(90, 0));
            QTest::mouseRelease(handle, Qt::LeftButton);
            width = driver.find<QSplitter>("lists")->width();
            QVERIFY(width > before + 50);
        }
        WindowDriver driver;
        driver.typeLine("x = ops.ones(3)");
        QCOMPARE(driver.find<QSplitter>("lists")->width(), width);
    }
};

TEST_SUITE(TestReach)

} // namespace tensorscope

#include "test_reach.moc"
