#include "widgets/steps/code_edit.h"

#include "widgets/common/labels.h"
#include "widgets/common/theme.h"

#include <QAbstractItemView>
#include <QAbstractTextDocumentLayout>
#include <QCompleter>
#include <QStringListModel>
#include <QTextBlock>

namespace tensorscope {

CodeEdit::CodeEdit()
    : candidates_(new QStringListModel(this)), completer_(new QCompleter(candidates_, this)) {
    setFont(monoFont(0.95));
    setTabChangesFocus(true);
    setWordWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    completer_->setWidget(this);
    completer_->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    completer_->popup()->setFont(font());
    completer_->popup()->setStyleSheet("QListView { border: 1px solid palette(mid); }");
    connect(completer_, qOverload<const QString&>(&QCompleter::activated), this, &CodeEdit::insertCompletion);
    connect(this, &QPlainTextEdit::textChanged, this, &CodeEdit::fitHeight);
    fitHeight();
}

void CodeEdit::fitHeight() {
    constexpr int mostLines = 8;
    int lines = 0;
    for (QTextBlock block = document()->begin(); block.isValid() && lines < mostLines; block = block.next()) {
        document()->documentLayout()->blockBoundingRect(block); // wraps it
        lines = std::min(lines + std::max(block.lineCount(), 1), mostLines);
    }
    setVerticalScrollBarPolicy(lines < mostLines ? Qt::ScrollBarAlwaysOff : Qt::ScrollBarAsNeeded);
    setFixedHeight(lines * (fontMetrics().lineSpacing() + 1) + 14);
}

void CodeEdit::resizeEvent(QResizeEvent* event) {
    QPlainTextEdit::resizeEvent(event);
    QMetaObject::invokeMethod(this, &CodeEdit::fitHeight,
                              Qt::QueuedConnection); // not in the middle of a layout
}

void CodeEdit::markError(const std::optional<Span>& span) {
    QList<QTextEdit::ExtraSelection> marks;
    if (const std::string code = toPlainText().toStdString();
        span && span->end <= code.size() && !code.empty()) {
        const auto position = [&](std::size_t bytes) {
            return static_cast<int>(qt(std::string_view(code).substr(0, bytes)).size());
        };
        QTextEdit::ExtraSelection mark{textCursor(), {}};
        mark.cursor.setPosition(std::min(position(span->begin), position(code.size()) - 1));
        mark.cursor.setPosition(position(span->end), QTextCursor::KeepAnchor);
        mark.format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
        mark.format.setUnderlineColor(theme().error);
        marks << mark;
    }
    setExtraSelections(marks);
}

void CodeEdit::keyPressEvent(QKeyEvent* event) {
    QAbstractItemView* popup = completer_->popup();
    const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (popup->isVisible() && (event->key() == Qt::Key_Tab || (enter && popup->currentIndex().isValid()))) {
        insertCompletion((popup->currentIndex().isValid() ? popup->currentIndex() : candidates_->index(0))
                             .data()
                             .toString());
    } else if (popup->isVisible() && event->key() == Qt::Key_Escape) {
        popup->hide();
    } else if (enter && event->modifiers().testFlag(Qt::ShiftModifier)) {
        insertPlainText("\n");
    } else if (enter) {
        popup->hide();
        emit submitted();
    } else {
        QPlainTextEdit::keyPressEvent(event);
        if (scope_ && !event->text().isEmpty() && (event->text().front().isPrint() || popup->isVisible()))
            offerCompletions();
        else if (event->key() != Qt::Key_Shift)
            popup->hide();
    }
}

bool CodeEdit::event(QEvent* event) {
    const auto* key = dynamic_cast<QKeyEvent*>(event);
    // With nothing typed here, Undo belongs to the workbook.
    if (event->type() == QEvent::ShortcutOverride &&
        (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo)) &&
        !document()->isUndoAvailable() && !document()->isRedoAvailable())
        return false;
    return QPlainTextEdit::event(event);
}

bool CodeEdit::focusNextPrevChild(bool next) {
    return !completer_->popup()->isVisible() && QPlainTextEdit::focusNextPrevChild(next);
}

void CodeEdit::focusOutEvent(QFocusEvent* event) {
    QPlainTextEdit::focusOutEvent(event);
    if (event->reason() != Qt::PopupFocusReason && event->reason() != Qt::ActiveWindowFocusReason)
        emit focusLost();
}

void CodeEdit::offerCompletions() {
    const std::string before = textCursor().block().text().left(textCursor().positionInBlock()).toStdString();
    const Completion completion = complete(before, scope_());
    const QString typed = qt(std::string_view(before).substr(before.size() - completion.typed));
    QStringList names;
    for (const std::string& name : completion.candidates)
        names << qt(name);
    if (names.isEmpty() || names == QStringList{typed}) {
        completer_->popup()->hide();
        return;
    }
    typed_ = typed.size();
    candidates_->setStringList(names);
    QRect place = cursorRect();
    place.setWidth(completer_->popup()->sizeHintForColumn(0) + 40);
    completer_->complete(place);
    completer_->popup()->setCurrentIndex({}); // so that Enter submits what was typed
}

void CodeEdit::insertCompletion(const QString& name) {
    completer_->popup()->hide();
    QTextCursor cursor = textCursor();
    cursor.movePosition(QTextCursor::Left, QTextCursor::KeepAnchor, static_cast<int>(typed_));
    cursor.insertText(name);
    setTextCursor(cursor);
}

} // namespace tensorscope
