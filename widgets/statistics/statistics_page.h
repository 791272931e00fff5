#pragma once

#include "engine/inspect/statistics.h"
#include "widgets/pages/diagram_page.h"

class QCheckBox;

namespace tensorscope {

/// A tensor's statistics and histogram. They grow while it is read, and say so until they are exact.
class StatisticsPage : public DiagramPage {
    Q_OBJECT

public:
    /// A jump's position is 0 for NaN, 1 for +inf and 2 for -inf; a bin's is its number.
    enum Part : std::uint8_t { Jump = 1, Bin };

    StatisticsPage();
    QString mode() const override;
    void setMode(const QString& mode) override;

Q_SIGNALS:
    void jumpRequested(const Shape& cell);

protected:
    void begin() override;
    void redraw() override;
    void activate(const Spot& spot) override;

private:
    const Statistics::Occurrences& occurrences(Index kind) const;
    Scene drawTable() const;
    Scene drawHistogram(double width) const;
    QString caption() const;

    std::optional<Statistics> statistics_;
    /// Of the tensor whose statistics are complete.
    Key finished_;
    QCheckBox* logarithmic_;
};

/// "0 … 11 · mean 5.5 · no NaN"
QString summaryOf(const Statistics& statistics);

} // namespace tensorscope
