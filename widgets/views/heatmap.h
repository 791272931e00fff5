#pragma once

#include "widgets/common/job.h"
#include "widgets/drawing/figure.h"
#include "widgets/views/picture.h"
#include "widgets/views/plane.h"

#include <QWidget>

namespace tensorscope {

/// A plane as a picture. A huge one is sampled, coarsely first, and says so.
class Heatmap : public QWidget {
    Q_OBJECT

public:
    Heatmap();

    void setPlane(const Plane& plane, const std::optional<Plane::Place>& chosen);
    /// Stops computing; the next plane starts afresh.
    void clear();
    Figure figure() const;
    const Picture& picture() const { return picture_; }

Q_SIGNALS:
    void chosen(Index row, Index column);
    void described(const QString& text);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    void refine(Index samples);
    QRect imageRect() const;
    std::optional<Plane::Place> placeAt(QPoint point) const;
    void choose(Plane::Place place);
    void describe(const std::optional<Plane::Place>& place);
    void paintPicture(QPainter& painter, const QImage& image) const;
    void paintScale(QPainter& painter, const QRect& image) const;
    QString caption() const;

    Plane plane_;
    std::optional<Plane::Place> chosen_;
    Picture picture_;
    /// The picture at the size on screen, averaged so that no element goes unseen.
    QImage shrunk_;
    QString failure_;
    Job job_;
};

} // namespace tensorscope
