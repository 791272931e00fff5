#include "widgets/views/sparse_diagram.h"

#include "engine/sparse/convert.h"
#include "engine/tensor/number_text.h"
#include "widgets/common/labels.h"
#include "widgets/common/theme.h"
#include "widgets/views/cell_painter.h"
#include "widgets/views/scroller.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

namespace tensorscope {
namespace {

constexpr int arrayLines = 3;
constexpr int nameCharacters = 8;
constexpr int gap = 24;

QString valueText(const Scalar& value) {
    const QString text = qt(shortText(value, kindOf(value.dtype()) == Kind::Complex ? 12 : 6));
    return text.endsWith(".0") ? text.chopped(2) : text;
}

} // namespace

SparseDiagram::SparseDiagram()
    : rows_(new Scroller(verticalScrollBar())), columns_(new Scroller(horizontalScrollBar())) {
    setFrameShape(NoFrame);
    setAccessibleName(tr("Sparse diagram"));
    viewport()->setMouseTracking(true);
    for (const Scroller* scroller : {rows_, columns_})
        connect(scroller, &Scroller::moved, viewport(), qOverload<>(&QWidget::update));
    connect(&job_, &Job::failed, this, [this](const QString& message) {
        failure_ = capitalized(message);
        key_ = {};
        viewport()->update();
    });
}

void SparseDiagram::setMatrix(const Sparse& matrix, SparseFormat format) {
    if (const Key key = Key::of(matrix.key(), format); std::exchange(key_, key) == key) {
        emit described(entries_ ? sizes() + "\n" + explanation() : QString());
        return;
    }
    const bool sameShape = entries_ && entries_->matrix().shape == matrix.shape;
    entries_.reset();
    failure_.clear();
    viewport()->update();
    emit described({});
    job_.start(
        [matrix, format](Context& context) { return SparseEntries(converted(matrix, format), context); },
        [this, sameShape](SparseEntries entries) {
            entries_ = std::move(entries);
            firstEntry_ = firstPointer_ = 0;
            arrange();
            setFocusTo(sameShape && focus_.row >= 0 && focus_.column >= 0
                           ? focusOnCell(focus_.row, focus_.column)
                           : Focus{},
                       true);
        });
}

void SparseDiagram::arrange() {
    if (!entries_)
        return;
    constexpr Index measuredEntries = 1000;
    const Shape& shape = entries_->matrix().shape;
    qsizetype longest = 0;
    for (Index entry = 0; entry < std::min(entries_->count(), measuredEntries); ++entry)
        longest = std::max(longest, valueText(entries_->value(entry)).size());
    cell_ = {std::max(cellWidthFor(longest), indexWidthFor(shape[1])), cellSide()};
    arrayCellWidth_ =
        std::max(cell_.width(),
                 cellWidthFor(QString::number(std::max({entries_->count(), shape[0], shape[1]})).size()));
    matrixOrigin_ = {indexWidthFor(shape[0]) + 4, fontMetrics().height() + 6};

    // Side by side if everything fits that way; else the arrays get the full width, below.
    const QSize room = size() - QSize(1, 1) * verticalScrollBar()->sizeHint().width();
    const int names = cellWidthFor(nameCharacters);
    const int arraysHeight = (isCompressed() ? 9 : 7) * cell_.height() / 2;
    const Index longestArray = std::max(entries_->count(), std::ssize(entries_->indptr()));
    const Index widthBeside = matrixOrigin_.x() + std::min<Index>(shape[1], room.width()) * cell_.width() +
                              gap + names + std::min<Index>(longestArray, room.width()) * arrayCellWidth_;
    const bool beside = widthBeside <= room.width();
    rows_->setRange(shape[0], (room.height() - matrixOrigin_.y() - (beside ? 0 : arraysHeight + 2 * gap)) /
                                  cell_.height());
    columns_->setRange(shape[1], (room.width() - matrixOrigin_.x()) / cell_.width());
    const QRect last = cellRect(rows_->first() + std::min(shape[0], rows_->visible()) - 1,
                                columns_->first() + std::min(shape[1], columns_->visible()) - 1);
    arraysOrigin_ = beside ? QPoint(last.right() + gap + names, matrixOrigin_.y())
                           : QPoint(names, last.bottom() + 3 * gap / 2);
    arrayCellsShown_ = std::max((room.width() - arraysOrigin_.x()) / arrayCellWidth_, 2);
}

QRect SparseDiagram::cellRect(Index row, Index column) const {
    return {matrixOrigin_ + QPoint(static_cast<int>(column - columns_->first()) * cell_.width(),
                                   static_cast<int>(row - rows_->first()) * cell_.height()),
            cell_};
}

QRect SparseDiagram::arrayRect(int line, Index position) const {
    const int top = line * (cell_.height() + 4) + (line > 0 && isCompressed() ? cell_.height() : 0);
    const auto place = static_cast<int>(std::clamp<Index>(position - firstShown(line), 0, arrayCellsShown_));
    return {arraysOrigin_ + QPoint(place * arrayCellWidth_, top), QSize(arrayCellWidth_, cell_.height())};
}

Index SparseDiagram::endShown(int line) const {
    return std::min(line == 0 && isCompressed() ? std::ssize(entries_->indptr()) : entries_->count(),
                    firstShown(line) + arrayCellsShown_);
}

SparseDiagram::Focus SparseDiagram::focusOnCell(Index row, Index column) const {
    const std::span<const Index> stored = entries_->at(row, column);
    return {row, column, stored.empty() ? -1 : stored.front()};
}

void SparseDiagram::setFocusTo(const Focus& focus, bool fromMatrix) {
    focus_ = focus;
    const auto reveal = [&](Index& first, Index position, Index span) {
        first = std::max<Index>(std::clamp(first, position + span - arrayCellsShown_, position), 0);
    };
    const Index major = majorOf(focus);
    if (isCompressed() && major >= 0 && (fromMatrix || focus.entry >= 0))
        reveal(firstPointer_, major, 2);
    if (focus.entry >= 0)
        reveal(firstEntry_, focus.entry, 1);
    else if (isCompressed() && major >= 0)
        reveal(firstEntry_, std::min(entries_->indptr()[major], entries_->count() - 1), 1);
    if (focus.row >= 0)
        rows_->reveal(focus.row);
    if (focus.column >= 0)
        columns_->reveal(focus.column);
    emit described(sizes() + "\n" + explanation());
    viewport()->update();
}

void SparseDiagram::paintEvent(QPaintEvent*) {
    QPainter painter(viewport());
    if (!entries_) {
        paintNotice(painter, viewport()->rect(), failure_, true);
        return;
    }
    paintMatrix(painter);
    if (isCompressed())
        paintSpans(painter);
    paintArrays(painter);
}

void SparseDiagram::paintMatrix(QPainter& painter) const {
    const Shape& shape = entries_->matrix().shape;
    for (Index row = rows_->first(); row < std::min(shape[0], rows_->first() + rows_->visible()); ++row) {
        for (Index column = columns_->first();
             column < std::min(shape[1], columns_->first() + columns_->visible()); ++column) {
            const QRect cell = cellRect(row, column);
            if (row == rows_->first())
                paintIndex(painter, QRect(cell.left(), 0, cell.width(), cell.top()), column, theme().axis(1));
            if (column == columns_->first())
                paintIndex(painter, QRect(0, cell.top(), cell.left() - 7, cell.height()), row,
                           theme().axis(0), Qt::AlignRight | Qt::AlignVCenter);
            const std::span<const Index> stored = entries_->at(row, column);
            const Index major = majorOf({row, column});
            CellStyle style = stored.empty() ? CellStyle::empty() : CellStyle::filled(theme().group(major));
            if (row == focus_.row && column == focus_.column && !stored.empty())
                style = CellStyle::highlighted();
            else if (major == majorOf(focus_) && isCompressed() && stored.empty())
                style.fill = theme().cell;
            style.outlined =
                (row == focus_.row && column == focus_.column) ||
                (major == majorOf(focus_) && std::min(focus_.row, focus_.column) < 0 && !stored.empty());
            paintCell(painter, cell,
                      stored.empty()       ? "·"
                      : stored.size() == 1 ? valueText(entries_->value(stored.front()))
                                           : "Σ",
                      style);
        }
    }
}

void SparseDiagram::paintSpans(QPainter& painter) const {
    painter.setRenderHint(QPainter::Antialiasing);
    const Index major = majorOf(focus_);
    for (Index pointer = firstShown(0); pointer < endShown(0); ++pointer) {
        const Index start = entries_->indptr()[pointer];
        if (start < firstShown(1) || start > endShown(1))
            continue;
        const bool lit = major >= 0 && (pointer == major || pointer == major + 1);
        const QRect from = arrayRect(0, pointer);
        painter.setPen(lit ? QPen(theme().text, 2) : QPen(theme().faint, 1));
        painter.drawLine(QPoint(from.center().x(), from.bottom()), arrayRect(1, start).topLeft());
    }
}

void SparseDiagram::paintArrays(QPainter& painter) const {
    const Index major = majorOf(focus_);
    const std::array names =
        isCompressed() ? std::array{"indptr", "indices", "values"} : std::array{"row", "column", "values"};
    for (int line = 0; line < arrayLines; ++line) {
        const QRect first = arrayRect(line, firstShown(line));
        painter.setPen(theme().text);
        painter.setFont(monoFont());
        painter.drawText(QRect(0, first.top(), first.left() - 10, first.height()),
                         Qt::AlignRight | Qt::AlignVCenter, names[line]);
        for (Index i = firstShown(line); i < endShown(line); ++i) {
            const QRect cell = arrayRect(line, i);
            if (line == 0 && isCompressed()) {
                const bool lit = major >= 0 && (i == major || i == major + 1);
                paintCell(painter, cell, QString::number(entries_->indptr()[i]),
                          lit ? CellStyle::highlighted() : CellStyle::filled(theme().panel));
                paintIndex(painter, cell.translated(0, -cell.height()), i, theme().axis(isByColumn() ? 1 : 0),
                           Qt::AlignHCenter | Qt::AlignBottom);
                continue;
            }
            const Focus place = focusOnEntry(i);
            const bool lit = i == focus_.entry || (place.row == focus_.row && place.column == focus_.column);
            CellStyle style =
                lit ? CellStyle::highlighted() : CellStyle::filled(theme().group(majorOf(place)));
            style.outlined = lit || (isCompressed() && focus_.entry < 0 && majorOf(place) == major);
            paintCell(painter, cell,
                      line == 2 ? valueText(entries_->value(i))
                                : QString::number(line == 0 || isByColumn() ? place.row : place.column),
                      style);
            if (line == 2)
                paintIndex(painter, cell.translated(0, cell.height()), i, theme().muted,
                           Qt::AlignHCenter | Qt::AlignTop);
        }
    }
}

QString SparseDiagram::explanation() const {
    const Index major = majorOf(focus_);
    if (major < 0)
        return tr("Point at the matrix or at its arrays.");
    QStringList sentences;
    if (isCompressed()) {
        const Index start = entries_->indptr()[major];
        const Index end = entries_->indptr()[major + 1];
        sentences << (start == end ? tr("%1 is empty: indptr[%2] = %3 and indptr[%4] = %5.")
                                   : tr("%1 holds entries indptr[%2] = %3 up to indptr[%4] = %5."))
                         .arg((isByColumn() ? tr("Column %1") : tr("Row %1")).arg(major))
                         .arg(major)
                         .arg(start)
                         .arg(major + 1)
                         .arg(end);
    }
    if (focus_.entry >= 0) {
        const QString place = !isCompressed() ? tr("row %1, column %2").arg(focus_.row).arg(focus_.column)
                              : isByColumn()  ? tr("row %1").arg(focus_.row)
                                              : tr("column %1").arg(focus_.column);
        sentences << tr("Entry %1 is in %2 and has the value %3.")
                         .arg(focus_.entry)
                         .arg(place, qt(toText(entries_->value(focus_.entry))));
        if (const std::size_t repeats = entries_->at(focus_.row, focus_.column).size(); repeats > 1)
            sentences << tr("%1 entries share this cell, and add up.").arg(repeats);
    } else if (focus_.row >= 0 && focus_.column >= 0) {
        sentences << tr("Nothing is stored for [%1, %2], so it is zero.").arg(focus_.row).arg(focus_.column);
    }
    return sentences.join(' ');
}

QString SparseDiagram::sizes() const {
    const Sparse& matrix = entries_->matrix();
    const auto count = static_cast<double>(entries_->count());
    const auto index = static_cast<double>(itemSize(matrix.indices.dtype()));
    const auto item = static_cast<double>(itemSize(matrix.dtype()));
    const double cells = static_cast<double>(matrix.shape[0]) * static_cast<double>(matrix.shape[1]);
    const double pointers = static_cast<double>(matrix.shape[isByColumn() ? 1 : 0]) + 1;
    return tr("Dense %1  ·  %2 %3  ·  COO %4  ·  %5 % filled")
        .arg(qt(bytesText(cells * item)), isByColumn() ? "CSC" : "CSR",
             qt(bytesText(pointers * index + count * (index + item))),
             qt(bytesText(count * (2 * index + item))),
             QString::number(cells > 0 ? 100 * count / cells : 0, 'g', 3));
}

void SparseDiagram::resizeEvent(QResizeEvent*) {
    arrange();
}

void SparseDiagram::mouseMoveEvent(QMouseEvent* event) {
    if (!entries_)
        return;
    for (int line = 0; line < arrayLines; ++line) {
        for (Index i = firstShown(line); i < endShown(line); ++i) {
            if (!arrayRect(line, i).contains(event->pos()))
                continue;
            // The last pointer only ends the last row.
            const Index major = std::min(i, std::ssize(entries_->indptr()) - 2);
            setFocusTo(line > 0 || !isCompressed() ? focusOnEntry(i)
                       : isByColumn()              ? Focus{-1, major}
                                                   : Focus{major, -1},
                       false);
            return;
        }
    }
    const QPoint within = event->pos() - matrixOrigin_;
    const Shape& shape = entries_->matrix().shape;
    const Index row = within.y() / cell_.height();
    const Index column = within.x() / cell_.width();
    const bool inside = within.x() >= 0 && within.y() >= 0 && row < std::min(shape[0], rows_->visible()) &&
                        column < std::min(shape[1], columns_->visible());
    setFocusTo(inside ? focusOnCell(rows_->first() + row, columns_->first() + column) : Focus{}, true);
}

void SparseDiagram::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
    if (entries_ && focus_.row >= 0 && focus_.column >= 0 &&
        cellRect(focus_.row, focus_.column).contains(event->pos()))
        emit cellClicked(focus_.row, focus_.column);
}

void SparseDiagram::wheelEvent(QWheelEvent* event) {
    if (!entries_ || event->position().x() < arraysOrigin_.x() || event->position().y() < arraysOrigin_.y()) {
        QAbstractScrollArea::wheelEvent(event);
        return;
    }
    const bool onPointers = isCompressed() && event->position().y() < arrayRect(1, 0).top();
    const Index length = onPointers ? std::ssize(entries_->indptr()) : entries_->count();
    Index& first = onPointers ? firstPointer_ : firstEntry_;
    const int turned = event->angleDelta().x() + event->angleDelta().y();
    first = std::clamp<Index>(first + (turned < 0   ? 3
                                       : turned > 0 ? -3
                                                    : 0),
                              0, std::max<Index>(length - arrayCellsShown_, 0));
    viewport()->update();
}

void SparseDiagram::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const Index down = key == Qt::Key_Down ? 1 : key == Qt::Key_Up ? -1 : 0;
    const Index right = key == Qt::Key_Right ? 1 : key == Qt::Key_Left ? -1 : 0;
    const Shape shape = entries_ ? entries_->matrix().shape : Shape{0, 0};
    if (key == Qt::Key_Space && focus_.row >= 0 && focus_.column >= 0)
        emit cellClicked(focus_.row, focus_.column);
    else if ((down != 0 || right != 0) && shape[0] > 0 && shape[1] > 0)
        setFocusTo(focusOnCell(std::clamp<Index>(focus_.row + down, 0, shape[0] - 1),
                               std::clamp<Index>(focus_.column + right, 0, shape[1] - 1)),
                   true);
    else
        QAbstractScrollArea::keyPressEvent(event);
}

} // namespace tensorscope
