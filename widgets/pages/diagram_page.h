#pragma once

#include "widgets/common/job.h"
#include "widgets/drawing/canvas.h"
#include "widgets/pages/view_page.h"

class QBoxLayout;

namespace tensorscope {

/// A view that draws a scene around one spot: the one under the mouse, else the one last chosen by a
/// click or the arrow keys.
class DiagramPage : public ViewPage {
    Q_OBJECT

public:
    explicit DiagramPage(const QString& accessibleName);

    void present(const Subject& subject, const Selection& selection) final;
    void stop() override;
    Figure figure() const override { return canvas_->figure(); }
    void setEnlarged(bool enlarged) override { canvas_->setEnlarged(enlarged); }

protected:
    /// There is a new subject.
    virtual void begin() = 0;
    /// The focus or the room has changed.
    virtual void redraw() = 0;
    /// By a click, Space or Enter.
    virtual void activate(const Spot&) {}
    /// Whether activating it changes the workbook. A click then only selects, and a double click activates.
    virtual bool isEditedAt(const Spot&) const { return false; }
    /// The shape of a part of which only a window may be drawn, so that the keys can lead out of it.
    virtual Shape shapeOf(int) const { return {}; }
    void keyPressEvent(QKeyEvent* event) override;

    const Subject& subject() const { return subject_; }
    const Spot& focus() const { return hovered_ ? hovered_ : chosen_; }
    const Spot& chosen() const { return chosen_; }
    bool isHovering() const { return static_cast<bool>(hovered_); }
    void choose(const Spot& spot);
    void draw(Scene scene, QList<Paragraph> caption);
    Canvas& canvas() const { return *canvas_; }
    /// Above the canvas.
    QBoxLayout& controls() const { return *controls_; }
    Job& job() { return job_; }

private:
    Spot stepFrom(const Spot& spot, QPoint direction) const;

    Subject subject_;
    Spot hovered_;
    Spot chosen_;
    bool isActive_ = false;
    bool revealsChoice_ = false;
    Canvas* canvas_;
    QBoxLayout* controls_;
    Job job_;
};

} // namespace tensorscope
