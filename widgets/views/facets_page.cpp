#include "widgets/views/facets_page.h"

#include "engine/explain/explanation.h"
#include "engine/explain/formula.h"
#include "engine/tensor/number_text.h"
#include "widgets/common/labels.h"
#include "widgets/drawing/tensor_block.h"
#include "widgets/views/cell_editor.h"

#include <algorithm>

#include <QApplication>
#include <QClipboard>
#include <QKeyEvent>

namespace tensorscope {

FacetsPage::FacetsPage() : DiagramPage(tr("Values")), editor_(new CellEditor(canvas().viewport())) {
    connect(&canvas(), &Canvas::doubleClicked, this, [this] { edit({}); });
    connect(editor_, &CellEditor::committed, this,
            [this](const QString& text) { emit cellEdited(edited_, text); });
}

bool FacetsPage::suits(const Shape& shape) {
    constexpr Index longestSide = 16;
    constexpr Index mostCells = 1024;
    return shape.size() <= 6 &&
           std::ranges::all_of(shape, [](Index n) { return n > 0 && n <= longestSide; }) &&
           elementCount(shape) <= mostCells;
}

void FacetsPage::begin() {
    excerpt_.reset();
    editor_->hide();
    job().start(
        [tensor = subject().value](Context& context) {
            return Excerpt::read(cellsOf(tensor), Window::whole(tensor.shape()), context);
        },
        [this](Excerpt excerpt) {
            excerpt_ = std::move(excerpt);
            redraw();
        });
}

const Scalar* FacetsPage::valueInFocus() const {
    return excerpt_ && focus() ? &excerpt_->values[positionOf(focus().position, excerpt_->window.shape)]
                               : nullptr;
}

void FacetsPage::redraw() {
    if (!excerpt_)
        return;
    const Shape& shape = excerpt_->window.shape;
    const AxisLabels axes = subject().axes();
    const Index lit = focus() ? positionOf(focus().position, shape) : -1;
    const TensorBlock block{
        titleRuns(subject().name, shape, axes), *excerpt_, axes, Spot::subject,
        [lit](Index cell) { return cell == lit ? CellStyle::highlighted() : CellStyle::plain(); }};
    QList<Paragraph> caption;
    if (const Scalar* value = valueInFocus())
        caption.append(
            {{{qt(elementName(subject().name.toStdString(), focus().position) + " = " + toText(*value))}},
             Face::Code});
    draw(block.draw(canvas().room()), caption);
}

void FacetsPage::edit(const QString& typed) {
    if (const Scalar* value = valueInFocus();
        value != nullptr && subject().isEditable && subject().value.is<Tensor>()) {
        edited_ = focus().position;
        editor_->open(canvas().rectOf(focus()), qt(toText(*value)), typed);
    }
}

void FacetsPage::keyPressEvent(QKeyEvent* event) {
    if (const std::optional<QString> typed = CellEditor::openingText(*event))
        edit(*typed);
    else if (event->matches(QKeySequence::Copy) && valueInFocus() != nullptr)
        QApplication::clipboard()->setText(qt(toText(*valueInFocus())));
    else
        DiagramPage::keyPressEvent(event);
}

} // namespace tensorscope
