#include "widgets/views/tensor_view.h"

#include "engine/sparse/convert.h"
#include "engine/values/value_text.h"
#include "widgets/common/labels.h"
#include "widgets/common/theme.h"
#include "widgets/views/heatmap.h"
#include "widgets/views/slice_bar.h"
#include "widgets/views/sparse_diagram.h"
#include "widgets/views/values_grid.h"

#include <QBoxLayout>
#include <QLabel>
#include <QScrollArea>
#include <QStackedWidget>
#include <QStyle>
#include <QTabBar>

namespace tensorscope {

TensorView::TensorView()
    : tabs_(new QTabBar), slice_(new SliceBar), pages_(new QStackedWidget), grid_(new ValuesGrid),
      heatmap_(new Heatmap), diagram_(new SparseDiagram), text_(makeLabel({}, LabelRole::Muted)),
      footer_(makeLabel({}, LabelRole::Muted)) {
    for (const QString& title : {tr("Values"), tr("Picture"), QString("CSR"), QString("COO")})
        tabs_->addTab(title);
    tabs_->setAccessibleName(tr("Views"));
    footer_->setObjectName("footer");
    footer_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    text_->setObjectName("content");
    text_->setFont(monoFont());
    text_->setAlignment(Qt::AlignTop);
    text_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* textPage = new QScrollArea;
    textPage->setWidget(text_);
    textPage->setWidgetResizable(true);
    for (QWidget* page : std::initializer_list<QWidget*>{textPage, grid_, heatmap_, diagram_})
        pages_->addWidget(page);

    const PanelLayout panel(this);
    panel.body->addWidget(tabs_);
    panel.body->addWidget(slice_);
    panel.body->addWidget(pages_, 1);
    panel.body->addWidget(footer_);

    connect(tabs_, &QTabBar::currentChanged, this, [this](int tab) {
        preferred_[category_] = static_cast<Tab>(tab);
        showTab();
    });
    connect(slice_, &SliceBar::changed, this, &TensorView::showTab);
    connect(grid_, &ValuesGrid::edited, this, &TensorView::edited);
    connect(diagram_, &SparseDiagram::cellClicked, this, &TensorView::sparseCellClicked);
    const auto describeIfShown = [this](const QWidget* page) {
        return [this, page](const QString& text) {
            if (pages_->currentWidget() == page)
                footer_->setText(text);
        };
    };
    connect(grid_, &ValuesGrid::described, this, describeIfShown(grid_));
    connect(heatmap_, &Heatmap::described, this, describeIfShown(heatmap_));
    connect(diagram_, &SparseDiagram::described, this, describeIfShown(diagram_));
    connect(&textJob_, &Job::failed, this,
            [this](const QString& message) { showText(capitalized(message), true); });
    showText({});
}

void TensorView::showValue(const QString& name, const Value& value, bool editable) {
    constexpr Index screenOfNumbers = 2000;
    if (!value.isTensor()) {
        showText({});
        textJob_.start([value](Context& context) { return repr(value, context); },
                       [this](const std::string& text) { showText(qt(text)); });
        return;
    }
    textJob_.cancel();
    name_ = name;
    value_ = value;
    editable_ = editable;
    const Sparse* sparse = value.sparse();
    const bool hasDiagrams = sparse != nullptr && sparse->shape.size() == 2;
    const Shape& shape = value.shape();
    category_ = hasDiagrams ? 2
                : sparse == nullptr && shape.size() > 1 && shape.back() * shape.end()[-2] > screenOfNumbers
                    ? 1
                    : 0;
    if (hasDiagrams && preferred_[category_] >= CompressedTab && shownFormat_ != sparse->format)
        preferred_[category_] = sparse->isCompressed() ? CompressedTab : CoordinatesTab;
    shownFormat_ = hasDiagrams ? std::optional(sparse->format) : std::nullopt;

    const QSignalBlocker notChosen(tabs_);
    tabs_->setTabText(CompressedTab,
                      sparse != nullptr && sparse->format == SparseFormat::Csc ? "CSC" : "CSR");
    tabs_->setTabVisible(CompressedTab, hasDiagrams);
    tabs_->setTabVisible(CoordinatesTab, hasDiagrams);
    tabs_->setCurrentIndex(preferred_[category_]);
    tabs_->show();
    showTab();
}

void TensorView::showText(const QString& text, bool isError) {
    constexpr qsizetype longest = 100'000;
    textJob_.cancel();
    value_ = {};
    tabs_->hide();
    text_->setText(text.size() > longest ? text.left(longest) + "…" : text);
    text_->setProperty("role", isError ? "error" : "plain");
    text_->style()->polish(text_);
    showPage(pages_->widget(0));
}

void TensorView::showPage(QWidget* page) {
    pages_->setCurrentWidget(page);
    slice_->setVisible((page == grid_ || page == heatmap_) && value_.shape().size() > 2);
    // Reserved, so that the view does not jump as the text under it changes.
    footer_->setMinimumHeight(fontMetrics().lineSpacing() * (page == diagram_   ? 3
                                                             : page == heatmap_ ? 2
                                                                                : 1));
    footer_->clear();
    // A diagram's explanation is read with it, so it stands above, where the diagram is.
    auto* column = static_cast<QBoxLayout*>(layout());
    column->removeWidget(footer_);
    column->insertWidget(column->indexOf(pages_) + (page == diagram_ ? 0 : 1), footer_);
    footer_->setAlignment(page == diagram_ ? Qt::AlignTop : Qt::AlignBottom);
    if (page != heatmap_)
        heatmap_->clear();
    if (page != grid_)
        grid_->stop();
}

void TensorView::showTab() {
    const Sparse* sparse = value_.sparse();
    const int tab = tabs_->currentIndex();
    if (tab >= CompressedTab) {
        showPage(diagram_);
        diagram_->setMatrix(*sparse, tab == CoordinatesTab    ? SparseFormat::Coo
                                     : sparse->isCompressed() ? sparse->format
                                                              : SparseFormat::Csr);
        return;
    }
    try {
        slice_->setTensor(name_, sparse != nullptr ? toDense(*sparse) : value_.as<Tensor>()->view());
    } catch (const Error& error) {
        text_->setText(capitalized(error.what()));
        showPage(pages_->widget(0));
        return;
    }
    if (tab == ValuesTab) {
        showPage(grid_);
        grid_->setPlane(slice_->plane(), editable_ && sparse == nullptr);
    } else {
        showPage(heatmap_);
        heatmap_->setPlane(slice_->plane());
    }
}

} // namespace tensorscope
