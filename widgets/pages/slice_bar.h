#pragma once

#include "widgets/pages/plane.h"

#include <QWidget>

namespace tensorscope {

class Scroller;

/// Chooses which two axes are shown and where the slice lies along the others.
class SliceBar : public QWidget {
    Q_OBJECT

public:
    SliceBar();

    /// Keeps the choice for a tensor of the same shape, or one that has grown, but moves to the slice that
    /// holds `cell`.
    void setPlane(const Plane& plane, const std::optional<Shape>& cell);
    /// Playing waits for as long as `isBusy` says.
    void setPace(std::function<bool()> isBusy) { isBusy_ = std::move(isBusy); }
    void pause();
    /// Greys out the position along an axis that is shown whole; negative for none.
    void setWholeAxis(Index axis);
    const Plane& plane() const { return plane_; }

Q_SIGNALS:
    void changed();
    /// The controls stay, so that playing and dragging go on while a job adds to a file.
    void grown();

protected:
    void changeEvent(QEvent* event) override;

private:
    void rebuild();
    QWidget* axisChooser(const QString& name, Index Plane::* chosen, Index Plane::* other);
    QWidget* playButton(Scroller& scroller, Index axis);
    QWidget* positionChooser(Index axis);

    Plane plane_;
    std::function<bool()> isBusy_;
    QWidget* content_ = nullptr;
    std::map<Index, QWidget*> positions_;
    Index wholeAxis_ = -1;
};

} // namespace tensorscope
