#include "widgets/views/values_grid.h"

#include "engine/support/error.h"
#include "engine/tensor/number_text.h"
#include "widgets/common/labels.h"
#include "widgets/drawing/cell_painter.h"
#include "widgets/views/cell_editor.h"
#include "widgets/views/scroller.h"

#include <QApplication>
#include <QClipboard>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>

namespace tensorscope {
namespace {

QString cellText(const Scalar& value) {
    return qt(shortText(value, kindOf(value.dtype()) == Kind::Complex ? 18 : 9));
}

} // namespace

ValuesGrid::ValuesGrid()
    : rows_(new Scroller(verticalScrollBar())), columns_(new Scroller(horizontalScrollBar())),
      cellSize_(cellSide(), cellSide()), editor_(new CellEditor(viewport())) {
    setFrameShape(NoFrame);
    setAccessibleName(tr("Values"));
    for (const Scroller* scroller : {rows_, columns_}) {
        connect(scroller, &Scroller::moved, this, [this] {
            editor_->commit();
            fetch();
        });
    }
    connect(editor_, &CellEditor::committed, this, [this](const QString& text) {
        emit edited(plane_.coordinates(current_.row, current_.column), text);
    });
    connect(&job_, &Job::failed, this, [this](const QString& message) {
        failure_ = capitalized(message);
        viewport()->update();
    });
}

void ValuesGrid::setPlane(const Plane& plane, const std::optional<Plane::Place>& chosen, bool editable) {
    const bool sameValues = plane_.whole.node && plane_.view().key() == plane.view().key();
    plane_ = plane;
    editable_ = editable;
    if (!sameValues) {
        loaded_ = {};
        editor_->hide();
    }
    if (const Shape extent = plane.view().shape(); extent != extent_) {
        extent_ = extent;
        current_ = {};
        cellSize_ = {cellSide(), cellSide()};
        rows_->setRange(0, 1);
        columns_->setRange(0, 1);
    }
    updateRanges();
    if (chosen) {
        current_ = *chosen;
        rows_->reveal(current_.row);
        columns_->reveal(current_.column);
    }
    describeCurrent();
    fetch();
}

QPoint ValuesGrid::origin() const {
    return {plane_.rowAxis < 0 ? 0 : indexWidthFor(extent_[0]) + 4, fontMetrics().height() + 6};
}

QRect ValuesGrid::cellRect(Index row, Index column) const {
    return {origin() + QPoint(static_cast<int>(column - columns_->first()) * cellSize_.width(),
                              static_cast<int>(row - rows_->first()) * cellSize_.height()),
            cellSize_};
}

std::optional<ValuesGrid::Cell> ValuesGrid::cellAt(QPoint point) const {
    point -= origin();
    const Cell cell{rows_->first() + point.y() / cellSize_.height(),
                    columns_->first() + point.x() / cellSize_.width()};
    return point.x() >= 0 && point.y() >= 0 && cell.row < extent_[0] && cell.column < extent_[1]
               ? std::optional(cell)
               : std::nullopt;
}

std::optional<Scalar> ValuesGrid::valueAt(Index row, Index column) const {
    row -= loadedCorner_.row;
    column -= loadedCorner_.column;
    if (!loaded_.buffer || row < 0 || column < 0 || row >= loaded_.shape[0] || column >= loaded_.shape[1])
        return std::nullopt;
    return loaded_[row * loaded_.shape[1] + column];
}

void ValuesGrid::updateRanges() {
    constexpr Index mostRoomyRows = 12;
    cellSize_.setHeight(extent_[0] > mostRoomyRows ? cellSide() * 2 / 3 : cellSide());
    cellSize_.setWidth(std::max(cellSize_.width(), indexWidthFor(extent_[1])));
    // Measured as if both scroll bars showed, so that their coming and going changes nothing.
    const int bar = verticalScrollBar()->sizeHint().width();
    rows_->setRange(extent_[0], (height() - bar - origin().y()) / cellSize_.height());
    columns_->setRange(extent_[1], (width() - bar - origin().x()) / cellSize_.width());
}

void ValuesGrid::fetch() {
    viewport()->update();
    failure_.clear();
    const Cell corner{rows_->first(), columns_->first()};
    const Cell last{std::min(corner.row + rows_->visible(), extent_[0] - 1),
                    std::min(corner.column + columns_->visible(), extent_[1] - 1)};
    if (last.row < 0 || last.column < 0 ||
        (valueAt(corner.row, corner.column) && valueAt(last.row, last.column))) {
        job_.cancel();
        return;
    }
    const Cell from{std::max<Index>(corner.row - 8, 0), std::max<Index>(corner.column - 2, 0)};
    const Shape extent{std::min(last.row + 9, extent_[0]) - from.row,
                       std::min(last.column + 3, extent_[1]) - from.column};
    const View view = plane_.view();
    // Starting again would throw away the work on a value that is slow to compute.
    if (const Key wanted = Key::of(view.key(), from.row, from.column, extent);
        std::exchange(requested_, wanted) == wanted && job_.isRunning())
        return;
    job_.start([window = view.with(view.layout.window({from.row, from.column}, extent))](
                   Context& context) { return compute(window, context); },
               [this, from](Elements elements) { receive(from, std::move(elements)); });
}

void ValuesGrid::receive(Cell corner, Elements elements) {
    const bool isFirst = !loaded_.buffer;
    loadedCorner_ = corner;
    loaded_ = std::move(elements);
    qsizetype longest = 0;
    for (Index i = 0; i < loaded_.size(); ++i)
        longest = std::max(longest, cellText(loaded_[i]).size());
    // Columns never narrow while scrolling, which would make the numbers jump.
    cellSize_.setWidth(std::max(isFirst ? 0 : cellSize_.width(), cellWidthFor(longest)));
    updateRanges();
    describeCurrent();
    fetch();
}

void ValuesGrid::paintEvent(QPaintEvent*) {
    QPainter painter(viewport());
    if (!failure_.isEmpty() || extent_[0] == 0 || extent_[1] == 0) {
        paintNotice(painter, viewport()->rect(),
                    failure_.isEmpty() ? tr("This tensor has no elements.") : failure_, !failure_.isEmpty());
        return;
    }
    paintCells(painter, rows_->visible() + 1);
}

Figure ValuesGrid::figure() const {
    if (!failure_.isEmpty() || job_.isRunning())
        throw failure_.isEmpty() ? Error("this view is still being computed")
                                 : Error("{}", failure_.toStdString());
    const QPoint end = cellRect(std::min(extent_[0], rows_->first() + rows_->visible()),
                                std::min(extent_[1], columns_->first() + columns_->visible()))
                           .topLeft();
    return {QSize(end.x(), end.y()), [this](QPainter& painter) { paintCells(painter, rows_->visible()); }};
}

void ValuesGrid::paintCells(QPainter& painter, Index rowCount) const {
    const Index rowEnd = std::min(extent_[0], rows_->first() + rowCount);
    // A column cut by the edge would show part of a number as if it were whole.
    const Index columnEnd = std::min(extent_[1], columns_->first() + columns_->visible());
    for (Index row = rows_->first(); row < rowEnd; ++row) {
        for (Index column = columns_->first(); column < columnEnd; ++column) {
            const QRect cell = cellRect(row, column);
            if (row == rows_->first() && plane_.columnAxis >= 0)
                paintIndex(painter, QRect(cell.left(), 0, cell.width(), cell.top()), column,
                           plane_.colorOf(plane_.columnAxis));
            if (column == columns_->first() && plane_.rowAxis >= 0)
                paintIndex(painter, QRect(0, cell.top(), cell.left() - 7, cell.height()), row,
                           plane_.colorOf(plane_.rowAxis), Qt::AlignRight | Qt::AlignVCenter);
            const std::optional<Scalar> value = valueAt(row, column);
            const bool isCurrent = row == current_.row && column == current_.column;
            paintCell(painter, cell, value ? cellText(*value) : QString(),
                      !value      ? CellStyle::empty()
                      : isCurrent ? CellStyle::highlighted()
                                  : CellStyle::plain());
        }
    }
}

void ValuesGrid::resizeEvent(QResizeEvent*) {
    updateRanges();
    fetch();
}

void ValuesGrid::select(Cell cell) {
    if (extent_[0] == 0 || extent_[1] == 0)
        return;
    current_ = {std::clamp<Index>(cell.row, 0, extent_[0] - 1),
                std::clamp<Index>(cell.column, 0, extent_[1] - 1)};
    rows_->reveal(current_.row);
    columns_->reveal(current_.column);
    describeCurrent();
    viewport()->update();
    emit chosen(current_.row, current_.column);
}

void ValuesGrid::describeCurrent() {
    const std::optional<Scalar> value = valueAt(current_.row, current_.column);
    emit described(value ? plane_.elementName(current_.row, current_.column) + " = " + qt(toText(*value))
                         : QString());
}

void ValuesGrid::keyPressEvent(QKeyEvent* event) {
    const auto [row, column] = current_;
    const bool control = event->modifiers().testFlag(Qt::ControlModifier);
    const std::optional<Scalar> value = valueAt(row, column);
    switch (event->key()) {
    case Qt::Key_Up: return select({row - 1, column});
    case Qt::Key_Down: return select({row + 1, column});
    case Qt::Key_Left: return select({row, column - 1});
    case Qt::Key_Right: return select({row, column + 1});
    case Qt::Key_PageUp: return select({row - rows_->visible(), column});
    case Qt::Key_PageDown: return select({row + rows_->visible(), column});
    case Qt::Key_Home: return select({control ? 0 : row, 0});
    case Qt::Key_End: return select({control ? extent_[0] : row, extent_[1]});
    default: break;
    }
    if (event->matches(QKeySequence::Copy) && value) {
        QApplication::clipboard()->setText(qt(toText(*value)));
    } else if (const std::optional<QString> typed = CellEditor::openingText(*event)) {
        beginEdit(*typed);
    } else {
        event->ignore();
    }
}

void ValuesGrid::mousePressEvent(QMouseEvent* event) {
    if (const std::optional<Cell> cell = cellAt(event->pos()))
        select(*cell);
}

void ValuesGrid::mouseDoubleClickEvent(QMouseEvent* event) {
    if (cellAt(event->pos()))
        beginEdit({});
}

void ValuesGrid::beginEdit(const QString& typed) {
    select(current_);
    const std::optional<Scalar> value = valueAt(current_.row, current_.column);
    if (value && !editable_)
        emit described(tr("Only a dense tensor with a name can be edited here."));
    if (editable_ && value)
        editor_->open(cellRect(current_.row, current_.column), qt(toText(*value)), typed);
}

} // namespace tensorscope
