#pragma once

#include <QLineEdit>

namespace tensorscope {

/// A field over one cell. Enter or leaving it applies what was typed; Escape drops it.
class CellEditor : public QLineEdit {
    Q_OBJECT

public:
    explicit CellEditor(QWidget* viewport);

    /// Starts from `typed`, or else from the cell's value.
    void open(QRect cell, const QString& value, const QString& typed);
    void commit();

    /// The text that a key starts a number with: empty for F2 and Enter, nothing for other keys.
    static std::optional<QString> openingText(const QKeyEvent& event);

Q_SIGNALS:
    void committed(const QString& text);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
};

} // namespace tensorscope
