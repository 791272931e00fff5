#include "widgets/sparse/walkthrough.h"

#include "engine/tensor/number_text.h"
#include "widgets/common/labels.h"
#include "widgets/common/theme.h"

#include <algorithm>

#include <QObject>

namespace tensorscope {
namespace {

using Entry = SparseExcerpt::Entry;

QString n(Index number) {
    return QString::number(number);
}

/// Arrays one below the other. A place without text is still to be filled.
class Arrays {
public:
    explicit Arrays(QSizeF cell) : cell_(cell) {}

    void add(const QString& name, Index length, const std::function<Scene::Cell(Index)>& cellAt) {
        Scene line;
        addArrayName(line, name, 0);
        for (Index i = 0; i < length; ++i) {
            const auto [text, style] = cellAt(i);
            line.addCell({{arrayNameWidth() + cell_.width() * static_cast<double>(i), 0}, cell_}, text,
                         text.isEmpty() ? CellStyle::ghost(false) : style);
        }
        scene.addBelow(line, 3);
    }

    Scene scene;

private:
    QSizeF cell_;
};

CellStyle litOr(bool isLit, Index row) {
    return isLit ? CellStyle::highlighted() : CellStyle::filled(theme().group(row));
}

Walkthrough::Frame drawConversion(const Walkthrough& walk, Index move, double width) {
    const std::vector<Entry>& entries = walk.matrix.entries;
    const Shape& indptr = walk.matrix.pointers;
    const Index count = std::ssize(entries);
    const Index rows = walk.matrix.window.shape[0];
    const Index counted = std::min(move - count - 1, rows); // the row being counted; negative before that
    const Entry* found = move >= 1 && move <= count ? &entries[move - 1] : nullptr;
    const auto isLit = [&](const Entry& entry) { return &entry == found || entry.row == counted; };

    Arrays arrays(walk.matrix.cellSize());
    const auto addEntries = [&](const QString& name, bool followsCount, const auto& textOf) {
        arrays.add(name, count, [&](Index i) -> Scene::Cell {
            return {i < move ? textOf(entries[i]) : QString(),
                    followsCount && counted == rows
                        ? CellStyle::ghost(false)
                        : litOr(followsCount ? isLit(entries[i]) : &entries[i] == found, entries[i].row)};
        });
    };
    addEntries(QObject::tr("row"), true, [](const Entry& entry) { return n(entry.row); });
    addEntries(counted == rows ? "indices" : QObject::tr("column"), false,
               [](const Entry& entry) { return n(entry.column); });
    addEntries("values", false, [](const Entry& entry) { return entry.text; });
    arrays.add("indptr", rows + 1, [&](Index i) -> Scene::Cell {
        return {counted >= 0 && i <= counted + 1 ? n(indptr[i]) : QString(),
                i == counted + 1 ? CellStyle::highlighted() : CellStyle::plain()};
    });
    const Scene dense =
        walk.matrix.drawMatrix(walk.name, walk.axes, "0", [&](const Shape& cell, const CellStyle& usual) {
            const std::vector<const Entry*> stored = walk.matrix.at(cell);
            return !stored.empty() && isLit(*stored.front()) ? CellStyle::highlighted() : usual;
        });

    QString caption =
        QObject::tr("Dense stores every cell, zeros too. Read it row by row, and note what is not zero.");
    if (found != nullptr)
        caption =
            QObject::tr("Row %1, column %2 holds %3, so these three numbers are noted.")
                .arg(n(found->row), n(found->column), found->text) +
            (move == count ? " " + QObject::tr("That was the last: the three arrays are the COO form.") : "");
    else if (counted == rows)
        caption = QObject::tr(
            "indptr says where each row begins, so the row numbers can go. What is left is the CSR form.");
    else if (counted >= 0)
        caption = QObject::tr("Count the entries of row %1, and add them on: indptr[%2] = %3 + %4 = %5.")
                      .arg(n(counted), n(counted + 1), n(indptr[counted]),
                           n(indptr[counted + 1] - indptr[counted]), n(indptr[counted + 1]));
    return {flowed({dense, arrays.scene}, width, 14), caption};
}

/// For each move after the first: its row, and its entry or -1 if the row is empty.
std::vector<std::pair<Index, Index>> productMoves(const SparseExcerpt& matrix) {
    std::vector<std::pair<Index, Index>> moves;
    for (Index row = 0; row < matrix.window.shape[0]; ++row) {
        if (matrix.pointers[row] == matrix.pointers[row + 1])
            moves.emplace_back(row, -1);
        for (Index entry = matrix.pointers[row]; entry < matrix.pointers[row + 1]; ++entry)
            moves.emplace_back(row, entry);
    }
    return moves;
}

Walkthrough::Frame drawProduct(const Walkthrough& walk, Index move, double width) {
    const std::vector<Entry>& entries = walk.matrix.entries;
    const Shape& shape = walk.matrix.window.shape;
    const std::vector<std::pair<Index, Index>> moves = productMoves(walk.matrix);
    const Index row = move > 0 ? moves[move - 1].first : -1;
    const Index number = move > 0 ? moves[move - 1].second : -1;
    const Entry* current = number >= 0 ? &entries[number] : nullptr;

    const auto sumOf = [&](Index ofRow, Index end) {
        ComplexNumber sum;
        for (Index i = walk.matrix.pointers[ofRow]; i < std::min(end, walk.matrix.pointers[ofRow + 1]); ++i) {
            const auto factor = static_cast<double>(entries[i].column + 1);
            sum = {sum.real + entries[i].value.complex().real * factor,
                   sum.imag + entries[i].value.complex().imag * factor};
        }
        return qt(briefText(Scalar(sum.imag != 0 ? DType::Complex128 : DType::Float64, sum)));
    };
    QSizeF cell = walk.matrix.cellSize();
    for (const Entry& entry : entries)
        cell.setWidth(
            std::max<double>(cell.width(), cellWidthFor(sumOf(entry.row, entry.number + 1).size())));
    const auto plainUnless = [](bool isLit) { return isLit ? CellStyle::highlighted() : CellStyle::plain(); };
    Arrays arrays(cell);
    arrays.add("indptr", shape[0] + 1, [&](Index i) -> Scene::Cell {
        return {n(walk.matrix.pointers[i]),
                CellStyle::lit(row >= 0 && (i == row || i == row + 1) ? Light::Faint : Light::Unlit)};
    });
    arrays.add("indices", std::ssize(entries), [&](Index i) -> Scene::Cell {
        return {n(entries[i].column), litOr(i == number, entries[i].row)};
    });
    arrays.add("values", std::ssize(entries),
               [&](Index i) -> Scene::Cell { return {entries[i].text, litOr(i == number, entries[i].row)}; });
    arrays.add("x", shape[1], [&](Index i) -> Scene::Cell {
        return {n(i + 1), plainUnless(current != nullptr && i == current->column)};
    });
    arrays.add("y", shape[0], [&](Index i) -> Scene::Cell {
        return {i > row ? QString() : sumOf(i, i < row ? std::ssize(entries) : number + 1),
                plainUnless(i == row)};
    });
    const Scene matrix =
        walk.matrix.drawMatrix(walk.name, walk.axes, "·", [&](const Shape& place, const CellStyle& usual) {
            return current != nullptr && place == Shape{current->row, current->column}
                       ? CellStyle::highlighted()
                       : usual;
        });

    QString caption = QObject::tr("Multiplying %1 by a vector takes one multiplication for each entry: %2 "
                                  "here, where dense takes %3.")
                          .arg(walk.name, n(std::ssize(entries)), n(shape[0] * shape[1]));
    if (current != nullptr)
        caption = QString("y[%1] += values[%2] × x[indices[%2]]\ny[%1] = %3 + %4×%5 = %6")
                      .arg(n(row), n(number), sumOf(row, number), current->text, n(current->column + 1),
                           sumOf(row, number + 1));
    else if (row >= 0)
        caption = QObject::tr("Row %1 is empty, so y[%1] is 0 without any work.").arg(row);
    return {flowed({matrix, arrays.scene}, width, 14), caption};
}

} // namespace

Index Walkthrough::moveCount() const {
    return topic == Topic::Conversion ? std::ssize(matrix.entries) + matrix.window.shape[0] + 2
                                      : std::ssize(productMoves(matrix)) + 1;
}

Walkthrough::Frame Walkthrough::draw(Index move, double width) const {
    return topic == Topic::Conversion ? drawConversion(*this, move, width) : drawProduct(*this, move, width);
}

} // namespace tensorscope
