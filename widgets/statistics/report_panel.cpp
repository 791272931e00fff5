#include "widgets/statistics/report_panel.h"

#include "engine/inspect/statistics.h"
#include "engine/io/formats.h"
#include "engine/tensor/number_text.h"
#include "widgets/common/labels.h"
#include "widgets/common/theme.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QHeaderView>
#include <QLabel>
#include <QSortFilterProxyModel>
#include <QToolButton>
#include <QTreeView>

#include <algorithm>

namespace tensorscope {

struct ReportPanel::Row {
    struct Cell {
        QString text;
        /// What it sorts by; nothing sorts by the text.
        std::optional<double> order = {};
        /// With all its digits.
        QString tip = {};
    };

    std::vector<Cell> cells;
    bool isAlarming = false;
    std::function<void()> open = {};
};

class ReportPanel::Model : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void restart(const QStringList& columns) {
        beginResetModel();
        columns_ = columns;
        rows.clear();
        endResetModel();
    }

    void append(const std::vector<Row>& more) {
        if (more.empty())
            return;
        beginInsertRows({}, rowCount({}), rowCount({}) + static_cast<int>(more.size()) - 1);
        rows.append_range(more);
        endInsertRows();
    }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(rows.size());
    }
    int columnCount(const QModelIndex&) const override { return static_cast<int>(columns_.size()); }
    QVariant headerData(int section, Qt::Orientation, int role) const override {
        return role == Qt::DisplayRole ? columns_.value(section) : QVariant();
    }

    QVariant data(const QModelIndex& index, int role) const override {
        const Row& row = rows[index.row()];
        const Row::Cell& cell = row.cells[index.column()];
        switch (role) {
        case Qt::DisplayRole: return cell.text;
        case Qt::UserRole: return cell.order ? QVariant(*cell.order) : cell.text;
        case Qt::ToolTipRole: return toolTipOf(cell.tip.isEmpty() ? cell.text : cell.tip);
        case Qt::ForegroundRole: return row.isAlarming ? theme().error : theme().text;
        default: return {};
        }
    }

    std::vector<Row> rows;

private:
    QStringList columns_;
};

ReportPanel::ReportPanel()
    : model_(new Model(this)), table_(new QTreeView), status_(makeLabel({}, LabelRole::Muted)),
      again_(new QToolButton) {
    const PanelLayout panel(this, " ");
    title_ = panel.title;
    status_->setObjectName("reportStatus");
    status_->setWordWrap(false);
    status_->setMinimumWidth(0);
    auto* close = new QToolButton;
    close->setText(tr("Close"));
    panel.heading->addWidget(status_);
    close->setObjectName("closeReport");
    again_->setText(tr("Run again"));
    again_->setObjectName("runAgain");
    connect(again_, &QToolButton::clicked, this, &ReportPanel::repeatIfStale);
    panel.heading->addWidget(again_);
    panel.heading->addWidget(close);
    panel.body->addWidget(table_);
    panel.body->setSpacing(2);

    auto* sorted = new QSortFilterProxyModel(this);
    sorted->setSourceModel(model_);
    sorted->setSortRole(Qt::UserRole);
    table_->setObjectName("report");
    table_->setAccessibleName(tr("Report"));
    table_->setModel(sorted);
    table_->setRootIsDecorated(false);
    table_->setUniformRowHeights(true);
    table_->setSortingEnabled(true);
    table_->setTextElideMode(Qt::ElideMiddle);
    table_->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    connect(table_->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this, sorted](const QModelIndex& row) {
                if (row.isValid())
                    model_->rows[sorted->mapToSource(row).row()].open();
            });
    connect(close, &QToolButton::clicked, this, [this] {
        job_.cancel();
        hide();
    });
    connect(&job_, &Job::failed, this, [this](const QString& message) {
        status_->setText(tr("Incomplete"));
        emit failed(capitalized(message));
    });
}

void ReportPanel::start(const QString& title, const QStringList& columns, int sortedColumn,
                        const QString& summary, const QStringList& files,
                        std::function<void(Context&, const Emit&)> work) {
    repeat_ = [=, this] { start(title, columns, sortedColumn, summary, files, work); };
    files_.clear();
    for (const QString& file : files)
        files_.emplace_back(file.toStdString());
    again_->hide();
    title_->setText(title);
    status_->setText(tr("Reading…"));
    model_->restart(columns);
    table_->sortByColumn(sortedColumn, Qt::DescendingOrder);
    show();
    const auto append = [this](const std::vector<Row>& rows) {
        model_->append(rows);
        for (int column = 0; column < model_->columnCount({}); ++column)
            table_->resizeColumnToContents(column);
        table_->setColumnWidth(0, std::min(table_->columnWidth(0), width() * 2 / 5));
    };
    job_.startReporting(
        [work = std::move(work), append](Context& context, const Job::Post& post) {
            using namespace std::chrono_literals;
            std::vector<Row> rows;
            auto next = Context::Clock::now();
            work(context, [&](Row row) {
                rows.push_back(std::move(row));
                if (Context::Clock::now() >= next) {
                    next = Context::Clock::now() + 200ms;
                    post([append, batch = std::exchange(rows, {})] { append(batch); });
                }
            });
            return rows;
        },
        [this, append, summary](const std::vector<Row>& rows) {
            append(rows);
            const auto alarming = std::ranges::count_if(model_->rows, &Row::isAlarming);
            status_->setText(summary.arg(alarming).arg(model_->rows.size()));
            if (!table_->currentIndex().isValid() && (alarming > 0 || model_->rows.size() == 1))
                table_->setCurrentIndex(table_->model()->index(0, 0));
        });
}

void ReportPanel::checkFiles() {
    // What a job has written stays true while it adds more.
    const auto holds = [](const FileVersion& file) {
        return file.isCurrent() || (file.mayBeAppendedTo() && isBeingWritten(file.path()));
    };
    if (!isHidden() && !std::ranges::all_of(files_, &FileVersion::isCurrent))
        again_->show();
    if (isHidden() || std::ranges::all_of(files_, holds))
        return;
    const bool isShown = table_->currentIndex().isValid();
    files_.clear();
    job_.cancel();
    model_->restart({});
    status_->setText(tr("A file has changed"));
    if (isShown)
        emit outdated();
}

void ReportPanel::repeatIfStale() {
    checkFiles();
    if (again_->isVisible())
        std::exchange(repeat_, {})();
}

void ReportPanel::audit(const QString& file) {
    const auto rowOf = [this, file](const Loadable& item, const Loadable* field,
                                    Context& context) -> std::optional<Row> {
        const auto count = [](Index value) {
            return Row::Cell{QString::number(value), static_cast<double>(value)};
        };
        Row row{{{(item.key.empty() ? QFileInfo(file).fileName() : qt(item.key)) +
                  (field != nullptr ? qt(field->name) : "")}}};
        std::optional<Shape> cell;
        try {
            const Value tensor = (field != nullptr ? *field : item).load(context);
            if (!tensor.isTensor())
                return std::nullopt;
            const Statistics all = statisticsOf(tensor, false, context);
            const auto number = [&](const std::optional<Scalar>& value) {
                return all.lowest ? Row::Cell{qt(shortText(*value, 11)), value->real(), qt(toText(*value))}
                                  : Row::Cell{"—", -HUGE_VAL};
            };
            const auto real = [](double value) { return Scalar(DType::Float64, ComplexNumber{value}); };
            row.cells.insert(row.cells.end(), {count(all.nan.count),
                                               count(all.infinities()),
                                               number(all.lowest),
                                               number(all.highest),
                                               number(all.average()),
                                               number(real(all.deviation())),
                                               count(all.zeros),
                                               {qt(toText(tensor.shape())), static_cast<double>(all.count)},
                                               {qt(toText(tensor.dtype()))}});
            cell = all.nan.first                ? all.nan.first
                   : all.positiveInfinity.first ? all.positiveInfinity.first
                                                : all.negativeInfinity.first;
            row.isAlarming = cell.has_value();
            row.cells[1].order = *row.cells[1].order + (row.isAlarming ? 0.5 : 0); // infinities come next
        } catch (const Error& error) {
            row.cells.resize(10, {"?", 0.25, error.what()});
            row.cells.back().text = error.what();
            row.isAlarming = true;
        }
        row.open = [this, file, key = qt(item.key), cell] { emit datasetChosen(file, key, cell); };
        return row;
    };
    start(tr("Audit of %1").arg(QFileInfo(file).fileName()),
          {tr("name"), "NaN", "inf", tr("min"), tr("max"), tr("mean"), tr("std"), tr("zeros"), "shape",
           "dtype"},
          1, tr("With NaN, inf or errors: %1 of %2"), {file}, [=](Context& context, const Emit& emitRow) {
              const std::vector<Loadable> items = loadablesOf(file.toStdString(), {}, context);
              context.sequentialFor(std::ssize(items), [&](Index i) {
                  if (const std::optional<Row> row = rowOf(items[i], nullptr, context))
                      emitRow(*row);
                  else if (!items[i].entry.listsItsFields)
                      for (const Loadable& field : fieldsOf(items[i].load(context), context))
                          if (const std::optional<Row> own = rowOf(items[i], &field, context))
                              emitRow(*own);
              });
          });
}

void ReportPanel::compare(const QString& title, const Items& first, const Items& second, Tolerance tolerance,
                          const QStringList& files) {
    start(title, {tr("name"), tr("largest error"), tr("difference")}, 1, tr("Different: %1 of %2"), files,
          [=, this](Context& context, const Emit& emitRow) {
              compareAll(first(context), second(context), tolerance, Compared::Everything, context,
                         [&](const Finding& finding) {
                             const bool isSame = finding.kind == Finding::Kind::Same;
                             const bool hasError =
                                 finding.comparison.differing > 0 && finding.first.isTensor();
                             const double error = finding.comparison.largestError;
                             emitRow({{{qt(finding.name)},
                                       {hasError ? QString::number(error, 'g', 4) : "", hasError ? error
                                                                                        : isSame ? -1
                                                                                                 : 0},
                                       {qt(finding.text())}},
                                      !isSame,
                                      [this, finding] { emit findingChosen(finding); }});
                         });
          });
}

} // namespace tensorscope
