#include "widgets/common/labels.h"

#include "engine/values/table.h"
#include "widgets/common/theme.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QRegularExpression>
#include <QStyle>

#include <algorithm>
#include <cmath>

namespace tensorscope {

QString capitalized(QString text) {
    return text.replace(0, 1, text.left(1).toUpper());
}

QString withoutMnemonic(QString text) {
    return text.replace(QRegularExpression("\\(&.\\)|&(.)"), "\\1");
}

QString numberWithin(double value, double span, int fewest) {
    const double needed = span > 0 && value != 0 ? std::log10(std::abs(value) / span) + 3 : 0;
    return QString::number(value, 'g', static_cast<int>(std::clamp<double>(needed, fewest, 17)));
}

bool movesInList(const QEvent& event) {
    const int key = event.type() == QEvent::KeyPress ? static_cast<const QKeyEvent&>(event).key() : 0;
    return key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp || key == Qt::Key_PageDown;
}

QString toolTipOf(const QString& plainText) {
    constexpr qsizetype longest = 1000;
    return "<p style='white-space:pre-wrap'>" + plainText.left(longest).toHtmlEscaped() + "</p>";
}

void setRole(QLabel& label, LabelRole role) {
    constexpr std::array names{"plain", "title", "muted", "error"};
    label.setProperty("role", names[static_cast<std::size_t>(role)]);
    if (label.testAttribute(Qt::WA_WState_Polished)) // the style sheet has been applied, with the old role
        label.style()->polish(&label);
}

QLabel* makeLabel(const QString& text, LabelRole role) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    setRole(*label, role);
    if (role == LabelRole::Muted || role == LabelRole::Error) {
        label->setWordWrap(true);
        label->setMinimumWidth(1); // or a long path would widen the window
    }
    return label;
}

PanelLayout::PanelLayout(QFrame* frame, const QString& titleText) : body(new QVBoxLayout(frame)) {
    frame->setProperty("panel", true);
    body->setContentsMargins(12, 10, 12, 10);
    body->setSpacing(8);
    if (titleText.isEmpty())
        return;
    heading = new QHBoxLayout;
    title = makeLabel(titleText, LabelRole::Title);
    title->setMinimumWidth(1);
    heading->addWidget(title, 1);
    body->addLayout(heading);
}

QBoxLayout* bottomRow(QWidget* text, QWidget* buttons) {
    auto* row = new QHBoxLayout;
    row->addWidget(text, 1);
    row->addWidget(buttons);
    return row;
}

QString axisName(const AxisLabels& axes, Index axis) {
    return axes[axis].name.empty() ? QObject::tr("axis %1").arg(axis) : qt(axes[axis].name);
}

QString coloredTuple(const Shape& numbers, const AxisLabels& axes) {
    QStringList parts;
    for (Index axis = 0; axis < std::ssize(numbers); ++axis)
        parts << QString("<b style='color:%1'>%2</b>")
                     .arg(theme().axis(axes[axis].color).name())
                     .arg(numbers[axis]);
    return "(" + parts.join(", ") + (numbers.size() == 1 ? ",)" : ")");
}

QString contentsOf(const Value& tensor) {
    if (const Sparse* sparse = tensor.sparse())
        return QObject::tr("%1 · %2 stored").arg(qt(toText(sparse->dtype()))).arg(sparse->values.size());
    return qt(toText(tensor.dtype()) + " · " +
              bytesText(static_cast<double>(tensor.as<Tensor>()->view().byteCount())));
}

QString summaryOf(const Value& value) {
    if (value.isTensor())
        return qt(toText(value.shape())) + " · " + contentsOf(value);
    if (value.table() != nullptr)
        return qt(toText(value.shape()) + " · " + value.table()->dtype());
    if (value.items() == nullptr || !value.as<Sequence>()->holdsTensors)
        return qt(value.typeName());
    return QObject::tr("%1 of %2 tensors").arg(qt(value.typeName())).arg(value.items()->size());
}

} // namespace tensorscope
