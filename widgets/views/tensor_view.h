#pragma once

#include "engine/values/value.h"
#include "widgets/common/job.h"

#include <QFrame>

class QLabel;
class QStackedWidget;
class QTabBar;

namespace tensorscope {

class Heatmap;
class SliceBar;
class SparseDiagram;
class ValuesGrid;

/// The tabs that show a value: its numbers, its picture and, if it is sparse, its arrays.
class TensorView : public QFrame {
    Q_OBJECT

public:
    using Shape = tensorscope::Shape; // not QFrame's

    TensorView();

    /// A value that is no tensor is shown as text.
    void showValue(const QString& name, const Value& value, bool editable = false);
    void showText(const QString& text, bool isError = false);

Q_SIGNALS:
    void edited(const Shape& coordinates, const QString& text);
    void sparseCellClicked(Index row, Index column);

private:
    enum Tab : std::uint8_t { ValuesTab, PictureTab, CompressedTab, CoordinatesTab };

    void showTab();
    void showPage(QWidget* page);

    QString name_;
    Value value_;
    bool editable_ = false;
    /// The user's choice for small dense, large dense and sparse tensors.
    std::array<Tab, 3> preferred_{ValuesTab, PictureTab, CompressedTab};
    std::size_t category_ = 0;
    std::optional<SparseFormat> shownFormat_;
    QTabBar* tabs_;
    SliceBar* slice_;
    QStackedWidget* pages_;
    ValuesGrid* grid_;
    Heatmap* heatmap_;
    SparseDiagram* diagram_;
    QLabel* text_;
    QLabel* footer_;
    Job textJob_;
};

} // namespace tensorscope
