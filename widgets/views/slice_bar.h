#pragma once

#include "widgets/views/plane.h"

#include <QWidget>

namespace tensorscope {

/// Chooses which two axes are shown and where the slice lies along the others.
class SliceBar : public QWidget {
    Q_OBJECT

public:
    SliceBar();

    /// Keeps the choice if the shape is the same as before, but moves to the slice that holds `cell`.
    void setTensor(const QString& name, const View& view, const AxisLabels& axes,
                   const std::optional<Shape>& cell);
    const Plane& plane() const { return plane_; }

Q_SIGNALS:
    void changed();

protected:
    void changeEvent(QEvent* event) override;

private:
    void rebuild();
    QWidget* axisChooser(const QString& name, Index Plane::* chosen, Index Plane::* other);
    QWidget* positionChooser(Index axis);

    Plane plane_;
    QWidget* content_ = nullptr;
};

} // namespace tensorscope
