#pragma once

#include <QScrollArea>

class QFormLayout;
class QLabel;

namespace tensorscope {

/// Names beside values that can be selected. A value's label has the name as its object name.
class FactList : public QScrollArea {
public:
    FactList();

    void clear();
    QLabel* add(const QString& name, const QString& text, Qt::TextFormat format = Qt::PlainText);
    /// Across both columns.
    void add(QWidget* widget);
    /// For names and texts of any length: one above the other, broken anywhere.
    void addStacked(const QString& name, const QString& text);

private:
    QFormLayout* rows_;
};

} // namespace tensorscope
