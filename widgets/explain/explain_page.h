#pragma once

#include "widgets/explain/explained_cells.h"
#include "widgets/pages/diagram_page.h"

class QCheckBox;

namespace tensorscope {

class Player;

/// How each cell of a result comes from its operands. The subject needs a producer.
class ExplainPage : public DiagramPage {
    Q_OBJECT

public:
    ExplainPage();

    void stop() override;
    QString mode() const override;
    void setMode(const QString& mode) override;

protected:
    void begin() override;
    void redraw() override;
    Shape shapeOf(int part) const override { return cells_ ? cells_->shapeOf(part) : Shape{}; }

private:
    std::optional<ExplainedCells> cells_;
    Player* player_;
    QCheckBox* wholeChain_;
};

} // namespace tensorscope
