#include "widgets/inspector/inspector.h"

#include "engine/inspect/findings.h"
#include "engine/workbook/lexer.h"
#include "widgets/common/fact_list.h"
#include "widgets/common/labels.h"
#include "widgets/common/theme.h"
#include "widgets/statistics/statistics_page.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>

#include <algorithm>
#include <numeric>
#include <ranges>

namespace tensorscope {
namespace {

QString bytesWithExact(Index bytes) {
    const QString rounded = qt(bytesText(static_cast<double>(bytes)));
    return bytes < 1024 ? rounded : QString("%1 (%2)").arg(bytes).arg(rounded);
}

QString layoutName(const Layout& layout) {
    if (layout.isRowMajor())
        return layout.isColumnMajor() ? QObject::tr("contiguous") : QObject::tr("row-major, contiguous");
    if (layout.isColumnMajor())
        return QObject::tr("column-major, contiguous");
    return QObject::tr("strided, not contiguous");
}

} // namespace

std::vector<NamedValue> inspectables(const Step& step, const StepResult& result) {
    constexpr std::size_t longestLabel = 60;
    std::vector<NamedValue> choices;
    const auto add = [&](const std::string& name, const Value& value) {
        const bool several =
            value.items() != nullptr && std::ranges::any_of(*value.items(), &Value::isTensor);
        for (std::size_t i = 0; several && i < value.items()->size(); ++i)
            choices.push_back({name + "[" + toText(i) + "]", (*value.items())[i]});
        if (!several)
            choices.push_back({name, value});
    };
    for (const auto& [name, value] : std::views::reverse(result.outputs))
        add(!name.empty() ? name : isName(step.code()) ? step.code() : "result", value);
    for (const CallRecord& call : std::views::reverse(result.calls)) {
        const bool isOutput = !result.outputs.empty() && step.statements().back().value.span == call.span &&
                              (step.statements().back().targets.empty() ||
                               step.statements().back().targets.front().kind != Syntax::Subscript);
        const std::string_view code = call.span.in(step.code());
        if (call.result.isTensor() && !isOutput && !call.op().is(Trait::Assigns))
            add(code.size() > longestLabel ? qt(code).left(longestLabel).toStdString() + "…"
                                           : std::string(code),
                call.result);
    }
    return choices;
}

Inspector::Inspector()
    : kind_(makeLabel({}, LabelRole::Muted)), chooser_(new QComboBox), facts_(new FactList),
      summary_(makeLabel({}, LabelRole::Muted)) {
    const PanelLayout panel(this, tr("Inspector"));
    title_ = panel.title;
    kind_->setWordWrap(false);
    kind_->setMinimumWidth(0);
    panel.heading->addWidget(kind_);
    chooser_->setAccessibleName(tr("Part of the step to show"));
    chooser_->setToolTip(tr("Look at any call inside this step"));
    chooser_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    chooser_->setFont(monoFont(0.95));
    panel.body->addWidget(chooser_);
    panel.body->addWidget(facts_, 1);
    summary_->setObjectName("valueSummary");
    panel.body->addWidget(summary_); // where a NaN cannot scroll out of sight
    connect(chooser_, &QComboBox::activated, this, [this] {
        refresh();
        emit choiceChanged();
    });
    setChoices({}, nullptr);
}

void Inspector::setChoices(std::vector<NamedValue> choices, WorkspacePtr workspace, std::size_t step) {
    step_ = step;
    if (!std::ranges::equal(choices, choices_, {}, &NamedValue::name, &NamedValue::name)) {
        chooser_->clear();
        for (const NamedValue& choice : choices)
            chooser_->addItem(qt(choice.name).simplified());
    }
    choices_ = std::move(choices);
    workspace_ = std::move(workspace);
    chooser_->setVisible(choices_.size() > 1);
    refresh();
}

void Inspector::setPreview(const NamedValue& value, const AxisLabels& axes) {
    previewAxes_ = axes;
    setChoices({value}, nullptr);
}

const NamedValue* Inspector::chosen() const {
    return choices_.empty() ? nullptr : &choices_[chooser_->currentIndex()];
}

void Inspector::refresh() {
    summaryJob_.cancel();
    facts_->clear();
    summary_->clear();
    const NamedValue* shown = chosen();
    title_->setText(
        shown == nullptr || chooser_->currentIndex() > 0
            ? tr("Inspector")
            : fontMetrics().elidedText(qt(shown->name), Qt::ElideRight, std::max(width() / 3, 100)));
    kind_->setText(shown == nullptr ? QString() : qt(shown->value.typeName()));
    if (shown == nullptr || (!shown->value.isTensor() && shown->value.table() == nullptr))
        return;
    const AxisLabels axes = workspace_ ? workspace_->axes.labelsOf(shown->value, step_) : previewAxes_;
    facts_->add("shape", coloredTuple(shown->value.shape(), axes), Qt::RichText);
    QStringList names;
    for (const AxisLabel& axis : axes)
        names << QString("<span style='color:%1'>%2</span>")
                     .arg(theme().axis(axis.color).name(),
                          axis.name.empty() ? "_" : qt(axis.name).toHtmlEscaped());
    if (std::ranges::any_of(axes, [](const AxisLabel& axis) { return !axis.name.empty(); }))
        facts_->add(tr("axes"), names.join(", "), Qt::RichText);
    facts_->add("dtype", qt(dtypeNameOf(shown->value)));
    if (!shown->value.isTensor())
        return;
    addSummary(shown->value);
    if (const Sparse* sparse = shown->value.sparse())
        addSparseFacts(*sparse);
    else
        addDenseFacts(*shown->value.as<Tensor>(), axes);
}

void Inspector::addSummary(const Value& tensor) {
    constexpr Index mostUnasked = Index{1} << 20; // more waits for the Statistics tab
    // A sparse tensor may have more cells than can be counted.
    if (const double size =
            std::accumulate(tensor.shape().begin(), tensor.shape().end(), 1.0, std::multiplies<double>{});
        size > 0 && size <= mostUnasked)
        summaryJob_.start([tensor](Context& context) { return statisticsOf(tensor, false, context); },
                          [this](const Statistics& statistics) {
                              summary_->setText(summaryOf(statistics));
                              setRole(*summary_, statistics.finite() < statistics.count ? LabelRole::Error
                                                                                        : LabelRole::Muted);
                          });
}

void Inspector::addDenseFacts(const Tensor& tensor, const AxisLabels& axes) {
    kind_->setText(tensor.isScalar() ? tr("NumPy scalar") : qt(tensor.rules().names.title.text()));
    const View view = tensor.view();
    facts_->add("strides", coloredTuple(tensor.byteStrides(), axes), Qt::RichText);
    if (view.layout.offset != 0)
        facts_->add(tr("offset"), QString("%1 B").arg(view.layout.offset * itemSize(view.dtype())));
    facts_->add("itemsize", bytesWithExact(itemSize(view.dtype())));
    facts_->add("nbytes", bytesWithExact(view.byteCount()));
    facts_->add("ndim", QString::number(view.rank()));
    facts_->add("size", QString::number(view.size()));
    facts_->add(tr("layout"), layoutName(view.layout));
    facts_->add(tr("storage"), sharing(tensor) + (tensor.isWritable() ? "" : tr(", read-only")));
}

void Inspector::addSparseFacts(const Sparse& sparse) {
    kind_->setText(qt(className(sparse.format)));
    facts_->add("itemsize", bytesWithExact(itemSize(sparse.dtype())));
    facts_->add("nbytes", bytesWithExact(sparse.byteCount()));
    facts_->add("ndim", QString::number(sparse.shape.size()));
    facts_->add("size", tr("%1 stored").arg(sparse.values.size()));
    for (const auto& [name, array] :
         {std::pair{"indptr", &sparse.indptr}, {"indices", &sparse.indices}, {"values", &sparse.values}})
        if (array->node)
            facts_->add(name, qt(toText(array->shape()) + " " + toText(array->dtype())));
}

QString Inspector::sharing(const Tensor& tensor) const {
    constexpr std::size_t mostNamed = 6;
    std::vector<std::string> others;
    if (workspace_ && workspace_->owners.contains(tensor.storageId()))
        others = workspace_->owners.at(tensor.storageId()).names;
    std::erase(others, chosen()->name);
    if (others.size() > mostNamed) {
        others.resize(mostNamed);
        others.emplace_back("…");
    }
    return others.empty() ? tr("its own") : tr("shared with %1").arg(qt(joined(others, ", ")));
}

} // namespace tensorscope
