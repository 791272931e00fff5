#pragma once

#include "engine/explain/shape_fault.h"
#include "widgets/common/job.h"
#include "widgets/pages/view_page.h"

#include <QFrame>

class QCheckBox;
class QLabel;
class QStackedWidget;
class QTabBar;
class QToolButton;

namespace tensorscope {

class ComparePage;
class FaultPage;
class PlanePage;
class SparseView;
class StatisticsPage;
struct Finding;

/// The tabs that show a value. They share one chosen cell.
class TensorView : public QFrame {
    Q_OBJECT

public:
    using Shape = tensorscope::Shape; // not QFrame's

    TensorView();

    /// A value that is no tensor or table is shown as text.
    void showValue(const Subject& subject);
    void showText(const QString& text, bool isError = false);
    void showFault(const WorkspacePtr& workspace, std::size_t step, const ShapeFault& fault);
    /// Its tensors have one shape.
    void showComparison(const Finding& finding);
    /// In the place of all tabs. It takes the widget over.
    void showWidget(QWidget* widget);

    /// As in a `#: view` line: "memory", "explain chain".
    QString view() const;
    /// Opens the next subject that way, if it can be, and on that cell.
    void requestView(const QString& view, const Selection& cell);
    /// The first words that `requestView` takes for the current subject.
    QStringList viewsAvailable() const;
    void stepTab(int change);
    void focusPage();
    void goToIndex();
    /// Asks for the whole slice that is shown, if there is one, as a step.
    void requestSlice();
    bool showsComparison() const;
    const Selection& selection() const { return selection_; }

    void setEnlarged(bool enlarged);
    /// Throws if there is nothing to draw.
    Figure figure() const;
    /// Shown beside the tabs.
    void setFigureActions(const QList<QAction*>& actions);

Q_SIGNALS:
    void edited(const Shape& coordinates, const QString& text);
    void sparseCellToggled(const Shape& cell);
    void sliceRequested(const QString& code);
    void fixChosen(const QString& code);

private:
    /// In the order of `viewNames`.
    enum Tab : std::uint8_t {
        ValuesTab,
        PictureTab,
        MemoryTab,
        CsrTab,
        CscTab,
        CooTab,
        RowsTab,
        ExplainTab,
        StatisticsTab
    };

    bool hasSubject() const { return !subject_.value.is<None>(); }
    bool offers(Tab tab) const;
    ViewPage* pageOf(Tab tab) const;
    void showTab();
    void showPage(QWidget* page);

    Subject subject_;
    Selection selection_;
    /// Whose cell that is. It outlasts an error, as when a file is briefly unreadable.
    QString selectedIn_;
    bool isEnlarged_ = false;
    std::optional<std::pair<QString, Selection>> request_;
    /// The user's choice for small dense, large dense and sparse tensors.
    std::array<Tab, 3> preferred_{ValuesTab, PictureTab, CsrTab};
    std::size_t category_ = 0;

    QWidget* header_;
    QTabBar* tabs_;
    QCheckBox* allSlices_;
    QToolButton* figure_;
    QStackedWidget* pages_;
    PlanePage* plane_;
    ViewPage* facets_;
    ViewPage* memory_;
    ViewPage* explain_;
    SparseView* sparse_;
    FaultPage* fault_;
    StatisticsPage* statistics_;
    ComparePage* comparison_;
    QLabel* text_;
    Job textJob_;
};

} // namespace tensorscope
