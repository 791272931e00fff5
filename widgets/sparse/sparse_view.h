#pragma once

#include "widgets/pages/diagram_page.h"
#include "widgets/sparse/density_plot.h"
#include "widgets/sparse/sparse_excerpt.h"

class QComboBox;
class QToolButton;

namespace tensorscope {

class Player;

/// A sparse matrix in one format: its arrays, a density plot if it is large, or a walk-through.
class SparseView : public DiagramPage {
    Q_OBJECT

public:
    SparseView();

    /// It takes effect with the next subject.
    void setFormat(SparseFormat format) { format_ = format; }
    void stop() override;
    QString mode() const override;
    void setMode(const QString& mode) override;

Q_SIGNALS:
    void cellToggled(const Shape& cell);

protected:
    void begin() override;
    void redraw() override;
    void activate(const Spot& spot) override;
    bool isEditedAt(const Spot& spot) const override;
    Shape shapeOf(int part) const override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    enum Mode : std::uint8_t { Arrays, Conversion, Product };

    Mode shownMode() const;
    void showWindow(const Window& window);
    /// The window of that extent, or of the diagram's if that is larger, centred on another.
    void zoomTo(const Window& centre, const Shape& extent);
    void zoomOut();
    void drawWalkthrough();

    SparseFormat format_ = SparseFormat::Csr;
    std::shared_ptr<const SparseEntries> entries_;
    Window window_;
    /// One of these is set once the window has been read.
    std::optional<SparseExcerpt> excerpt_;
    std::optional<DensityPlot> plot_;
    QString oddities_;
    QComboBox* mode_;
    Player* player_;
    QToolButton* zoomOut_;
    Job surveyJob_;
};

} // namespace tensorscope
