#include "widgets/sparse/sparse_facts.h"

#include "engine/support/text.h"
#include "widgets/common/labels.h"
#include "widgets/common/theme.h"

#include <algorithm>

#include <QObject>

namespace tensorscope {

Scene drawSizes(const Sparse& matrix, SparseFormat format, double width) {
    constexpr double longestBar = 190;
    struct Cost {
        QString name;
        double fixed;
        double perEntry;
    };
    const auto count = static_cast<double>(matrix.values.size());
    const auto index = static_cast<double>(itemSize(matrix.indices.dtype()));
    const auto item = static_cast<double>(itemSize(matrix.dtype()));
    const auto pointer =
        static_cast<double>(itemSize((matrix.isCompressed() ? matrix.indptr : matrix.indices).dtype()));
    const auto rows = static_cast<double>(matrix.shape[0]);
    const auto columns = static_cast<double>(matrix.shape[1]);
    std::vector<Cost> costs{{QObject::tr("Dense"), rows * columns * item, 0},
                            {"CSR", (rows + 1) * pointer, index + item},
                            {"CSC", (columns + 1) * pointer, index + item},
                            {"COO", 0, 2 * index + item}};
    if (matrix.format == SparseFormat::Rows)
        costs.push_back({"RowTensor", 0, item + index / std::max(columns, 1.0)});
    const Cost& shown = costs[format == SparseFormat::Csr    ? 1
                              : format == SparseFormat::Csc  ? 2
                              : format == SparseFormat::Rows ? 4
                                                             : 3];
    const auto bytesOf = [count](const Cost& cost) { return std::round(cost.fixed + count * cost.perEntry); };
    const double largest = std::max(bytesOf(std::ranges::max(costs, {}, bytesOf)), 1.0);

    Scene scene;
    const double left = cellWidthFor(costs.back().name.size() + 2);
    for (QRectF line(0, 0, left - 8, lineHeight()); const Cost& cost : costs) {
        const bool isShown = &cost == &shown;
        const QRectF bar(left, line.top() + 4, std::max(longestBar * bytesOf(cost) / largest, 1.0),
                         line.height() - 8);
        scene.addLabel(line, {cost.name, {}, isShown}, Face::SmallProse, Qt::AlignRight);
        scene.addBox(bar, Qt::NoPen, isShown ? theme().accent : theme().faint);
        scene.addLabel(line.translated(bar.right() + 6, 0), {qt(bytesText(bytesOf(cost))), {}, isShown},
                       Face::SmallProse, Qt::AlignLeft);
        line.translate(0, line.height());
    }
    if (rows * columns == 0)
        return scene;
    const auto percent = [&](double entries) {
        return QString::number(100 * entries / (rows * columns), 'g', 3);
    };
    const double even = (costs.front().fixed - shown.fixed) / shown.perEntry;
    const QString verdict =
        even > 0 ? QObject::tr("Entries: %1 % of the cells. Dense is smaller than %2 above %3 %.")
                       .arg(percent(count), shown.name, percent(even))
                 : QObject::tr("Entries: %1 % of the cells. At this shape, %2 is never smaller than dense.")
                       .arg(percent(count), shown.name);
    scene.addBelow(textScene({{{{verdict, theme().muted}}}}, width), 4);
    return scene;
}

QString odditiesText(const SparseEntries::Oddities& oddities, bool byColumn) {
    QStringList parts;
    for (const auto& [count, text] :
         {std::pair{oddities.emptyRows,
                    byColumn ? QObject::tr("Empty columns: %1") : QObject::tr("Empty rows: %1")},
          {oddities.zeros, "∅ " + QObject::tr("Explicit zeros: %1")},
          {oddities.repeats, "Σ " + QObject::tr("Duplicates: %1")},
          {oddities.unsorted, "↶ " + QObject::tr("Out of order: %1")}})
        if (count > 0)
            parts << text.arg(count).replace(' ', QChar::Nbsp);
    return parts.join("    ");
}

} // namespace tensorscope
