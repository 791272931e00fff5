#pragma once

// Text on screen. Qt would guess at markup in users' text; these never do.

#include "engine/explain/axis_label.h"
#include "engine/values/value.h"

#include <QString>

class QBoxLayout;
class QEvent;
class QFrame;
class QLabel;
class QWidget;

namespace tensorscope {

inline QString qt(std::string_view text) {
    return QString::fromUtf8(QByteArrayView(text));
}
QString capitalized(QString text);
QString toolTipOf(const QString& plainText);

/// A menu entry's text as it reads.
QString withoutMnemonic(QString text);
/// With just enough digits to tell apart numbers that are a tenth of `span` apart, and at least `fewest`.
QString numberWithin(double value, double span, int fewest);
/// Whether it is a key that a search field passes on to its list.
bool movesInList(const QEvent& event);

enum class LabelRole : std::uint8_t { Plain, Title, Muted, Error };

void setRole(QLabel& label, LabelRole role);
/// Muted and error labels wrap.
QLabel* makeLabel(const QString& text = {}, LabelRole role = LabelRole::Plain);

/// A card with a vertical layout, headed by a row that starts with the title if there is one.
struct PanelLayout {
    explicit PanelLayout(QFrame* frame, const QString& title = {});

    QBoxLayout* body;
    QBoxLayout* heading = nullptr;
    QLabel* title = nullptr;
};

/// The foot of a dialog: some text, and the buttons at its right.
QBoxLayout* bottomRow(QWidget* text, QWidget* buttons);

/// A tuple as rich text, each number in its axis's colour.
QString coloredTuple(const Shape& numbers, const AxisLabels& axes);
/// Its name, or else "axis 1".
QString axisName(const AxisLabels& axes, Index axis);

/// "(3, 4) · int64 · 96 B"; for other values, their type.
QString summaryOf(const Value& value);
/// "int64 · 96 B", or "float32 · 5 stored".
QString contentsOf(const Value& tensor);

} // namespace tensorscope
