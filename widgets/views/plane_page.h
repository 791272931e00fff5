#pragma once

#include "widgets/views/view_page.h"

class QLabel;

namespace tensorscope {

class Heatmap;
class SliceBar;
class ValuesGrid;

/// One two-dimensional slice of a tensor, as numbers or as a picture. Both show the same slice.
class PlanePage : public ViewPage {
    Q_OBJECT

public:
    PlanePage();

    /// It takes effect with the next subject.
    void setPicture(bool isPicture) { isPicture_ = isPicture; }
    void present(const Subject& subject, const Selection& selection) override;
    void stop() override;
    Figure figure() const override;

private:
    void showPlane();
    void select(Index row, Index column);

    bool isPicture_ = false;
    bool isEditable_ = false;
    Selection selection_;
    SliceBar* slice_;
    QLabel* legend_;
    ValuesGrid* grid_;
    Heatmap* heatmap_;
    QLabel* footer_;
};

} // namespace tensorscope
