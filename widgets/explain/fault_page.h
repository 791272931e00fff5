#pragma once

#include "engine/explain/shape_fault.h"
#include "widgets/pages/diagram_page.h"

namespace tensorscope {

/// The shapes of a step that failed for them, lined up, with fixes to choose from.
class FaultPage : public DiagramPage {
    Q_OBJECT

public:
    /// A fix's spot has its number as position.
    static constexpr int fixPart = 1;

    FaultPage();
    /// For the next subject, of which only the workspace and step count.
    void setFault(ShapeFault fault) { fault_ = std::move(fault); }

Q_SIGNALS:
    void fixChosen(const QString& code);

protected:
    void begin() override;
    void redraw() override;
    void activate(const Spot& spot) override;

private:
    struct Fix {
        QString label;
        QString code;
        QString outcome;
    };

    Scene drawShapes() const;
    Scene drawFix(Index number) const;
    QString rule() const;

    ShapeFault fault_{};
    std::vector<Fix> fixes_;
};

} // namespace tensorscope
