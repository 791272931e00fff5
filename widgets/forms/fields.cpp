#include "widgets/forms/fields.h"

#include "widgets/common/labels.h"
#include "widgets/common/theme.h"

#include <QCheckBox>
#include <QComboBox>
#include <QCoreApplication>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMetaProperty>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QStyle>

#include <algorithm>
#include <stdexcept>

namespace tensorscope {
namespace {

/// Other names are Python's keywords, which the code shows too, and stay as they are.
QString labelOf(const QString& name) {
    static constexpr std::array translatable{
        QT_TRANSLATE_NOOP("fields", "name"),           QT_TRANSLATE_NOOP("fields", "library"),
        QT_TRANSLATE_NOOP("fields", "file"),           QT_TRANSLATE_NOOP("fields", "if it exists"),
        QT_TRANSLATE_NOOP("fields", "with the steps"), QT_TRANSLATE_NOOP("fields", "format"),
        QT_TRANSLATE_NOOP("fields", "steps"),          QT_TRANSLATE_NOOP("fields", "random"),
        QT_TRANSLATE_NOOP("fields", "data"),           QT_TRANSLATE_NOOP("fields", "dataset"),
        QT_TRANSLATE_NOOP("fields", "initializer"),    QT_TRANSLATE_NOOP("fields", "seed"),
        QT_TRANSLATE_NOOP("fields", "like"),           QT_TRANSLATE_NOOP("fields", "by name"),
        QT_TRANSLATE_NOOP("fields", "axis names")};
    const auto isIt = [&](const char* each) { return name == each; };
    return std::ranges::any_of(translatable, isIt) ? QCoreApplication::translate("fields", name.toUtf8())
                                                   : name;
}

void setInvalid(QWidget* editor, bool invalid) {
    if (editor->property("invalid").toBool() != invalid) {
        editor->setProperty("invalid", invalid);
        editor->style()->polish(editor);
    }
}

} // namespace

QStringList dtypeChoices() {
    QStringList names;
    for (const DType dtype : allDTypes())
        names << qt(toText(dtype));
    return names;
}

Fields::Fields() : grid_(new QGridLayout(this)) {
    grid_->setContentsMargins(0, 0, 0, 0);
    grid_->setColumnMinimumWidth(0, fontMetrics().horizontalAdvance("axis names") + 1);
    grid_->setColumnStretch(1, 1);
}

void Fields::add(const QString& name, QWidget* editor, QWidget* row) {
    const Field& added =
        fields_.emplace_back(Field{name, makeLabel(labelOf(name), LabelRole::Muted),
                                   row != nullptr ? row : editor, editor, makeLabel({}, LabelRole::Error)});
    added.label->setWordWrap(false);
    added.label->setMinimumSize(0, fontMetrics().height() + 12);
    added.error->setObjectName(name + "Error");
    editor->setObjectName(name);
    editor->setAccessibleName(added.label->text());
    const int line = 2 * (static_cast<int>(fields_.size()) - 1);
    grid_->addWidget(added.label, line, 0, Qt::AlignTop);
    grid_->addWidget(added.row, line, 1);
    grid_->addWidget(added.error, line + 1, 1);
    added.error->hide();
}

void Fields::noteChange(const QString& name, bool isFinal) {
    modified_ = !isFinal;
    emit changed(name);
    if (isFinal)
        emit committed();
}

void Fields::watch(const QString& name, QLineEdit* line) {
    line->setFont(monoFont(0.95));
    connect(line, &QLineEdit::textEdited, this, [this, name] { noteChange(name, false); });
    connect(line, &QLineEdit::editingFinished, this, [this] {
        if (std::exchange(modified_, false))
            emit committed();
    });
}

QLineEdit* Fields::addText(const QString& name, const QString& text, const QString& placeholder) {
    auto* line = new QLineEdit;
    line->setMaxLength(std::numeric_limits<int>::max());
    line->setText(text);
    line->setPlaceholderText(placeholder);
    watch(name, line);
    add(name, line);
    return line;
}

QPlainTextEdit* Fields::addLines(const QString& name, const QString& text) {
    auto* lines = new QPlainTextEdit(text);
    lines->setFont(monoFont(0.95));
    lines->setTabChangesFocus(true);
    connect(lines, &QPlainTextEdit::textChanged, this, [this, name] { noteChange(name, false); });
    add(name, lines);
    return lines;
}

QComboBox* Fields::addChoice(const QString& name, const QStringList& choices, bool editable) {
    QComboBox* box = makeChoice(name, choices, editable);
    add(name, box);
    return box;
}

QComboBox* Fields::makeChoice(const QString& name, const QStringList& choices, bool editable) {
    auto* box = new QComboBox;
    box->addItems(choices);
    box->setMaxVisibleItems(20);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setFont(monoFont(0.95));
    box->setEditable(editable);
    box->setFocusPolicy(Qt::StrongFocus);
    box->installEventFilter(this);
    if (editable) {
        box->setInsertPolicy(QComboBox::NoInsert);
        box->setCompleter(nullptr);
        box->lineEdit()->setMaxLength(std::numeric_limits<int>::max());
        watch(name, box->lineEdit());
    }
    connect(box, &QComboBox::activated, this, [this, name] { noteChange(name, true); });
    return box;
}

void Fields::addFlag(const QString& name) {
    auto* box = new QCheckBox;
    connect(box, &QCheckBox::clicked, this, [this, name] { noteChange(name, true); });
    add(name, box);
}

void Fields::addPath(const QString& name, const std::function<QString()>& choose) {
    auto* line = new QLineEdit;
    watch(name, line);
    add(name, line, withBrowseButton(name, line, choose));
}

void Fields::addChoiceOrPath(const QString& name, const QStringList& choices,
                             const std::function<QString()>& choose) {
    QComboBox* box = makeChoice(name, choices, true);
    add(name, box, withBrowseButton(name, box, choose));
}

QWidget* Fields::withBrowseButton(const QString& name, QWidget* editor,
                                  const std::function<QString()>& choose) {
    auto* browse = new QPushButton(tr("Browse…"));
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(editor, 1);
    layout->addWidget(browse);
    browse->setAutoDefault(false);
    connect(browse, &QPushButton::clicked, this, [=, this] {
        if (const QString path = choose(); !path.isEmpty()) {
            setText(name, path);
            noteChange(name, true);
        }
    });
    return row;
}

void Fields::removeAll() {
    modified_ = false;
    for (const Field& each : std::exchange(fields_, {})) {
        for (QWidget* part : std::initializer_list<QWidget*>{each.label, each.row, each.error}) {
            part->setParent(nullptr);
            part->deleteLater(); // it may be the sender
        }
    }
}

const Fields::Field& Fields::field(const QString& name) const {
    const auto found = std::ranges::find(fields_, name, &Field::name);
    if (found == fields_.end())
        throw std::logic_error("there is no field " + name.toStdString());
    return *found;
}

QString Fields::text(const QString& name) const {
    const QWidget* editor = field(name).editor;
    if (const auto* flag = qobject_cast<const QCheckBox*>(editor))
        return flag->isChecked() ? "True" : "False";
    return editor->metaObject()->userProperty().read(editor).toString();
}

void Fields::setText(const QString& name, const QString& text) {
    if (this->text(name) == text)
        return;
    QWidget* editor = field(name).editor;
    const QSignalBlocker silent(editor);
    editor->metaObject()->userProperty().write(
        editor, qobject_cast<QCheckBox*>(editor) != nullptr ? QVariant(text == "True") : QVariant(text));
    if (auto* line = qobject_cast<QLineEdit*>(editor) != nullptr ? qobject_cast<QLineEdit*>(editor)
                                                                 : editor->findChild<QLineEdit*>())
        line->setCursorPosition(0);
}

int Fields::choiceIndex(const QString& name) const {
    return qobject_cast<QComboBox*>(field(name).editor)->currentIndex();
}

bool Fields::eventFilter(QObject*, QEvent* event) {
    // Scrolling a form must not change the lists that pass under the pointer.
    if (event->type() == QEvent::Wheel)
        event->ignore();
    return event->type() == QEvent::Wheel;
}

void Fields::setLabel(const QString& name, const QString& label) {
    field(name).label->setText(label);
    field(name).editor->setAccessibleName(label);
}

void Fields::setFieldVisible(const QString& name, bool visible) {
    field(name).label->setVisible(visible);
    field(name).row->setVisible(visible);
}

void Fields::focusField(const QString& name) {
    field(name).editor->setFocus(Qt::TabFocusReason); // which also selects the text
}

QWidget* Fields::tabAfter(QWidget* previous) const {
    for (const Field& each : fields_)
        setTabOrder(std::exchange(previous, each.editor), each.editor);
    return previous;
}

bool Fields::showError(const QString& message, bool onlyIfNamed) {
    clearError();
    const Field* named = nullptr;
    qsizetype earliest = message.size();
    for (const Field& each : fields_) {
        // A name as short as "a" counts only as a prefix.
        const QString pattern =
            "\\b" + QRegularExpression::escape(each.name) + (each.name.size() > 2 ? "\\b" : ": ");
        const qsizetype at = message.indexOf(QRegularExpression(pattern));
        if (at >= 0 && at < earliest && !each.row->isHidden()) {
            earliest = at;
            named = &each;
        }
    }
    if (fields_.empty() || (named == nullptr && onlyIfNamed))
        return false;
    const Field& blamed = named != nullptr ? *named : fields_.front();
    const QString prefix = blamed.name + ": ";
    blamed.error->setText(message.mid(earliest).startsWith(prefix)
                              ? capitalized(message.mid(earliest + prefix.size()))
                              : message);
    blamed.error->show();
    setInvalid(blamed.editor, true);
    return true;
}

void Fields::clearError() {
    for (const Field& each : fields_) {
        each.error->hide();
        setInvalid(each.editor, false);
    }
}

} // namespace tensorscope
