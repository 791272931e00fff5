#pragma once

#include "engine/workbook/names.h"

#include <QPlainTextEdit>

class QCompleter;
class QStringListModel;

namespace tensorscope {

/// An editor for workbook code, with completion. It grows with its text. Enter submits;
/// Shift+Enter starts a new line.
class CodeEdit : public QPlainTextEdit {
    Q_OBJECT

public:
    CodeEdit();

    /// Gives the names that completion offers, when it needs them. Without one, nothing is completed.
    void setScopeSource(std::function<std::vector<NamedValue>()> source) { scope_ = std::move(source); }
    /// Underlines the fault; nothing clears the mark.
    void markError(const std::optional<Span>& span);

Q_SIGNALS:
    void submitted();
    void focusLost();

protected:
    bool event(QEvent* event) override;
    bool focusNextPrevChild(bool next) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void offerCompletions();
    void insertCompletion(const QString& name);
    void fitHeight();

    std::function<std::vector<NamedValue>()> scope_;
    QStringListModel* candidates_;
    QCompleter* completer_;
    qsizetype typed_ = 0;
};

} // namespace tensorscope
