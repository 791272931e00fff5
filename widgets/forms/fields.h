#pragma once

#include <QWidget>

#include <functional>

class QComboBox;
class QGridLayout;
class QLabel;
class QLineEdit;
class QPlainTextEdit;

namespace tensorscope {

/// Labelled fields that all hold text, with a place for an error under each. A field's name is
/// its label and its object name.
class Fields : public QWidget {
    Q_OBJECT

public:
    Fields();

    QLineEdit* addText(const QString& name, const QString& text, const QString& placeholder = {});
    QPlainTextEdit* addLines(const QString& name, const QString& text);
    QComboBox* addChoice(const QString& name, const QStringList& choices, bool editable = false);
    /// Its text is "True" or "False".
    void addFlag(const QString& name);
    /// A line with a button that asks `choose` for a path.
    void addPath(const QString& name, const std::function<QString()>& choose);
    void addChoiceOrPath(const QString& name, const QStringList& choices,
                         const std::function<QString()>& choose);
    void removeAll();

    QString text(const QString& name) const;
    int choiceIndex(const QString& name) const;
    /// Emits no signal.
    void setText(const QString& name, const QString& text);
    void setLabel(const QString& name, const QString& label);
    void setFieldVisible(const QString& name, bool visible);
    void focusField(const QString& name);
    /// Puts the fields after `previous` in the tab order, and gives the last of them.
    QWidget* tabAfter(QWidget* previous) const;
    /// Whether something was typed that has not been committed.
    bool isModified() const { return modified_; }

    /// Shows the message under the field that it names first. If it names none, under the first
    /// field, or nowhere if `onlyIfNamed`. Gives whether it was shown.
    bool showError(const QString& message, bool onlyIfNamed = false);
    void clearError();

Q_SIGNALS:
    void changed(const QString& name);
    void committed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Field {
        QString name;
        QLabel* label;
        QWidget* row;
        QWidget* editor;
        QLabel* error;
    };

    void add(const QString& name, QWidget* editor, QWidget* row = nullptr);
    QComboBox* makeChoice(const QString& name, const QStringList& choices, bool editable);
    QWidget* withBrowseButton(const QString& name, QWidget* editor, const std::function<QString()>& choose);
    const Field& field(const QString& name) const;
    void watch(const QString& name, QLineEdit* line);
    void noteChange(const QString& name, bool isFinal);

    QGridLayout* grid_;
    std::vector<Field> fields_;
    bool modified_ = false;
};

/// The names of all dtypes.
QStringList dtypeChoices();

} // namespace tensorscope
