#pragma once

#include "widgets/picture/picture.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLineEdit;

namespace tensorscope {

/// Chooses how a picture is drawn.
class PictureBar : public QWidget {
    Q_OBJECT

public:
    PictureBar();

    /// Offers what suits the plane. A new tensor starts in the form that suits it best.
    void setPlane(const Plane& plane, bool isNewTensor);
    /// The range on screen, which "Hold" would keep.
    void showRange(PictureStyle::Range range);
    PictureStyle chosenStyle() const;

Q_SIGNALS:
    void changed();
    /// As PictureCanvas::zoom takes it.
    void zoomRequested(double factor);

private:
    void applyTypedRange();

    PictureStyle::Range range_{0, 1};
    QComboBox* form_;
    QComboBox* scale_;
    QComboBox* part_;
    QCheckBox* hold_;
    std::array<QLineEdit*, 2> ends_{};
};

} // namespace tensorscope
