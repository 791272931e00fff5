#pragma once

#include "widgets/memory/memory_map.h"
#include "widgets/pages/diagram_page.h"

class QCheckBox;

namespace tensorscope {

class LayoutSliders;

/// A dense tensor above its flat storage, beside the others that share it.
class MemoryPage : public DiagramPage {
    Q_OBJECT

public:
    MemoryPage();

    QString mode() const override;
    void setMode(const QString& mode) override;

protected:
    void begin() override;
    void redraw() override;
    Shape shapeOf(int part) const override { return map_.value().shapeOf(part); }

private:
    std::vector<MemoryMap::Sharer> sharers() const;
    void startMap();

    std::optional<MemoryMap> map_;
    QString copyReason_;
    QCheckBox* playground_;
    QCheckBox* bits_;
    LayoutSliders* sliders_;
};

} // namespace tensorscope
