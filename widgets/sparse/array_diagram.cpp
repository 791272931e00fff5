#include "widgets/sparse/array_diagram.h"

#include "engine/tensor/number_text.h"
#include "widgets/common/labels.h"
#include "widgets/common/theme.h"

#include <algorithm>

#include <QObject>

namespace tensorscope {

ArrayDiagram::ArrayDiagram(const SparseExcerpt& excerpt, bool asRows, const AxisLabels& axes,
                           const Spot& focus)
    : excerpt_(excerpt), asRows_(asRows), axes_(axes), cellSize_(excerpt.cellSize()) {
    if (focus.part == Pointers) {
        // The last pointer only ends the last row.
        major_ = std::min(focus.position[0], firstMajor() + std::ssize(excerpt.pointers) - 2);
    } else if (focus.part == Spot::subject && excerpt.window.holds(focus.position)) {
        cell_ = focus.position;
        const std::vector<const Entry*> stored = excerpt.at(*cell_);
        entry_ = stored.empty() ? nullptr : stored.front();
    } else if (focus.part > Pointers) {
        if (const auto found = std::ranges::find(excerpt.entries, focus.position[0], &Entry::number);
            found != excerpt.entries.end()) {
            entry_ = &*found;
            cell_ = {found->row, found->column};
        }
    }
    major_ = cell_ ? (*cell_)[excerpt.majorAxis()] : major_;
}

CellStyle ArrayDiagram::styleOf(const Entry& entry) const {
    if (cell_ == Shape{entry.row, entry.column})
        return CellStyle::highlighted();
    CellStyle style = CellStyle::filled(theme().group(excerpt_.majorOf(entry)));
    style.outlined = isCompressed() && entry_ == nullptr && excerpt_.majorOf(entry) == major_;
    return style;
}

QString ArrayDiagram::marksOf(const Entry& entry) const {
    const auto placeOf = [&](const Entry& each) {
        return std::pair(excerpt_.majorOf(each), excerpt_.minorOf(each));
    };
    const bool isUnsorted = &entry != excerpt_.entries.data() && placeOf(entry) < placeOf(*(&entry - 1));
    return QString(entry.value.isZero() ? "∅" : "") +
           (excerpt_.at({entry.row, entry.column}).size() > 1 ? "Σ" : "") + (isUnsorted ? "↶" : "");
}

Scene ArrayDiagram::drawEntries(std::span<const Entry> entries) const {
    Scene scene;
    double top = 0;
    for (const Part part : {Rows, Indices, Values}) {
        if (part == Rows && isCompressed())
            continue;
        addArrayName(scene,
                     part == Values   ? "values"
                     : isCompressed() ? "indices"
                     : part == Rows   ? QObject::tr("row")
                                      : QObject::tr("column"),
                     top);
        for (QRectF cell({arrayNameWidth(), top}, cellSize_); const Entry& entry : entries) {
            scene.addCell(cell,
                          part == Values
                              ? entry.text
                              : QString::number(part == Rows ? entry.row : excerpt_.minorOf(entry)),
                          styleOf(entry), {part, {entry.number}});
            if (const QRectF below(cell.bottomLeft(), QSizeF(cell.width(), lineHeight())); part == Values) {
                scene.addLabel(below, {QString::number(entry.number), theme().muted}, Face::SmallCode);
                if (const QString marks = marksOf(entry); !marks.isEmpty())
                    scene.addLabel(below.translated(0, lineHeight() - 3), {marks, theme().error, true},
                                   Face::Prose);
            }
            cell.translate(cell.width(), 0);
        }
        top += cellSide() + 2;
    }
    return scene;
}

Scene ArrayDiagram::drawBand(Index first, Index end, std::span<const Entry> entries) const {
    const double pointersBottom = lineHeight() + cellSide();
    const double entriesTop = pointersBottom + cellSide();
    const auto leftOf = [&](Index place) {
        return arrayNameWidth() + cellSize_.width() * static_cast<double>(place);
    };
    const auto from = [&](Index major) {
        return QPointF(leftOf(major - first) + cellSize_.width() / 2, pointersBottom);
    };
    const auto to = [&](Index major) {
        return QPointF(leftOf(std::ranges::count_if(
                           entries, [&](const Entry& entry) { return excerpt_.majorOf(entry) < major; })),
                       entriesTop);
    };
    Scene scene;
    addArrayName(scene, "indptr", lineHeight());
    for (Index major = first; major < end; ++major) {
        QPainterPath span;
        span.addPolygon(QList{from(major), from(major + 1), to(major + 1), to(major)});
        if (to(major) != to(major + 1))
            scene.addPath(span, Qt::NoPen, major == major_ ? theme().faintHighlight : theme().group(major));
    }
    for (Index major = first; major <= end; ++major) {
        const bool isLit = major_ >= first && major_ < end && (major == major_ || major == major_ + 1);
        const QRectF cell({leftOf(major - first), 1.0 * lineHeight()}, cellSize_);
        scene.addLine(from(major), to(major), isLit ? QPen(theme().text, 2) : QPen(theme().faint, 1));
        scene.addLabel({cell.left(), 0, cell.width(), cell.top()},
                       {QString::number(major), theme().axis(axes_[excerpt_.majorAxis()].color)},
                       Face::SmallCode);
        scene.addCell(cell, QString::number(excerpt_.pointers[major - firstMajor()]),
                      isLit ? CellStyle::highlighted() : CellStyle::filled(theme().panel),
                      {Pointers, {major}});
    }
    scene.add(drawEntries(entries), {0, entriesTop});
    return scene;
}

Scene ArrayDiagram::drawArrays(double width) const {
    const auto perBand =
        static_cast<std::size_t>(std::max((width - arrayNameWidth()) / cellSize_.width(), 2.0));
    const Index end = firstMajor() + std::ssize(excerpt_.pointers) - 1;
    std::span<const Entry> rest = excerpt_.entries;
    Scene scene;
    Index major = firstMajor();
    do {
        // A band takes whole rows, and at least one.
        std::size_t count = isCompressed() ? 0 : std::min(perBand, rest.size());
        const Index first = major;
        for (; major < end && std::cmp_less(major - first + 1, perBand); ++major) {
            const std::size_t more = std::ranges::count_if(
                rest, [&](const Entry& entry) { return excerpt_.majorOf(entry) == major; });
            if (major > first && count + more > perBand)
                break;
            count += more;
        }
        scene.addBelow(
            isCompressed() ? drawBand(first, major, rest.first(count)) : drawEntries(rest.first(count)), 12);
        rest = rest.subspan(count);
    } while (isCompressed() ? major < end : !rest.empty());
    return scene;
}

Scene ArrayDiagram::drawRows() const {
    const double valuesLeft = arrayNameWidth() + 10;
    Scene scene;
    scene.addLabel({0, 0, cellSize_.width(), 1.0 * lineHeight()}, {"indices"}, Face::Code, Qt::AlignLeft);
    scene.addLabel({valuesLeft, 0, cellSize_.width(), 1.0 * lineHeight()}, {"values"}, Face::Code,
                   Qt::AlignLeft);
    double top = lineHeight() + 4 - cellSize_.height();
    for (const Entry& entry : excerpt_.entries) {
        const Index place = entry.column - excerpt_.window.origin[1];
        if (place == 0) {
            top += cellSize_.height();
            scene.addCell({{0, top}, cellSize_}, QString::number(entry.row),
                          entry.row == major_ ? CellStyle::highlighted() : styleOf(entry),
                          {Indices, {entry.number}});
        }
        scene.addCell({{valuesLeft + cellSize_.width() * static_cast<double>(place), top}, cellSize_},
                      entry.text, styleOf(entry), {Values, {entry.number}});
    }
    return scene;
}

Scene ArrayDiagram::draw(const QString& name, double width) const {
    const Scene matrix = excerpt_.drawMatrix(name, axes_, "·", [&](const Shape& cell, CellStyle style) {
        const bool isStored = style != CellStyle::empty();
        const bool isInLine = isCompressed() && cell[excerpt_.majorAxis()] == major_;
        if (cell == cell_ && isStored)
            return CellStyle::highlighted();
        style.fill = isInLine && !isStored ? theme().cell : style.fill;
        style.outlined = cell == cell_ || (isInLine && isStored && !cell_);
        return style;
    });
    Scene arrays;
    arrays.add(asRows_ ? drawRows() : drawArrays(width), {0, 1.0 * lineHeight()});
    return flowed({matrix, arrays}, width, 14);
}

QString ArrayDiagram::caption() const {
    if (major_ < 0)
        return {};
    const auto n = [](Index number) { return QString::number(number); };
    const bool byColumn = excerpt_.majorAxis() == 1;
    QStringList sentences;
    if (isCompressed()) {
        const Index start = excerpt_.pointers[major_ - firstMajor()];
        const Index end = excerpt_.pointers[major_ - firstMajor() + 1];
        sentences << (start == end ? QObject::tr("%1 is empty: indptr[%2] = %3 and indptr[%4] = %5.")
                                   : QObject::tr("%1 holds entries indptr[%2] = %3 up to indptr[%4] = %5."))
                         .arg((byColumn ? QObject::tr("Column %1") : QObject::tr("Row %1")).arg(major_),
                              n(major_), n(start), n(major_ + 1), n(end));
    }
    if (entry_ == nullptr) {
        if (cell_)
            sentences << QObject::tr("Nothing is stored for [%1, %2], so it is zero.")
                             .arg(n((*cell_)[0]), n((*cell_)[1]));
        return sentences.join(' ');
    }
    const QString value = qt(toText(entry_->value));
    if (asRows_)
        sentences
            << QObject::tr(
                   "indices[%1] is %2, so values[%1] is the whole of row %2. Its column %3 has the value %4.")
                   .arg(n(entry_->number / excerpt_.window.shape[1]), n(entry_->row), n(entry_->column),
                        value);
    else if (!isCompressed())
        sentences << QObject::tr("Entry %1 is in row %2, column %3 and has the value %4.")
                         .arg(n(entry_->number), n(entry_->row), n(entry_->column), value);
    else
        sentences << (byColumn ? QObject::tr("Entry %1 is in row %2 and has the value %3.")
                               : QObject::tr("Entry %1 is in column %2 and has the value %3."))
                         .arg(n(entry_->number), n(excerpt_.minorOf(*entry_)), value);
    QStringList addends;
    for (const Entry* each : excerpt_.at(cell_.value()))
        addends << each->text;
    if (addends.size() > 1)
        sentences << QObject::tr("%1 entries share this cell, and add up: %2.")
                         .arg(n(addends.size()),
                              addends.mid(0, 8).join(" + ") + (addends.size() > 8 ? " + …" : ""));
    if (!asRows_ && entry_->value.isZero())
        sentences << QObject::tr("It is an explicit zero, which takes room like any entry.");
    if (!asRows_ && marksOf(*entry_).contains("↶"))
        sentences << QObject::tr("It is out of order: its cell comes before that of the entry before it.");
    return sentences.join(' ');
}

} // namespace tensorscope
