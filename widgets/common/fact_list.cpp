#include "widgets/common/fact_list.h"

#include "widgets/common/labels.h"
#include "widgets/common/theme.h"

#include <QFormLayout>
#include <QLabel>
#include <QRegularExpression>

namespace tensorscope {
namespace {

QLabel* valueLabel(const QString& name, const QString& text, Qt::TextFormat format) {
    QLabel* value = makeLabel(text);
    value->setObjectName(name);
    value->setAccessibleName(name);
    value->setTextFormat(format);
    value->setFont(monoFont(0.95));
    value->setWordWrap(true);
    value->setMinimumWidth(1);
    value->setTextInteractionFlags(Qt::TextSelectableByMouse);
    return value;
}

} // namespace

FactList::FactList() : rows_(new QFormLayout) {
    auto* content = new QWidget;
    content->setObjectName("content");
    content->setLayout(rows_);
    rows_->setContentsMargins(0, 0, 0, 0);
    rows_->setHorizontalSpacing(16);
    setWidget(content);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::NoFocus);
}

void FactList::clear() {
    while (rows_->rowCount() > 0)
        rows_->removeRow(0);
}

QLabel* FactList::add(const QString& name, const QString& text, Qt::TextFormat format) {
    QLabel* label = makeLabel(name, LabelRole::Muted);
    label->setWordWrap(false);
    label->setMinimumWidth(0);
    QLabel* value = valueLabel(name, text, format);
    rows_->addRow(label, value);
    return value;
}

void FactList::add(QWidget* widget) {
    rows_->addRow(widget);
}

void FactList::addStacked(const QString& name, const QString& text) {
    // A label breaks only between words, so long ones get invisible places to break at.
    const auto breakable = [](QString whole) {
        return whole.replace(QRegularExpression("(\\S{24})(?=\\S)"), "\\1\u200b").toHtmlEscaped();
    };
    QLabel* label =
        valueLabel(name,
                   QString("<p style='white-space:pre-wrap'><span style='color:%1'>%2</span>  %3</p>")
                       .arg(theme().muted.name(), breakable(name), breakable(text)),
                   Qt::RichText);
    rows_->addRow(label);
}

} // namespace tensorscope
