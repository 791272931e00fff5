#include "widgets/steps/step_card.h"

#include "engine/workbook/call_form.h"
#include "widgets/common/labels.h"
#include "widgets/common/theme.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QPainter>
#include <QTextLayout>

#include <algorithm>

namespace tensorscope {
namespace {

constexpr int padding = 9;
constexpr int spacing = 3;

QString originOf(const Workspace& workspace, std::size_t step, const NamedValue& output) {
    const Tensor* tensor = output.value.as<Tensor>();
    if (tensor == nullptr)
        return qt(shortName(output.value.sparse()->format));
    const Statement& statement = workspace.workbook.steps[step].statements().back();
    if ((statement.kind == Statement::Kind::Augmented && tensor->rules().memory.updatesInPlace) ||
        (!statement.targets.empty() && statement.targets.front().kind == Syntax::Subscript))
        return QObject::tr("in place");
    if (const auto owner = workspace.owners.find(tensor->storageId());
        owner != workspace.owners.end() && owner->second.step < step)
        return QObject::tr("view of %1").arg(qt(owner->second.names.front()));
    const CallRecord* call = outermostCall(workspace.workbook.steps[step], workspace.results[step]);
    if (call == nullptr || call->arguments.empty())
        return QObject::tr("new");

    const Tensor* input = call->arguments.front().as<Tensor>();
    if (input != nullptr && input->storageId() == tensor->storageId())
        return QObject::tr("view");
    if (input != nullptr && call->op().traits.hasAnyOf({Trait::MovesElements, Trait::FromData}))
        return QObject::tr("copy");
    return call->op().is(Trait::Loads) ? QObject::tr("file") : QObject::tr("new");
}

QFont smallFont() {
    QFont font = QApplication::font();
    font.setPointSizeF(font.pointSizeF() * 0.9);
    return font;
}

/// Draws wrapped text, cut after `mostLines`, and gives its height. Without a painter it only measures.
int paragraph(QPainter* painter, const QRect& area, QString text, const QFont& font, const QColor& color,
              int mostLines) {
    constexpr qsizetype longest = 2000;
    if (text.isEmpty())
        return 0;
    const QFontMetrics metrics(font);
    if (!text.contains('\n') && text.size() * metrics.maxWidth() < area.width() && painter == nullptr)
        return metrics.lineSpacing() + spacing;
    text = text.left(longest).replace('\n', QChar::LineSeparator);
    QTextLayout layout(text, font);
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(option);
    layout.beginLayout();
    int lines = 0;
    for (QTextLine line; lines < mostLines && (line = layout.createLine()).isValid(); ++lines) {
        line.setLineWidth(area.width());
        if (painter == nullptr)
            continue;
        QString shown = text.mid(line.textStart(), line.textLength()).remove(QChar::LineSeparator);
        if (lines + 1 == mostLines && line.textStart() + line.textLength() < text.size())
            shown = metrics.elidedText(shown + "…", Qt::ElideRight, area.width());
        painter->setFont(font);
        painter->setPen(color);
        painter->drawText(area.left(), area.top() + lines * metrics.lineSpacing() + metrics.ascent(), shown);
    }
    layout.endLayout();
    return lines * metrics.lineSpacing() + spacing;
}

/// Shape, contents and origin; the shape takes a line of its own if it is long.
int facts(QPainter* painter, QRect area, const StepCard& card) {
    const QFontMetrics mono(monoFont(0.9));
    const QFontMetrics small(smallFont());
    const int shapeWidth = card.shape ? mono.horizontalAdvance(qt(toText(*card.shape)) + " ") + 2 : 0;
    const QString origin = small.elidedText(card.origin, Qt::ElideRight, area.width() / 2);
    const int originWidth = small.horizontalAdvance(origin + " ");
    const bool twoLines =
        card.shape && shapeWidth + small.horizontalAdvance(card.contents) + originWidth > area.width();
    const int lineHeight = small.lineSpacing() + spacing;
    if (painter == nullptr || card.contents.isEmpty())
        return card.contents.isEmpty() ? 0 : (twoLines ? 2 : 1) * lineHeight;

    int x = area.left();
    const auto piece = [&](const QString& text, const QColor& color) {
        painter->setPen(color);
        if (x < area.right() - mono.averageCharWidth())
            painter->drawText(x, area.top() + small.ascent(),
                              mono.elidedText(text, Qt::ElideRight, area.right() - x));
        x += mono.horizontalAdvance(text);
    };
    painter->setFont(monoFont(0.9));
    for (Index axis = 0; card.shape && axis < std::ssize(*card.shape); ++axis) {
        piece(axis == 0 ? "(" : ", ", theme().muted);
        piece(QString::number((*card.shape)[axis]), theme().axis(card.axes[axis].color));
    }
    if (card.shape)
        piece(card.shape->empty() ? "()" : card.shape->size() == 1 ? ",)" : ")", theme().muted);
    area.adjust(twoLines ? 0 : shapeWidth, twoLines ? lineHeight : 0, 0, 0);
    painter->setFont(smallFont());
    painter->setPen(theme().muted);
    painter->drawText(area, Qt::AlignLeft,
                      small.elidedText(card.contents, Qt::ElideRight, area.width() - originWidth + 2));
    painter->drawText(area, Qt::AlignRight, origin);
    return (twoLines ? 2 : 1) * lineHeight;
}

int layOut(QPainter* painter, const QRect& outer, const StepCard& card) {
    QRect area = outer.adjusted(padding, padding - 1, -padding, 0);
    const auto advance = [&](int height) { area.setTop(area.top() + height); };
    advance(paragraph(painter, area, card.note, smallFont(), theme().muted, 4));
    advance(paragraph(painter, area, card.code, monoFont(0.95), theme().text, 3));
    advance(facts(painter, area, card));
    advance(paragraph(painter, area, card.message, card.failed ? smallFont() : monoFont(0.9),
                      card.failed ? theme().error : theme().muted, 5));
    return area.top() - outer.top() + padding;
}

} // namespace

StepCard StepCard::forStep(const Workspace& workspace, std::size_t number) {
    constexpr std::size_t longestShown = 2000;
    const Step& step = workspace.workbook.steps[number];
    const StepResult& result = workspace.results[number];
    // A lesson shows the selected step's note above the view instead.
    StepCard card{workspace.isLesson() ? QString() : qt(step.note()),
                  qt(std::string_view(step.code()).substr(0, longestShown))};
    if (const std::optional<Error>& error = result.error) {
        card.failed = true;
        card.message = qt(error->what());
        if (const Position place = positionIn(step.code(), error->span().value_or(Span{}).begin);
            step.parsed() == nullptr)
            card.message =
                QObject::tr("Line %1, column %2: %3").arg(place.line).arg(place.column).arg(card.message);
    } else if (result.isPending) {
        card.contents = workspace.wasCancelled ? QObject::tr("cancelled") : QObject::tr("computing…");
    } else if (!result.outputs.empty() && result.outputs.back().value.isTensor()) {
        card.shape = result.outputs.back().value.shape();
        card.axes = workspace.axes.labelsOf(result.outputs.back().value, number);
        card.contents = contentsOf(result.outputs.back().value);
        card.origin = originOf(workspace, number, result.outputs.back());
    } else if (!result.outputs.empty()) {
        card.contents = summaryOf(result.outputs.back().value);
    } else if (std::ranges::any_of(result.effects, &Effect::waitsToBeAsked)) {
        card.contents = QObject::tr("runs when you choose Run step");
    }
    return card;
}

StepCardDelegate::StepCardDelegate(Source source, QAbstractItemView* view)
    : QStyledItemDelegate(view), source_(std::move(source)), view_(view) {}

void StepCardDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                             const QModelIndex& index) const {
    const StepCard card = source_(index.row());
    const bool selected = option.state.testFlag(QStyle::State_Selected);
    const QColor outline = card.failed ? theme().error : selected ? theme().accent : theme().border;
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(QPen(outline, selected ? 1.5 : 1));
    painter->setBrush(card.failed ? theme().errorFill : selected ? theme().selection : theme().panel);
    painter->drawRoundedRect(QRectF(option.rect).adjusted(1.5, 1.5, -1.5, -4.5), 5, 5);
    layOut(painter, option.rect, card);
    painter->restore();
}

QSize StepCardDelegate::sizeHint(const QStyleOptionViewItem&, const QModelIndex& index) const {
    const int width = view_->viewport()->width();
    return {width, layOut(nullptr, QRect(0, 0, width, 1000), source_(index.row()))};
}

} // namespace tensorscope
