#include "widgets/views/cell_editor.h"

#include "widgets/common/theme.h"
#include "widgets/drawing/cell_painter.h"

#include <QKeyEvent>

namespace tensorscope {

CellEditor::CellEditor(QWidget* viewport) : QLineEdit(viewport) {
    setFont(monoFont());
    hide();
}

void CellEditor::open(QRect cell, const QString& value, const QString& typed) {
    setText(typed.isEmpty() ? value : typed);
    setModified(!typed.isEmpty());
    if (typed.isEmpty())
        selectAll();
    cell.setWidth(cellWidthFor(std::max<qsizetype>(text().size(), 6) + 2));
    cell.moveRight(std::min(cell.right(), parentWidget()->width() - 1));
    setGeometry(cell);
    show();
    setFocus();
}

void CellEditor::commit() {
    const bool changed = isVisible() && isModified();
    setModified(false);
    if (hasFocus())
        parentWidget()->setFocus();
    hide();
    if (changed)
        emit committed(text());
}

std::optional<QString> CellEditor::openingText(const QKeyEvent& event) {
    if (event.key() == Qt::Key_F2 || event.key() == Qt::Key_Enter || event.key() == Qt::Key_Return)
        return QString();
    const bool startsNumber = !event.modifiers().testFlag(Qt::ControlModifier) && event.text().size() == 1 &&
                              QString("0123456789-.").contains(event.text());
    return startsNumber ? std::optional(event.text()) : std::nullopt;
}

void CellEditor::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape)
        setModified(false);
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_Escape)
        commit();
    else
        QLineEdit::keyPressEvent(event);
}

void CellEditor::focusOutEvent(QFocusEvent* event) {
    QLineEdit::focusOutEvent(event);
    commit();
}

} // namespace tensorscope
