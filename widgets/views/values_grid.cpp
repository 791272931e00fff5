#include "widgets/views/values_grid.h"

#include "engine/support/error.h"
#include "engine/tensor/number_text.h"
#include "widgets/common/labels.h"
#include "widgets/common/theme.h"
#include "widgets/drawing/cell_painter.h"
#include "widgets/pages/scroller.h"
#include "widgets/views/cell_editor.h"

#include <algorithm>

#include <QApplication>
#include <QClipboard>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>

namespace tensorscope {
namespace {

constexpr qsizetype longestText = 32;

/// As spreadsheets paste them.
QString tabSeparated(const PlaneCells& cells) {
    QString whole;
    for (Index i = 0, count = elementCount(cells.shape); i < count; ++i) {
        QString text = cells.text(i);
        if (count > 1 &&
            std::ranges::any_of(text, [](QChar letter) { return QStringView(u"\t\n\r\"").contains(letter); }))
            text = '"' + text.replace('"', "\"\"") + '"';
        whole += (i == 0 ? "" : i % cells.shape[1] == 0 ? "\n" : "\t") + text;
    }
    return whole;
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
    connect(&copyJob_, &Job::failed, this,
            [this](const QString& message) { emit readoutChanged(capitalized(message)); });
}

void ValuesGrid::setPlane(const Plane& plane, const std::optional<Plane::Place>& chosen, bool editable) {
    const bool sameValues =
        plane_.whole.node && plane_.view().key() == plane.view().key() && plane_.table == plane.table;
    const bool samePlace =
        plane_.name == plane.name && plane_.rowAxis == plane.rowAxis && plane_.columnAxis == plane.columnAxis;
    plane_ = plane;
    editable_ = editable;
    if (!sameValues) {
        loaded_ = {};
        requested_ = {};
        editor_->hide();
    }
    // A dataset that has grown keeps its place.
    if (const Shape before = std::exchange(extent_, plane.view().shape());
        before != extent_ && (!samePlace || !holds(current_) || !holds(anchor_))) {
        anchor_ = current_ = {};
        cellSize_ = {cellSide(), cellSide()};
        rows_->setRange(0, 1);
        columns_->setRange(0, 1);
    }
    headingWidth_ = plane_.rowAxis < 0 ? 0 : indexWidthFor(extent_[0]) + 4;
    updateRanges();
    if (chosen && (!samePlace || chosen->row != current_.row || chosen->column != current_.column)) {
        anchor_ = current_ = *chosen;
        rows_->reveal(current_.row);
        columns_->reveal(current_.column);
    }
    updateReadout();
    fetch();
}

void ValuesGrid::setDigits(int digits) {
    digits_ = digits;
    fitColumns(true);
}

QPoint ValuesGrid::origin() const {
    return {headingWidth_, fontMetrics().height() + 6};
}

QRect ValuesGrid::cellRect(Index row, Index column) const {
    return {origin() + QPoint(static_cast<int>(column - columns_->first()) * cellSize_.width(),
                              static_cast<int>(row - rows_->first()) * cellSize_.height()),
            cellSize_};
}

ValuesGrid::Cell ValuesGrid::cellAt(QPoint point) const {
    point -= origin();
    return {rows_->first() + (point.y() < 0 ? -1 : point.y() / cellSize_.height()),
            columns_->first() + (point.x() < 0 ? -1 : point.x() / cellSize_.width())};
}

bool ValuesGrid::holds(Cell cell) const {
    return cell.row >= 0 && cell.column >= 0 && cell.row < extent_[0] && cell.column < extent_[1];
}

std::optional<Index> ValuesGrid::loadedNumber(Index row, Index column) const {
    row -= loadedCorner_.row;
    column -= loadedCorner_.column;
    if (row < 0 || column < 0 || row >= loaded_.shape[0] || column >= loaded_.shape[1])
        return std::nullopt;
    return row * loaded_.shape[1] + column;
}

std::optional<Scalar> ValuesGrid::valueAt(Index row, Index column) const {
    const std::optional<Index> number = plane_.table ? std::nullopt : loadedNumber(row, column);
    return number ? std::optional(loaded_.numbers[*number]) : std::nullopt;
}

QString ValuesGrid::shownText(Index loaded) const {
    if (plane_.table)
        return loaded_.text(loaded).left(4 * longestText).simplified();
    const Scalar value = loaded_.numbers[loaded];
    const bool isComplex = kindOf(value.dtype()) == Kind::Complex;
    if (digits_ == 0 || digits_ >= allDigits || !isInexact(value.dtype()))
        return qt(shortText(value, digits_ == 0 ? (isComplex ? 18 : 9) : allDigits));
    const auto [real, imaginary] = value.complex();
    return QString::number(real, 'g', digits_) +
           (isComplex ? (std::signbit(imaginary) ? "" : "+") + QString::number(imaginary, 'g', digits_) + "j"
                      : "");
}

void ValuesGrid::updateRanges() {
    constexpr Index mostRoomyRows = 12;
    cellSize_.setHeight(extent_[0] > mostRoomyRows ? cellSide() * 3 / 4 : cellSide());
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
        (loadedNumber(corner.row, corner.column) && loadedNumber(last.row, last.column))) {
        job_.cancel();
        return;
    }
    const Cell from{std::max<Index>(corner.row - 8, 0), std::max<Index>(corner.column - 2, 0)};
    const Shape extent{std::min(last.row + 9, extent_[0]) - from.row,
                       std::min(last.column + 3, extent_[1]) - from.column};
    // Starting again would throw away the work on a value that is slow to compute.
    if (const Key wanted = Key::digest(from.row, from.column, extent);
        std::exchange(requested_, wanted) == wanted && job_.isRunning())
        return;
    job_.start([plane = plane_, from,
                extent](Context& context) { return plane.read({from.row, from.column}, extent, context); },
               [this, from](PlaneCells cells) {
                   const bool isFirst = loaded_.shape[0] == 0;
                   loadedCorner_ = from;
                   loaded_ = std::move(cells);
                   updateReadout();
                   fitColumns(
                       isFirst); // they never narrow while scrolling, which would make the numbers jump
               });
}

void ValuesGrid::fitColumns(bool mayNarrow) {
    const QFontMetrics metrics(fontOf(Face::Code));
    int widest = 0;
    for (Index i = 0; i < elementCount(loaded_.shape); ++i)
        widest = std::max(widest, metrics.horizontalAdvance(shownText(i)));
    for (Index column = 0; plane_.table && plane_.columnAxis >= 0 && column < loaded_.shape[1]; ++column)
        widest = std::max(widest, metrics.horizontalAdvance(
                                      plane_.heading(plane_.columnAxis, loadedCorner_.column + column)));
    const qsizetype characters = ceilDivide(widest, metrics.horizontalAdvance('0'));
    const qsizetype most = !plane_.table     ? characters
                           : extent_[1] == 1 ? 2 * longestText
                                             : longestText * 2 / 3;
    cellSize_.setWidth(
        std::max(mayNarrow ? 0 : cellSize_.width(), cellWidthFor(std::min(characters + 1, most))));
    updateRanges();
    fetch();
}

void ValuesGrid::paintEvent(QPaintEvent*) {
    QPainter painter(viewport());
    if (!failure_.isEmpty() || extent_[0] == 0 || extent_[1] == 0)
        paintNotice(painter, viewport()->rect(),
                    failure_.isEmpty() ? tr("This tensor has no elements.") : failure_, !failure_.isEmpty());
    else
        paintCells(painter, rows_->visible() + 1);
}

Figure ValuesGrid::figure() const {
    if (!failure_.isEmpty())
        throw Error("{}", failure_.toStdString());
    if (job_.isRunning())
        throw Error("this view is still being computed");
    const QPoint end = cellRect(std::min(extent_[0], rows_->first() + rows_->visible()),
                                std::min(extent_[1], columns_->first() + columns_->visible()))
                           .topLeft();
    return {QSize(end.x(), end.y()), [this](QPainter& painter) { paintCells(painter, rows_->visible()); }};
}

void ValuesGrid::paintCells(QPainter& painter, Index rowCount) const {
    const auto [first, selected] = selectedBox();
    const Index rowEnd = std::min(extent_[0], rows_->first() + rowCount);
    // A column cut by the edge would show part of a number as if it were whole.
    const Index columnEnd = std::min(extent_[1], columns_->first() + columns_->visible());
    for (Index row = rows_->first(); row < rowEnd; ++row) {
        for (Index column = columns_->first(); column < columnEnd; ++column) {
            const QRect cell = cellRect(row, column);
            if (row == rows_->first() && plane_.columnAxis >= 0)
                paintHeading(
                    painter, QRect(cell.left(), 0, cell.width(), cell.top()),
                    QFontMetrics(fontOf(Face::SmallCode))
                        .elidedText(plane_.heading(plane_.columnAxis, column), Qt::ElideRight, cell.width()),
                    plane_.colorOf(plane_.columnAxis));
            if (column == columns_->first() && plane_.rowAxis >= 0)
                paintHeading(painter, QRect(0, cell.top(), cell.left() - 7, cell.height()),
                             QString::number(row), plane_.colorOf(plane_.rowAxis),
                             Qt::AlignRight | Qt::AlignVCenter);
            const std::optional<Index> number = loadedNumber(row, column);
            const bool isSelected = row >= first[0] && row < first[0] + selected[0] && column >= first[1] &&
                                    column < first[1] + selected[1];
            const bool isCurrent = row == current_.row && column == current_.column;
            paintCell(painter, cell, number ? shownText(*number) : QString(),
                      !number ? CellStyle::empty()
                              : CellStyle::lit(isCurrent    ? Light::Strong
                                               : isSelected ? Light::Faint
                                                            : Light::Unlit));
        }
    }
}

void ValuesGrid::resizeEvent(QResizeEvent*) {
    updateRanges();
    fetch();
}

void ValuesGrid::select(Cell cell, bool extends) {
    if (extent_[0] == 0 || extent_[1] == 0)
        return;
    current_ = {std::clamp<Index>(cell.row, 0, extent_[0] - 1),
                std::clamp<Index>(cell.column, 0, extent_[1] - 1)};
    anchor_ = extends ? anchor_ : current_;
    rows_->reveal(current_.row);
    columns_->reveal(current_.column);
    updateReadout();
    viewport()->update();
    emit chosen(current_.row, current_.column);
}

std::pair<Shape, Shape> ValuesGrid::selectedBox() const {
    return {{std::min(anchor_.row, current_.row), std::min(anchor_.column, current_.column)},
            {std::abs(anchor_.row - current_.row) + 1, std::abs(anchor_.column - current_.column) + 1}};
}

std::map<Index, QString> ValuesGrid::selectedSlices() const {
    const Shape first = selectedBox().first;
    const Shape extent = selectedBox().second;
    const auto slice = [&](std::size_t side) {
        return extent[side] == extent_[side]
                   ? QString(":")
                   : QString("%1:%2").arg(first[side]).arg(first[side] + extent[side]);
    };
    return {{plane_.rowAxis, slice(0)}, {plane_.columnAxis, slice(1)}};
}

void ValuesGrid::copySelection() {
    static constexpr Index mostCopied = 1'000'000;
    if (!holds(current_))
        return;
    copyJob_.start(
        [plane = plane_, box = selectedBox()](Context& context) {
            if (elementCount(box.second) > mostCopied)
                throw Error("at most {} cells can be copied; make the selection a step, and export that",
                            mostCopied);
            return tabSeparated(plane.read(box.first, box.second, context));
        },
        [](const QString& text) { QApplication::clipboard()->setText(text); });
}

void ValuesGrid::updateReadout() {
    constexpr qsizetype longest = 600;
    const std::optional<Index> number = loadedNumber(current_.row, current_.column);
    const QString text = number ? plane_.elementName(current_.row, current_.column) + " = " +
                                      loaded_.text(*number).simplified()
                                : QString();
    emit readoutChanged(text.size() > longest ? text.left(longest) + "…" : text);
}

void ValuesGrid::keyPressEvent(QKeyEvent* event) {
    const auto [row, column] = current_;
    const bool control = event->modifiers().testFlag(Qt::ControlModifier);
    const bool extends = event->modifiers().testFlag(Qt::ShiftModifier);
    switch (event->key()) {
    case Qt::Key_Up: return select({row - 1, column}, extends);
    case Qt::Key_Down: return select({row + 1, column}, extends);
    case Qt::Key_Left: return select({row, column - 1}, extends);
    case Qt::Key_Right: return select({row, column + 1}, extends);
    case Qt::Key_PageUp: return select({row - rows_->visible(), column}, extends);
    case Qt::Key_PageDown: return select({row + rows_->visible(), column}, extends);
    case Qt::Key_Home: return select({control ? 0 : row, 0}, extends);
    case Qt::Key_End: return select({control ? extent_[0] : row, extent_[1]}, extends);
    default: break;
    }
    if (event->matches(QKeySequence::SelectAll)) {
        anchor_ = {std::max<Index>(extent_[0] - 1, 0), std::max<Index>(extent_[1] - 1, 0)};
        select({}, true);
    } else if (event->matches(QKeySequence::Copy)) {
        copySelection();
    } else if (const std::optional<QString> typed = CellEditor::openingText(*event)) {
        beginEdit(*typed);
    } else {
        event->ignore();
    }
}

void ValuesGrid::mousePressEvent(QMouseEvent* event) {
    if (event->pos().x() >= origin().x() && event->pos().y() >= origin().y() && holds(cellAt(event->pos())))
        select(cellAt(event->pos()), event->modifiers().testFlag(Qt::ShiftModifier));
}

void ValuesGrid::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons().testFlag(Qt::LeftButton))
        select(cellAt(event->pos()), true);
}

void ValuesGrid::mouseDoubleClickEvent(QMouseEvent* event) {
    if (holds(cellAt(event->pos())))
        beginEdit({});
}

void ValuesGrid::beginEdit(const QString& typed) {
    select(current_, false);
    const std::optional<Index> number = loadedNumber(current_.row, current_.column);
    if (number && !editable_)
        emit readoutChanged(tr("Only a dense tensor with a name can be edited here."));
    else if (number)
        editor_->open(cellRect(current_.row, current_.column), loaded_.text(*number), typed);
}

} // namespace tensorscope
