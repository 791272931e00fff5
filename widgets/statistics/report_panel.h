#pragma once

#include "engine/inspect/findings.h"
#include "engine/io/file_version.h"
#include "widgets/common/job.h"

#include <QFrame>

class QLabel;
class QToolButton;
class QTreeView;

namespace tensorscope {

/// A sortable table that fills in the background, with a row for each tensor of a file or a comparison.
class ReportPanel : public QFrame {
    Q_OBJECT

public:
    using Shape = tensorscope::Shape; // not QFrame's
    using Items = std::function<std::vector<Loadable>(Context&)>;

    ReportPanel();

    /// The statistics of every tensor, those with NaN first.
    void audit(const QString& file);
    /// What differs most comes first.
    void compare(const QString& title, const Items& first, const Items& second, Tolerance tolerance,
                 const QStringList& files);

    /// Empties it if a file that it is about has changed. Reading again may take long, so that waits to be
    /// asked.
    void checkFiles();
    void repeatIfStale();

Q_SIGNALS:
    /// With its first NaN or infinity, if it has one.
    void datasetChosen(const QString& file, const QString& key, const std::optional<Shape>& cell);
    /// The row that was chosen no longer holds.
    void outdated();
    void failed(const QString& message);
    void findingChosen(const Finding& finding);

private:
    class Model;
    struct Row;
    using Emit = std::function<void(Row)>;

    void start(const QString& title, const QStringList& columns, int sortedColumn, const QString& summary,
               const QStringList& files, std::function<void(Context&, const Emit&)> work);

    Model* model_;
    QTreeView* table_;
    QLabel* title_;
    QLabel* status_;
    QToolButton* again_;
    std::vector<FileVersion> files_;
    std::function<void()> repeat_;
    Job job_;
};

} // namespace tensorscope
