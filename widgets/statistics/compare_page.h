#pragma once

#include "engine/inspect/findings.h"
#include "widgets/pages/view_page.h"

class QLabel;

namespace tensorscope {

class PictureCanvas;
class SliceBar;

/// Two tensors of one shape side by side on one scale, and their difference. All zoom together.
class ComparePage : public ViewPage {
    Q_OBJECT

public:
    ComparePage();

    /// For the next subject, which is the first tensor.
    void setSecond(const Value& second, const QString& summary);
    void present(const Subject& subject, const Selection& selection) override;
    void stop() override;
    Figure figure() const override;

private:
    static QString sideName(int side);
    void showPlanes();

    Value second_;
    std::array<View, 3> views_;
    Selection selection_;
    QLabel* summary_;
    SliceBar* slice_;
    std::array<PictureCanvas*, 3> canvases_{};
    std::array<QLabel*, 3> titles_{};
    std::optional<std::pair<double, double>> range_;
};

} // namespace tensorscope
