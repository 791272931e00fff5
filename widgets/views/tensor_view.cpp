#include "widgets/views/tensor_view.h"

#include "engine/values/value_text.h"
#include "widgets/common/labels.h"
#include "widgets/common/theme.h"
#include "widgets/explain/explain_page.h"
#include "widgets/explain/fault_page.h"
#include "widgets/memory/memory_page.h"
#include "widgets/pages/plane.h"
#include "widgets/sparse/sparse_view.h"
#include "widgets/statistics/compare_page.h"
#include "widgets/statistics/statistics_page.h"
#include "widgets/views/facets_page.h"
#include "widgets/views/plane_page.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QScrollArea>
#include <QStackedWidget>
#include <QTabBar>
#include <QToolButton>

#include <algorithm>

namespace tensorscope {
namespace {

constexpr std::array viewNames{"values", "picture", "memory",  "csr",       "csc",
                               "coo",    "rows",    "explain", "statistics"};

} // namespace

TensorView::TensorView()
    : header_(new QWidget), tabs_(new QTabBar), allSlices_(new QCheckBox(tr("All slices"))),
      figure_(new QToolButton), pages_(new QStackedWidget), plane_(new PlanePage), facets_(new FacetsPage),
      memory_(new MemoryPage), explain_(new ExplainPage), sparse_(new SparseView), fault_(new FaultPage),
      statistics_(new StatisticsPage), comparison_(new ComparePage), text_(makeLabel({}, LabelRole::Muted)) {
    for (const QString& title : QStringList{tr("Values"), tr("Picture"), tr("Memory"), "CSR", "CSC", "COO",
                                            tr("Rows"), tr("Explain"), tr("Statistics")})
        tabs_->addTab(title);
    tabs_->setAccessibleName(tr("Views"));
    allSlices_->setObjectName("allSlices");
    allSlices_->setChecked(true);
    figure_->setText(tr("Figure") + " ▾");
    figure_->setPopupMode(QToolButton::InstantPopup);
    figure_->hide();
    auto* row = new QHBoxLayout(header_);
    row->setContentsMargins(0, 0, 0, 0);
    row->addWidget(tabs_, 1);
    row->addWidget(allSlices_);
    row->addWidget(figure_, 0, Qt::AlignRight);

    text_->setObjectName("content");
    text_->setFont(monoFont());
    text_->setAlignment(Qt::AlignTop);
    text_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* textPage = new QScrollArea;
    textPage->setWidget(text_);
    textPage->setWidgetResizable(true);
    pages_->addWidget(textPage);
    for (ViewPage* page : std::initializer_list<ViewPage*>{plane_, facets_, memory_, explain_, sparse_,
                                                           fault_, statistics_, comparison_}) {
        pages_->addWidget(page);
        connect(page, &ViewPage::selected, this,
                [this](const Selection& selection) { selection_ = selection; });
        connect(page, &ViewPage::cellEdited, this, &TensorView::edited);
    }
    const PanelLayout panel(this);
    panel.body->addWidget(header_);
    panel.body->addWidget(pages_, 1);

    connect(tabs_, &QTabBar::currentChanged, this, [this](int tab) {
        preferred_[category_] = static_cast<Tab>(tab);
        showTab();
    });
    connect(allSlices_, &QCheckBox::clicked, this, &TensorView::showTab);
    connect(sparse_, &SparseView::cellToggled, this, &TensorView::sparseCellToggled);
    connect(plane_, &PlanePage::sliceRequested, this, &TensorView::sliceRequested);
    connect(statistics_, &StatisticsPage::jumpRequested, this, [this](const Shape& cell) {
        selection_ = cell;
        tabs_->setCurrentIndex(ValuesTab);
        focusPage();
    });
    connect(fault_, &FaultPage::fixChosen, this, &TensorView::fixChosen);
    connect(&textJob_, &Job::failed, this,
            [this](const QString& message) { showText(capitalized(message), true); });
    showText({});
}

void TensorView::setFigureActions(const QList<QAction*>& actions) {
    figure_->addActions(actions);
    figure_->show();
}

bool TensorView::offers(Tab tab) const {
    const Sparse* sparse = subject_.value.sparse();
    if (subject_.value.table() != nullptr)
        return tab == ValuesTab;
    if (tab == MemoryTab || tab == ExplainTab)
        return tab == MemoryTab ? sparse == nullptr : subject_.producer().has_value();
    return tab <= PictureTab || tab == StatisticsTab ||
           (sparse != nullptr && sparse->shape.size() == 2 &&
            (tab != RowsTab || sparse->format == SparseFormat::Rows));
}

ViewPage* TensorView::pageOf(Tab tab) const {
    const Shape& shape = subject_.value.shape();
    if (tab == StatisticsTab)
        return statistics_;
    if (tab == ValuesTab && subject_.value.isTensor() && FacetsPage::suits(shape) &&
        (shape.size() > 2 ? allSlices_->isChecked() : isEnlarged_))
        return facets_;
    return tab <= PictureTab ? plane_ : tab == MemoryTab ? memory_ : tab == ExplainTab ? explain_ : sparse_;
}

void TensorView::showValue(const Subject& subject) {
    constexpr Index screenOfNumbers = 2000;
    const Value& value = subject.value;
    if (!value.isTensor() && value.table() == nullptr) {
        showText({});
        textJob_.start([value](Context& context) { return repr(value, context); },
                       [this](const std::string& text) { showText(qt(text)); });
        return;
    }
    textJob_.cancel();
    const Subject before = std::exchange(subject_, subject);
    const Shape& shape = value.shape();
    selection_ = std::exchange(selectedIn_, subject.name) == subject.name ? resolvedCell(selection_, shape)
                                                                          : std::nullopt;
    const Sparse* sparse = value.sparse();
    const bool isLarge = value.is<Tensor>() && shape.size() > 1 &&
                         Plane::forValue({}, value, subject.axes()).view().size() > screenOfNumbers;
    category_ = offers(CsrTab) ? 2 : isLarge ? 1 : 0;
    Tab& tab = preferred_[category_];
    // A sparse matrix opens in its own format.
    if (category_ == 2 && tab >= CsrTab && tab <= RowsTab &&
        (before.value.sparse() == nullptr || before.value.sparse()->format != sparse->format))
        tab = std::array{CsrTab, CscTab, CooTab, CooTab, RowsTab}[static_cast<std::size_t>(sparse->format)];
    if (const auto request = std::exchange(request_, std::nullopt)) {
        const QStringList words = request->first.toLower().simplified().split(' ');
        const auto wanted = static_cast<Tab>(
            std::ranges::find(viewNames, words.front(), [](const char* name) { return QString(name); }) -
            viewNames.begin());
        if (wanted < viewNames.size() && offers(wanted)) {
            tab = wanted;
            pageOf(tab)->setMode(words.value(1));
        }
        selection_ = resolvedCell(request->second, shape);
    }

    const QSignalBlocker notChosen(tabs_);
    for (int each = 0; each < tabs_->count(); ++each) {
        const bool isOffered = offers(static_cast<Tab>(each));
        if (tabs_->isTabVisible(each) == isOffered)
            continue;                          // a needless call makes Qt forget to lay out
        tabs_->setTabEnabled(each, isOffered); // Qt's arrow keys pass over disabled tabs, but not hidden ones
        tabs_->setTabVisible(each, isOffered);
    }
    tabs_->setCurrentIndex(offers(tab) ? tab : category_ == 1 ? PictureTab : ValuesTab);
    showTab();
}

void TensorView::showText(const QString& text, bool isError) {
    constexpr qsizetype longest = 100'000;
    text_->setText(text.size() > longest ? text.left(longest) + "…" : text);
    setRole(*text_, isError ? LabelRole::Error : LabelRole::Plain);
    showWidget(pages_->widget(0));
}

void TensorView::showFault(const WorkspacePtr& workspace, std::size_t step, const ShapeFault& fault) {
    showWidget(fault_);
    header_->show(); // for its Figure button
    fault_->setFault(fault);
    fault_->present({{}, {}, workspace, step}, std::nullopt);
}

void TensorView::showComparison(const Finding& finding) {
    showWidget(comparison_);
    header_->show();
    comparison_->setSecond(finding.second,
                           (finding.name.empty() ? "" : qt(finding.name) + ": ") + qt(finding.text()));
    comparison_->present({qt(finding.name), finding.first}, finding.comparison.differing > 0
                                                                ? Selection(finding.comparison.place)
                                                                : std::nullopt);
}

void TensorView::requestSlice() {
    if (hasSubject() && !subject_.code.isEmpty())
        emit sliceRequested(pages_->currentWidget() == plane_ && subject_.value.is<Tensor>()
                                ? plane_->sliceCode()
                                : subject_.code);
}

bool TensorView::showsComparison() const {
    return pages_->currentWidget() == comparison_;
}

void TensorView::goToIndex() {
    if (!hasSubject())
        return;
    allSlices_->setChecked(false);
    tabs_->setCurrentIndex(ValuesTab);
    showTab();
    QMetaObject::invokeMethod(plane_, &PlanePage::focusGoTo,
                              Qt::QueuedConnection); // after the page has taken the focus
}

void TensorView::showWidget(QWidget* widget) {
    textJob_.cancel();
    subject_ = {};
    request_.reset();
    for (QWidget* part : std::initializer_list<QWidget*>{header_, tabs_, allSlices_})
        part->hide();
    if (pages_->indexOf(widget) < 0)
        pages_->addWidget(widget);
    showPage(widget);
}

void TensorView::showPage(QWidget* page) {
    if (auto* before = qobject_cast<ViewPage*>(pages_->currentWidget()); before != nullptr && before != page)
        before->stop();
    // Or the focus would fall into the new page's first field, which keeps keys such as Undo to itself.
    if (page != pages_->currentWidget() && pages_->isAncestorOf(window()->focusWidget()))
        QMetaObject::invokeMethod(this, &TensorView::focusPage, Qt::QueuedConnection);
    pages_->setCurrentWidget(page);
}

void TensorView::showTab() {
    if (!hasSubject())
        return;
    const auto tab = static_cast<Tab>(tabs_->currentIndex());
    const Shape& shape = subject_.value.shape();
    header_->show();
    tabs_->show();
    allSlices_->setVisible(tab == ValuesTab && subject_.value.isTensor() && shape.size() > 2 &&
                           FacetsPage::suits(shape));
    plane_->setPicture(tab == PictureTab);
    if (tab >= CsrTab && tab <= RowsTab)
        sparse_->setFormat(std::array{SparseFormat::Csr, SparseFormat::Csc, SparseFormat::Coo,
                                      SparseFormat::Rows}[tab - CsrTab]);
    showPage(pageOf(tab));
    try {
        pageOf(tab)->present(subject_, selection_);
    } catch (const Error& error) {
        text_->setText(capitalized(error.what()));
        showPage(pages_->widget(0));
    }
}

QString TensorView::view() const {
    const auto tab = static_cast<Tab>(tabs_->currentIndex());
    return hasSubject() ? (viewNames[tab] + (" " + pageOf(tab)->mode())).trimmed() : QString();
}

void TensorView::requestView(const QString& view, const Selection& cell) {
    request_.emplace(view, cell);
}

QStringList TensorView::viewsAvailable() const {
    QStringList names;
    for (std::size_t tab = 0; hasSubject() && tab < viewNames.size(); ++tab)
        if (offers(static_cast<Tab>(tab)))
            names << viewNames[tab];
    return names;
}

void TensorView::stepTab(int change) {
    int tab = tabs_->currentIndex();
    do
        tab = (tab + change + tabs_->count()) % tabs_->count();
    while (!tabs_->isTabVisible(tab));
    if (hasSubject())
        tabs_->setCurrentIndex(tab);
    focusPage();
}

void TensorView::focusPage() {
    pages_->currentWidget()->setFocus();
}

void TensorView::setEnlarged(bool enlarged) {
    isEnlarged_ = enlarged;
    for (ViewPage* page : findChildren<ViewPage*>())
        page->setEnlarged(enlarged);
    showTab();
}

Figure TensorView::figure() const {
    const auto* page = qobject_cast<const ViewPage*>(pages_->currentWidget());
    if (page == nullptr) {
        if (hasSubject())
            throw Error("{}", text_->text().toStdString());
        throw Error("there is no view to make a figure of");
    }
    return page->figure();
}

} // namespace tensorscope
