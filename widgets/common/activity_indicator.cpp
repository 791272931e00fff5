#include "widgets/common/activity_indicator.h"

#include "widgets/common/job.h"
#include "widgets/common/labels.h"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QTimer>
#include <QToolButton>

namespace tensorscope {

ActivityIndicator::ActivityIndicator() {
    using namespace std::chrono_literals;
    constexpr int steps = 1000;
    auto* bar = new QProgressBar;
    bar->setTextVisible(false);
    bar->setFixedWidth(140);
    auto* cancel = new QToolButton;
    cancel->setText(tr("Cancel"));
    connect(cancel, &QToolButton::clicked, &Job::stopAll);

    auto* content = new QWidget;
    auto* row = new QHBoxLayout(content);
    row->setContentsMargins(0, 0, 0, 0);
    row->addStretch();
    row->addWidget(makeLabel(tr("Computing")));
    row->addWidget(bar);
    row->addWidget(cancel);
    cancel->setStyleSheet("padding: 0 8px");
    QSizePolicy steady = content->sizePolicy();
    steady.setRetainSizeWhenHidden(true); // or its coming and going would resize the views
    content->setSizePolicy(steady);
    content->hide();
    auto* outer = new QHBoxLayout(this);
    outer->setContentsMargins(0, 0, 0, 0);
    outer->addWidget(content);

    auto* timer = new QTimer(this);
    connect(timer, &QTimer::timeout, this, [=] {
        const std::optional<double> progress = Job::slowProgress(300ms);
        content->setVisible(progress.has_value());
        bar->setRange(0, progress.value_or(0) < 0 ? 0 : steps);
        bar->setValue(static_cast<int>(progress.value_or(0) * steps));
    });
    timer->start(100ms);
}

} // namespace tensorscope
