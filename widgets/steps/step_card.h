#pragma once

#include "widgets/common/workspace.h"

#include <QStyledItemDelegate>

namespace tensorscope {

/// What the list shows of one step.
struct StepCard {
    QString note;
    QString code;
    /// Nothing unless it gave a tensor.
    std::optional<Shape> shape = {};
    QString contents = {};
    /// "view of x", "copy", "new", "CSR", …
    QString origin = {};
    /// What it printed, or its error.
    QString message = {};
    bool failed = false;
    AxisLabels axes = {};

    static StepCard forStep(const Workspace& workspace, std::size_t step);
};

/// Paints the StepCard that an index's model gives it.
class StepCardDelegate : public QStyledItemDelegate {
public:
    using Source = std::function<StepCard(int row)>;

    StepCardDelegate(Source source, QAbstractItemView* view);

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    Source source_;
    QAbstractItemView* view_;
};

} // namespace tensorscope
