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
    /// Python that gives it at the end of the workbook; empty if there is none.
    QString code = {};
    /// For a tensor that is in no workbook.
    AxisLabels labels = {};

    /// Of this tensor, or of another as it stands at some step.
    AxisLabels axes() const { return labels.empty() ? axesOf(value, step) : labels; }
    AxisLabels axesOf(const Value& tensor, std::size_t atStep) const;
    /// Needs a workspace.
    History history() const { return {workspace->workbook, workspace->results}; }
    std::optional<Producer> producer() const;
};

/// The coordinates of the chosen cell of the subject, which all views share.
using Selection = std::optional<Shape>;

/// The cell in "2, 1", if that is a list of integers.
Selection parseCell(const QString& text);
/// With negative indices counted from the end; nothing if it is no cell of that shape.
Selection resolvedCell(Selection cell, const Shape& shape);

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
