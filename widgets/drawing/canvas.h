#pragma once

#include "widgets/drawing/figure.h"
#include "widgets/drawing/scene.h"

#include <QAbstractScrollArea>
#include <QTimer>

namespace tensorscope {

/// Null unless it is an arrow key.
QPoint directionOf(const QKeyEvent& event);

/// Shows a scene with a caption, shrunk a little if that makes it fit, and tells what is pointed at.
/// The caption follows the scene, but never leaves the screen.
class Canvas : public QAbstractScrollArea {
    Q_OBJECT

public:
    Canvas();

    void setDrawing(Scene scene, QList<Paragraph> caption);
    void setNotice(const QString& text, bool isError);
    /// The next drawing is of something else. This one stays only for a moment, to spare a flicker.
    void startOver();
    /// Grows the scene to fill the room.
    void setEnlarged(bool enlarged);
    /// The width that scenes should keep to.
    double room() const;

    const Scene& scene() const { return scene_; }
    /// Whether the scene is still that of an earlier subject, so that its spots mean nothing.
    bool isStale() const { return isStale_; }
    QString captionText() const { return captionScene_.text(); }
    /// In the viewport.
    QRect rectOf(const Spot& spot) const { return toViewport().mapRect(scene_.placeOf(spot)).toRect(); }
    Spot spotAt(QPointF point) const;
    void reveal(const Spot& spot);
    /// Throws the notice, if that is all there is.
    Figure figure() const;

Q_SIGNALS:
    /// The mouse has come to a spot, or to none.
    void pointed(const Spot& spot);
    void clicked(const Spot& spot);
    void doubleClicked(const Spot& spot);
    void roomChanged();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    /// Left to the page that holds it.
    void keyPressEvent(QKeyEvent* event) override;

private:
    void arrange();
    QTransform toViewport() const;
    QRect captionRect() const;
    void point(const Spot& spot);

    Scene scene_;
    QList<Paragraph> caption_;
    Scene captionScene_;
    QString notice_;
    bool isError_ = false;
    bool isEnlarged_ = false;
    bool isStale_ = false;
    /// The most that scenes of this subject have needed, so that the zoom holds still under the mouse.
    QSizeF reserved_;
    QSize laidOutFor_;
    double zoom_ = 1;
    double captionZoom_ = 1;
    Spot pointed_;
    QTimer expiry_;
};

} // namespace tensorscope
