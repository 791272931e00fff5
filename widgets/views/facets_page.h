#pragma once

#include "widgets/drawing/excerpt.h"
#include "widgets/pages/diagram_page.h"

namespace tensorscope {

class CellEditor;

/// All values of a small tensor at once.
class FacetsPage : public DiagramPage {
    Q_OBJECT

public:
    FacetsPage();
    static bool suits(const Shape& shape);

protected:
    void begin() override;
    void redraw() override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// Null unless a cell is in focus.
    const Scalar* valueInFocus() const;
    void edit(const QString& typed);

    std::optional<Excerpt> excerpt_;
    CellEditor* editor_;
    Shape edited_;
};

} // namespace tensorscope
