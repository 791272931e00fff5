#pragma once

#include "widgets/common/job.h"
#include "widgets/drawing/figure.h"
#include "widgets/picture/picture_painter.h"

#include <QElapsedTimer>
#include <QWidget>

namespace tensorscope {

/// A plane as a picture that zooms and pans. Only what is on screen is read; a huge window is sampled
/// first, and says so.
class PictureCanvas : public QWidget {
    Q_OBJECT

public:
    PictureCanvas();

    void setPlane(const Plane& plane, const std::optional<Plane::Place>& chosen, const PictureStyle& style);
    /// Stops computing, and shows nothing.
    void clear();
    /// Nothing until it has been computed.
    const std::optional<Picture>& picture() const { return picture_; }
    const Viewport& viewport() const { return viewport_; }
    /// Takes another canvas's zoom and place.
    void follow(const Viewport& other);
    /// About the chosen cell, or else the middle. 0 shows the whole plane.
    void zoom(double factor);
    bool isBusy() const { return job_.isRunning(); }
    Figure figure() const;

Q_SIGNALS:
    void chosen(Index row, Index column);
    void readoutChanged(const QString& text);
    void shown();
    void moved();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    bool isLines() const { return style_.form == PictureStyle::Form::Lines; }
    bool hasElements() const { return plane_.whole.node && plane_.view().size() > 0; }
    /// Between the plane's cells and the viewport's.
    Shape toViewport(Plane::Place place) const;
    std::optional<Plane::Place> placeAt(QPointF point) const;
    Window wantedWindow() const;
    void arrange();
    void viewportMoved();
    void request();
    void read(Index mostSamples);
    void choose(Plane::Place place);
    void updateReadout(const std::optional<Plane::Place>& place);
    QString caption() const;

    Plane plane_;
    PictureStyle style_;
    std::optional<Plane::Place> chosen_;
    std::optional<Plane::Place> pointed_;
    Viewport viewport_;
    std::optional<Picture> picture_;
    /// Of this slice, so that zooming in keeps the colours.
    std::optional<PictureStyle::Range> knownRange_;
    Key requested_;
    bool isOutdated_ = false;
    Key framing_;
    QElapsedTimer requestAge_;
    QString failure_;
    QPointF dragged_;
    bool isDragging_ = false;
    Job job_;
    Job valueJob_;
};

} // namespace tensorscope
