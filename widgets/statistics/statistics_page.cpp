#include "widgets/statistics/statistics_page.h"

#include "engine/tensor/number_text.h"
#include "widgets/common/labels.h"
#include "widgets/common/theme.h"

#include <algorithm>

#include <QBoxLayout>
#include <QCheckBox>

namespace tensorscope {
namespace {

Key keyOf(const Value& tensor) {
    return tensor.sparse() != nullptr ? tensor.sparse()->key() : tensor.as<Tensor>()->view().key();
}

} // namespace

QString summaryOf(const Statistics& statistics) {
    QStringList parts;
    if (statistics.lowest)
        parts << qt(briefText(*statistics.lowest) + " … " + briefText(statistics.highest.value()))
              << StatisticsPage::tr("mean %1").arg(statistics.average().complex().real, 0, 'g', 4);
    parts << (statistics.nan.count == 0 ? StatisticsPage::tr("no NaN")
                                        : QString("%1 NaN").arg(statistics.nan.count));
    if (statistics.infinities() > 0)
        parts << QString("%1 inf").arg(statistics.infinities());
    return parts.join(" · ");
}

StatisticsPage::StatisticsPage()
    : DiagramPage(tr("Statistics")), logarithmic_(new QCheckBox(tr("Logarithmic counts"))) {
    controls().addWidget(logarithmic_);
    connect(logarithmic_, &QCheckBox::clicked, this, &StatisticsPage::redraw);
    connect(&job(), &Job::failed, this, [this] { statistics_.reset(); });
}

QString StatisticsPage::mode() const {
    return logarithmic_->isChecked() ? "log" : "";
}

void StatisticsPage::setMode(const QString& mode) {
    logarithmic_->setChecked(mode == "log");
}

void StatisticsPage::begin() {
    if (finished_ == keyOf(subject().value)) {
        redraw();
        return;
    }
    finished_ = {};
    statistics_.reset();
    const auto show = [this](const Statistics& statistics) {
        statistics_ = statistics;
        redraw();
    };
    job().startReporting(
        [tensor = subject().value, show](Context& context, const Job::Post& post) {
            using namespace std::chrono_literals;
            auto next = Context::Clock::now() + 100ms;
            return statisticsOf(tensor, true, context, [&](const Statistics& partial) {
                if (Context::Clock::now() >= next) {
                    next = Context::Clock::now() + 200ms;
                    post([show, partial] { show(partial); });
                }
            });
        },
        [this, show](const Statistics& statistics) {
            finished_ = keyOf(subject().value);
            show(statistics);
        });
}

const Statistics::Occurrences& StatisticsPage::occurrences(Index kind) const {
    return kind == 0   ? statistics_.value().nan
           : kind == 1 ? statistics_.value().positiveInfinity
                       : statistics_.value().negativeInfinity;
}

Scene StatisticsPage::drawTable() const {
    const Statistics& all = statistics_.value();
    const auto number = [&](double value) { return all.lowest ? qt(floatText(value)) : "—"; };
    const auto element = [](const std::optional<Scalar>& value) { return value ? qt(toText(*value)) : "—"; };
    const double left = cellWidthFor(9);
    Scene scene;
    const auto addRow = [&](const QString& name, const Run& value) {
        const double top = scene.size().height() + 2;
        scene.addText({0, top}, {{{name, theme().muted}}});
        return scene.addText({left, top}, {{value}, Face::Code});
    };
    addRow(tr("elements"), {QString::number(all.count)});
    addRow(tr("min"), {element(all.lowest)});
    addRow(tr("max"), {element(all.highest)});
    addRow(tr("mean"), {all.lowest ? element(all.average()) : "—"});
    addRow(tr("std"), {number(all.deviation())});
    addRow(tr("zeros"),
           {QString("%1  (%2 %)")
                .arg(all.zeros)
                .arg(100 * static_cast<double>(all.zeros) / std::max(static_cast<double>(all.count), 1.0), 0,
                     'g', 3)});
    for (Index kind = 0; kind < 3; ++kind) {
        const auto& [count, first] = occurrences(kind);
        const QRectF value =
            addRow(std::array{"NaN", "+inf", "−inf"}[kind],
                   {QString::number(count), count > 0 ? theme().error : theme().text, count > 0});
        if (!first)
            continue;
        const Spot spot{Jump, {kind}};
        const QRectF link =
            scene.addText(value.topRight() + QPointF(14, 0),
                          {{{tr("The first is at %1").arg(qt(toText(*first))), theme().accent}}});
        scene.addLine(link.bottomLeft(), link.bottomRight(), QPen(theme().accent, focus() == spot ? 2 : 0.6));
        scene.addArea(link, spot);
    }
    return scene;
}

Scene StatisticsPage::drawHistogram(double width) const {
    constexpr double height = 150;
    const Histogram& histogram = statistics_.value().histogram;
    const auto scaled = [&](Index count) {
        return logarithmic_->isChecked() ? std::log1p(count) : static_cast<double>(count);
    };
    const double tallest = scaled(std::ranges::max(histogram.counts));
    const double step = std::min(width / static_cast<double>(histogram.counts.size()), 48.0);
    Scene scene;
    for (QRectF column(0, 0, step, height); const Index& count : histogram.counts) {
        const Spot spot{Bin, {&count - histogram.counts.data()}};
        const double top =
            count == 0 ? height
                       : height - std::max(height * scaled(count) / tallest, 2.0); // one outlier shows too
        QPainterPath bar;
        bar.addRect(QRectF(QPointF(column.left() + 0.5, top), column.bottomRight() - QPointF(0.5, 0)));
        scene.addPath(bar, focus() == spot ? QPen(theme().text, 1.5) : QPen(Qt::NoPen),
                      focus() == spot ? theme().highlight : theme().accent);
        scene.addArea(column, spot);
        column.translate(step, 0);
    }
    const QRectF foot(0, height, std::max(scene.size().width(), 160.0), lineHeight() + 4);
    scene.addLine(foot.topLeft(), {scene.size().width(), height}, QPen(theme().faint, 1));
    const double low = histogram.edge(0);
    const double high = histogram.edge(std::ssize(histogram.counts));
    for (const bool isLast : {false, true})
        scene.addLabel(foot, {numberWithin(isLast ? high : low, high - low, 7), theme().muted},
                       Face::SmallCode, isLast ? Qt::AlignRight : Qt::AlignLeft);
    return scene;
}

QString StatisticsPage::caption() const {
    const Histogram& histogram = statistics_.value().histogram;
    if (const Index bin = focus().part == Bin ? focus().position[0] : -1;
        bin >= 0 && bin < std::ssize(histogram.counts))
        return tr("From %1 up to %2: %3")
            .arg(qt(floatText(histogram.edge(bin))), qt(floatText(histogram.edge(bin + 1))),
                 QString::number(histogram.counts[bin]));
    QStringList remarks;
    if (statistics_.value().finite() < statistics_.value().count)
        remarks << tr("Min, max, mean, std and the histogram leave out NaN and the infinities.");
    if (kindOf(subject().value.dtype()) == Kind::Complex)
        remarks << tr("Complex numbers are measured by their magnitudes.");
    return remarks.join(' ');
}

void StatisticsPage::redraw() {
    if (!statistics_)
        return;
    const double read =
        static_cast<double>(statistics_->count) / static_cast<double>(elementCount(subject().value.shape()));
    Paragraph heading{{{subject().name, {}, true}}};
    if (job().isRunning())
        heading.runs << Run{"   " + tr("So far: %1 % has been read").arg(std::floor(100 * read)),
                            theme().error};
    Scene scene = textScene({heading}, canvas().room());
    scene.addBelow(drawTable(), 4);
    if (statistics_.value().histogram.counts.size() > 1)
        scene.addBelow(drawHistogram(std::min(canvas().room() * 0.72, 640.0)), 16);
    draw(std::move(scene), {{{{caption(), theme().muted}}}});
}

void StatisticsPage::activate(const Spot& spot) {
    if (spot.part == Jump && statistics_ && occurrences(spot.position[0]).first)
        emit jumpRequested(occurrences(spot.position[0]).first.value());
}

} // namespace tensorscope
