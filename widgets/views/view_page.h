#pragma once

#include "engine/explain/history.h"
#include "widgets/common/workspace.h"
#include "widgets/drawing/figure.h"

#include <QWidget>

namespace tensorscope {

/// The tensor that the views show, and where it stands.
struct Subject {
    QString name;
    Value value;
    /// Null for a tensor that is in no workbook, such as a preview.
    WorkspacePtr workspace = {};
    std::size_t step = 0;
    bool isEditable = false;

    /// Of this tensor, or of another as it stands at some step.
    AxisLabels axes() const { return axesOf(value, step); }
    AxisLabels axesOf(const Value& tensor, std::size_t atStep) const;
    /// Needs a workspace.
    History history() const { return {workspace->workbook, workspace->results}; }
    std::optional<Producer> producer() const;
};

/// The coordinates of the chosen cell of the subject, which all views share.
using Selection = std::optional<Shape>;

/// One way of looking at a tensor.
class ViewPage : public QWidget {
    Q_OBJECT

public:
    virtual void present(const Subject& subject, const Selection& selection) = 0;
    /// Stops computing while it is out of sight.
    virtual void stop() = 0;
    /// What it shows now. Throws if that is nothing yet, or an error.
    virtual Figure figure() const = 0;
    /// The word after the view's name in a `#: view` line. It takes effect with the next subject.
    virtual QString mode() const { return {}; }
    virtual void setMode(const QString&) {}
    /// For presenting.
    virtual void setEnlarged(bool) {}

Q_SIGNALS:
    void selected(const Selection& selection);
    void cellEdited(const Shape& coordinates, const QString& text);
};

} // namespace tensorscope
