#include "widgets/explain/explained_cells.h"

#include "engine/explain/formula.h"
#include "engine/tensor/number_text.h"
#include "widgets/common/labels.h"
#include "widgets/common/theme.h"
#include "widgets/drawing/tensor_block.h"

#include <algorithm>

namespace tensorscope {

Index ExplainedCells::Part::ownPosition(const Shape& coordinates) const {
    return Layout::rowMajor(ownShape).broadcastTo(cells.shape()).offsetAt(coordinates);
}

bool ExplainedCells::Part::isGhost(const Shape& coordinates) const {
    for (std::size_t back = 1; back <= coordinates.size(); ++back)
        if (coordinates.end()[-back] > 0 && (back > ownShape.size() || ownShape.end()[-back] == 1))
            return true;
    return false;
}

ExplainedCells::ExplainedCells(const Subject& subject, const Producer& producer, bool wholeChain,
                               Context& context)
    : isWholeChain_(wholeChain) {
    constexpr std::size_t mostCalls = 100;
    constexpr qsizetype longestCode = 200;
    const History history = subject.history();
    const CallRecord& call = history.call(producer);
    chain_ = std::make_shared<const Chain>(history, producer, subject.name.toStdString(),
                                           wholeChain ? mostCalls : 1, context);
    code_ = qt(call.span.in(history.code(producer))).simplified();
    if (code_.size() > longestCode)
        code_ = code_.left(longestCode) + "…";
    for (const Chain::Stage& stage : chain_->stages())
        parts_.push_back({qt(stage.name), stage.cells, stage.cells.shape(),
                          stage.tensor.isTensor() ? subject.axesOf(stage.tensor, stage.step)
                                                  : plainLabels(stage.cells.rank())});
    parts_.front().axes = subject.axes();

    const bool isInfix = !wholeChain && call.spelling->isOperator() && parts_.size() == 3 &&
                         !call.spelling->operatorSymbol().starts_with('[');
    for (const std::size_t number : chain_->order()) {
        const bool isMade = !chain_->stages()[number].operands.empty();
        const QString sign = arrangement_.empty() || wholeChain ? ""
                             : isInfix ? (isMade ? "=" : qt(call.spelling->operatorSymbol()))
                             : isMade  ? "→"
                                       : "";
        arrangement_.emplace_back(sign, number);
    }
    if (!wholeChain && explanation().op().teaching.axes == AxisRule::Broadcast)
        stretchOperands();
    if (!wholeChain && !explanation().op().teaching.factors.empty())
        addOtherFactors(subject, producer);
}

void ExplainedCells::stretchOperands() {
    const Part& result = parts_.front();
    for (Part& part : std::span(parts_).subspan(1)) {
        if (result.cells.size() == 0 || part.ownShape == result.ownShape ||
            part.ownShape.size() > result.ownShape.size())
            continue;
        part.cells.layout = part.cells.layout.broadcastTo(result.ownShape);
        part.axes.insert(part.axes.begin(), result.axes.begin(), result.axes.end() - std::ssize(part.axes));
        part.excerpt = {Window::fitting(result.ownShape)};
    }
}

void ExplainedCells::addOtherFactors(const Subject& subject, const Producer& producer) {
    const History history = subject.history();
    const std::vector<Value> results = tensorsIn(history.call(producer).result);
    const std::vector<std::string>& names = explanation().op().teaching.factors;
    if (results.size() != names.size())
        return;
    arrangement_.pop_back();
    for (std::size_t i = 0; i < results.size(); ++i) {
        const bool isSubject = i == producer.item.value_or(0);
        if (!isSubject)
            parts_.push_back({qt(history.variableOf(results[i], producer.step)), cellsOf(results[i]),
                              results[i].shape(), subject.axesOf(results[i], producer.step)});
        arrangement_.emplace_back(i == 0 ? "→" : "", isSubject ? 0 : parts_.size() - 1);
        QString& name = parts_[arrangement_.back().second].name;
        name = qt(names[i]) + (name.isEmpty() || name == qt(names[i]) ? "" : " = " + name);
    }
}

void ExplainedCells::show(Part& part, const std::optional<Shape>& cell, Context& context) {
    Window window = part.excerpt.window;
    if (cell)
        window.reveal(*cell);
    if (window != part.excerpt.window || part.excerpt.texts.isEmpty())
        part.excerpt = Excerpt::read(part.cells, window, context);
    part.lights.assign(window.size(), Light::Unlit);
}

void ExplainedCells::focusOn(const Spot& spot, Context& context) {
    formula_.clear();
    remarks_.clear();
    for (int number = 0; number < std::ssize(parts_); ++number)
        show(parts_[number], spot.part == number ? std::optional(spot.position) : std::nullopt, context);
    if (spot.part == Spot::subject)
        lightSources(spot.position, context);
    else if (spot)
        lightResults(spot, context);
}

void ExplainedCells::lightSources(const Shape& cell, Context& context) {
    const Index position = positionOf(cell, parts_.front().ownShape);
    const std::vector<LitCells> sources = chain_->sourcesOf(position, context);
    bool hasFaint = false;
    bool hasGhosts = false;
    for (std::size_t number = 0; number < sources.size(); ++number) {
        Part& part = parts_[number];
        const bool isStretched = part.cells.shape() != part.ownShape;
        const std::optional<Index> anchor = sources[number].anchor();
        if (anchor && number > 0)
            show(part, isStretched ? cell : unravel(*anchor, part.ownShape), context);
        for (Index i = 0; anchor && i < std::ssize(part.lights); ++i) {
            const Shape coordinates = part.excerpt.window.coordinates(i);
            const bool isGhost = isStretched && part.isGhost(coordinates);
            if (!isGhost || coordinates == cell)
                part.lights[i] = sources[number].at(part.ownPosition(coordinates));
            hasFaint = hasFaint || (!isGhost && part.lights[i] == Light::Faint);
            hasGhosts = hasGhosts || isGhost;
        }
    }
    formula_ = qt(formulaOf(explanation(), chain_->stages().front().name, position, context));
    if (hasFaint)
        remarks_ << QObject::tr("Pale cells had a say, as candidates or as indices, but were not taken.");
    if (hasGhosts)
        remarks_ << QObject::tr("Dashed cells are broadcast: they repeat a real cell, and take no memory.");
}

void ExplainedCells::lightResults(const Spot& source, Context& context) {
    Part& part = parts_[source.part];
    Part& result = parts_.front();
    const Index position = part.ownPosition(source.position);
    std::optional<Scalar> value;
    for (Index i = 0; i < std::ssize(part.lights); ++i) {
        if (part.ownPosition(part.excerpt.window.coordinates(i)) == position) {
            part.lights[i] = Light::Strong;
            value = part.excerpt.values[i];
        }
    }
    for (Index i = 0; i < std::ssize(result.lights); ++i)
        result.lights[i] = chain_->lightOf(source.part, position,
                                           result.ownPosition(result.excerpt.window.coordinates(i)), context);

    formula_ = qt(elementName(chain_->stages()[source.part].name, unravel(position, part.ownShape)) + " = " +
                  briefText(value.value(), allDigits));
    const auto count = [&](Light light) { return QString::number(std::ranges::count(result.lights, light)); };
    remarks_ << (result.excerpt.window.isWhole()
                     ? QObject::tr("It feeds %1 of the %2 cells of %3.")
                     : QObject::tr("It feeds %1 of the %2 cells of %3 that are shown."))
                    .arg(count(Light::Strong), QString::number(result.lights.size()), result.name);
    if (count(Light::Faint) != "0")
        remarks_ << QObject::tr("It has a say in %1 more.").arg(count(Light::Faint));
}

Scene ExplainedCells::drawPart(std::size_t number, const QString& sign, double width) const {
    const Part& part = parts_[number];
    const bool isStretched = part.cells.shape() != part.ownShape;
    const auto style = [&](Index cell) {
        return isStretched && part.isGhost(part.excerpt.window.coordinates(cell))
                   ? CellStyle::ghost(part.lights[cell] != Light::Unlit)
                   : CellStyle::lit(part.lights[cell]);
    };
    const AxisLabels ownAxes(part.axes.end() - std::ssize(part.ownShape), part.axes.end());
    const bool isStage = number < chain_->stages().size();
    QList<Run> title = titleRuns(part.name, part.ownShape, ownAxes);
    if (isWholeChain_) {
        const Chain::Stage& stage = chain_->stages()[number];
        const auto tagOf = [&order = chain_->order()](std::size_t each) {
            return "#" + QString::number(std::ranges::find(order, each) - order.begin() + 1);
        };
        QStringList operands;
        for (const std::size_t operand : stage.operands)
            operands << tagOf(operand);
        title.prepend({tagOf(number) + " ", theme().muted});
        title << Run{"\n" + (operands.isEmpty()
                                 ? QObject::tr("source")
                                 : qt(stage.explanation->op().name) + "(" + operands.join(", ") + ")"),
                     theme().muted};
    }
    const double signWidth = sign.isEmpty() ? 0 : cellSide() * 0.6 + 12;
    Scene scene;
    const QRectF block = scene.add(
        TensorBlock{title, part.excerpt, part.axes, isStage ? static_cast<int>(number) : -1, style}.draw(
            width - signWidth),
        {signWidth, 0});
    scene.addLabel(
        {0, std::min(block.height() - cellSide(), 4.5 * lineHeight()), signWidth - 12, 1.0 * cellSide()},
        {sign, theme().muted, true}, Face::Code);
    return scene;
}

Scene ExplainedCells::draw(double width) const {
    std::vector<Scene> blocks;
    for (const auto& [sign, number] : arrangement_)
        blocks.push_back(drawPart(number, sign, width));
    Scene scene = textScene({{{{code_, theme().muted}}, Face::Code}}, width);
    if (const std::string& identity = explanation().op().teaching.identity;
        !identity.empty() && !isWholeChain_)
        scene.addBelow(textScene({{{{qt(identity), {}, true}}, Face::Code}}, width), 2);
    scene.addBelow(flowed(blocks, width, 14), 10);
    return scene;
}

QList<Paragraph> ExplainedCells::caption() const {
    QStringList remarks = remarks_;
    if (remarks.isEmpty())
        remarks << qt(translated(explanation().op().help.c_str()));
    if (isWholeChain_ && chain_->isCutShort())
        remarks << QObject::tr(
            "The chain goes back further than is shown. Choose an earlier step to follow it.");
    return {{{{formula_, {}, true}}, Face::Code}, {{{remarks.join(' '), theme().muted}}}};
}

} // namespace tensorscope
