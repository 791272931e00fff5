#pragma once

#include "widgets/pages/view_page.h"

class QLabel;
class QLineEdit;

namespace tensorscope {

struct Plane;
class PictureBar;
class PictureCanvas;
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
    void focusGoTo();
    /// An expression for the slice that is shown.
    QString sliceCode() const;

Q_SIGNALS:
    /// An expression for the selected cells.
    void sliceRequested(const QString& code);

private:
    QWidget* makeGridBar();
    void showPlane();
    bool isRgb() const;
    QString titleOf(const Plane& plane) const;
    void select(Index row, Index column);
    void goTo();

    Subject subject_;
    bool isPicture_ = false;
    Selection selection_;
    SliceBar* slice_;
    QLabel* title_;
    QLineEdit* goTo_;
    QWidget* addSlice_ = nullptr;
    QWidget* gridBar_;
    ValuesGrid* grid_;
    PictureBar* pictureBar_;
    PictureCanvas* picture_;
    QLabel* footer_;
};

} // namespace tensorscope
