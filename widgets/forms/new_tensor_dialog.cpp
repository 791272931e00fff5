#include "widgets/forms/new_tensor_dialog.h"

#include "widgets/common/labels.h"
#include "widgets/forms/sparse_page.h"
#include "widgets/views/tensor_view.h"

#include <QBoxLayout>
#include <QLabel>
#include <QTabBar>

namespace tensorscope {

NewTensorDialog::NewTensorDialog(WorkspacePtr space, QWidget* parent)
    : StepDialog(std::move(space), tr("New tensor"), parent), hint_(makeLabel({}, LabelRole::Muted)) {
    auto* sparse = new SparsePage;
    pages_ = {makeDataPage(), makeFilePage(workspace()), makeInitializerPage(workspace()),
              makeLikePage(workspace()), sparse};
    auto* tabs = new QTabBar;
    tabs->setObjectName("sources");
    tabs->setAccessibleName(tr("Source"));
    tabs->setUsesScrollButtons(false);
    for (const QString& title : {tr("Data"), tr("File"), tr("Initializer"), tr("Like another"), tr("Sparse")})
        tabs->addTab(title);

    auto* frame = new QFrame;
    frame->setFixedWidth(fontMetrics().averageCharWidth() * 60);
    const PanelLayout panel(frame);
    panel.body->addWidget(tabs);
    panel.body->addWidget(hint_);
    for (SourcePage* each : pages_) {
        panel.body->addWidget(each);
        connect(each, &Fields::changed, this, &NewTensorDialog::followPage);
    }
    panel.body->addWidget(naming());
    panel.body->addStretch();
    columns()->insertWidget(0, frame);

    connect(tabs, &QTabBar::currentChanged, this, &NewTensorDialog::showPage);
    connect(preview(), &TensorView::sparseCellToggled, this, [this, sparse](const Shape& cell) {
        if (page() == sparse)
            sparse->toggle(cell[0], cell[1]);
    });
    showPage(0);
    page()->focusField("data");
}

void NewTensorDialog::showPage(int number) {
    current_ = number;
    for (SourcePage* each : pages_)
        each->setVisible(each == page());
    setFamilyVisible(qobject_cast<SparsePage*>(page()) == nullptr);
    followPage();
}

void NewTensorDialog::followPage() {
    hint_->setText(page()->hint());
    suggestName(page()->suggestedName());
    refresh();
}

std::string NewTensorDialog::write(const std::string& name, Family family) {
    return page()->write(name, family);
}

bool NewTensorDialog::showError(const QString& message) {
    return page()->showError(message);
}

void NewTensorDialog::clearError() {
    page()->clearError();
}

} // namespace tensorscope
