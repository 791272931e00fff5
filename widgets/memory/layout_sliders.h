#pragma once

#include "engine/eval/node.h"
#include "engine/explain/axis_label.h"

#include <QWidget>

class QGridLayout;

namespace tensorscope {

/// Sliders for an offset, a shape and strides.
class LayoutSliders : public QWidget {
    Q_OBJECT

public:
    LayoutSliders();

    /// Whether sliders can hold it.
    static bool suits(const View& view);
    void start(const View& view, const AxisLabels& axes);
    const Layout& trial() const { return trial_; }

Q_SIGNALS:
    void changed();

private:
    void addSlider(int row, int column, const QString& name, const QColor& color, Index& value, Index lowest,
                   Index highest, Index unit);

    Layout trial_;
    QGridLayout* grid_;
};

} // namespace tensorscope
