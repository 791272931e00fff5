#include "engine/explain/explanation.h"

#include "engine/eval/cpu_device.h"
#include "engine/eval/elementwise.h"
#include "engine/explain/choice.h"
#include "engine/sparse/convert.h"
#include "engine/values/conversion.h"

#include <algorithm>

namespace tensorscope {
namespace {

/// Each element once, with positive strides.
Region distinctElements(const Layout& layout) {
    Region region = Region::covering(layout, nullptr, 0).simplified();
    std::erase_if(region.axes, [](const Region::Axis& axis) { return axis.stride == 0; });
    return region;
}

Layout layoutOf(const Region& region) {
    Layout layout{region.offset, {}, {}};
    for (const Region::Axis& axis : region.axes) {
        layout.shape.push_back(axis.extent);
        layout.strides.push_back(axis.stride);
    }
    return layout;
}

/// As it was written. Long code is cut short, unless the parameter has a telling name.
std::string nameOfArgument(const CallRecord& call, std::size_t number, std::string_view code) {
    constexpr std::size_t longest = 28;
    const std::string& parameter = call.op().parameters[number].name;
    const std::optional<Span>& span = call.argumentSpans[number];
    const std::string_view written = span ? span->in(code) : parameter;
    if (written.size() <= longest)
        return std::string(written);
    const std::size_t cut = written.find_last_of("(,[ ", longest);
    return parameter.size() > 1 || cut == std::string_view::npos
               ? parameter
               : std::string(written.substr(0, cut + 1)) + "…";
}

} // namespace

class Explanation::Tracer {
public:
    Tracer(const Explanation& explanation, Context& context)
        : found(explanation.operands_.size()), explanation_(explanation), context_(context) {}

    void follow(const View& elements, Light light) {
        constexpr Index mostBoxes = 4096;
        const Node& node = *elements.node;
        if (elements.size() == 0 || !explanation_.dependsOnOperands(node))
            return;
        const Region region = distinctElements(elements.layout);
        if (!seen_.insert(Key::digest(&node, layoutOf(region), light)).second)
            return;
        context_.checkpoint();
        if (const std::optional<std::size_t> operand = explanation_.operandMarkedBy(node))
            found[*operand].add(layoutOf(region), light);
        else if (const auto boxes = splitIntoBoxes(region, node.shape(), mostBoxes))
            std::ranges::for_each(*boxes, [&](const Box& box) { followBox(node, box, light); });
        else
            follow(wholeOf(elements.node), Light::Faint);
    }

    std::vector<LitCells> found;

private:
    void followBox(const Node& node, const Box& box, Light light) {
        const Derivation derivation = explanation_.derivationOf(node, box, context_);
        const std::optional<View> taken =
            light == Light::Strong && isOneElement(box) ? takenBy(derivation, context_) : std::nullopt;
        if (taken)
            follow(*taken, light);
        for (const View& term : derivation.terms)
            follow(term, taken ? Light::Faint : light);
        for (const View& steering : derivation.steering)
            follow(steering, Light::Faint);
    }

    const Explanation& explanation_;
    Context& context_;
    std::unordered_set<Key, Key::Hash> seen_;
};

View cellsOf(const Value& tensor) {
    return tensor.is<Tensor>() ? tensor.as<Tensor>()->view() : toDense(*tensor.sparse());
}

Explanation::Explanation(const History& history, const Producer& producer, Context& context)
    : op_(history.call(producer).spelling->op) {
    const CallRecord& call = history.call(producer);
    const auto chosen = [&](const Value& results) {
        return cellsOf(producer.item ? results.items()->at(*producer.item) : results);
    };
    marked_ = result_ = chosen(call.result);

    std::vector<Value> arguments = call.arguments;
    for (std::size_t i = 0; i < arguments.size(); ++i) {
        const ParameterKind kind = op_->parameters[i].kind;
        const std::string name = nameOfArgument(call, i, history.code(producer));
        if (kind == ParameterKind::Tensor && arguments[i].items() != nullptr &&
            !arguments[i].as<Sequence>()->holdsTensors)
            arguments[i] = Tensor(addOperand(name, {}, toView(arguments[i], call.family)), call.family);
        else
            arguments[i] = mark(arguments[i], name, history, producer.step);
    }
    if (!operands_.empty()) {
        Environment environment{{}, cpuDevice(), call.random, {}};
        const auto& build = op_->teaching.onDense ? op_->teaching.onDense : op_->build;
        marked_ = chosen(build(Call(*op_, call.family, arguments, call.extras, environment, context)));
    }
    marked_ = rowMajorCopy(marked_);
    std::unordered_set<const Node*> visited;
    findDependents(*marked_.node, visited);
}

View Explanation::addOperand(std::string name, const Value& tensor, const View& cells) {
    operands_.push_back({std::move(name), tensor, cells});
    View marked = distinctCopy(cells);
    marks_.push_back(marked.node);
    return marked;
}

Value Explanation::mark(const Value& argument, const std::string& name, const History& history,
                        std::size_t step) {
    if (const Tensor* tensor = argument.as<Tensor>()) {
        if (op_->teaching.readsStorage && operands_.empty()) {
            const View storage =
                addOperand(Message("storage of {}", name).text(), {}, wholeOf(tensor->view().node));
            return Tensor(storage.with(tensor->layout()), tensor->family());
        }
        const View marked = addOperand(name, argument, tensor->view());
        return tensor->isScalar() ? Tensor::result(marked, tensor->family())
                                  : Tensor(marked, tensor->family());
    }
    if (const Sparse* sparse = argument.sparse()) {
        if (op_->teaching.onDense)
            return Tensor(addOperand(name, argument, toDense(*sparse)), homeFamily);
        Sparse marked = *sparse;
        for (const auto& [array, view] : {std::pair{".indptr", &marked.indptr},
                                          {".indices", &marked.indices},
                                          {".values", &marked.values}})
            if (view->node)
                *view = addOperand(name + array, {}, *view);
        return marked;
    }
    if (argument.items() == nullptr || !argument.as<Sequence>()->holdsTensors)
        return argument;
    std::vector<Value> items;
    for (const Value& item : *argument.items()) {
        const std::string variable = item.isTensor() ? history.variableOf(item, step) : "";
        items.push_back(mark(item, variable.empty() ? "#" + toText(items.size()) : variable, history, step));
    }
    return argument.as<Sequence>()->isList ? Value::list(std::move(items)) : Value::tuple(std::move(items));
}

bool Explanation::findDependents(const Node& node, std::unordered_set<const Node*>& visited) {
    if (!operands_.empty() && visited.insert(&node).second) {
        const bool isMark = operandMarkedBy(node).has_value();
        bool depends = isMark;
        for (std::size_t i = 0; !isMark && i < node.inputs().size(); ++i)
            depends = findDependents(*node.inputs()[i].node, visited) || depends;
        if (depends)
            dependent_.insert(&node);
    }
    return dependsOnOperands(node);
}

std::optional<std::size_t> Explanation::operandMarkedBy(const Node& node) const {
    const auto found = std::ranges::find(marks_, &node, &NodePtr::get);
    return found == marks_.end() ? std::nullopt : std::optional<std::size_t>(found - marks_.begin());
}

Derivation Explanation::derivationOf(const Node& node, const Box& box, Context& context) const {
    Derivation derivation = node.derive(box, context);
    if (derivation.meaning == Meaning::Selection && isOneElement(box) &&
        !dependsOnOperands(*derivation.terms.front().node))
        return {Derivation::Form::Copy, {}, {takenBy(derivation, context).value()}};
    return derivation;
}

std::vector<LitCells> Explanation::sourcesOf(const LitCells& resultCells, Context& context) const {
    constexpr Index mostOneByOne = 64; // only single cells tell which candidate they took
    Tracer tracer(*this, context);
    const auto follow = [&](Layout positions, Light light) {
        positions.offset += marked_.layout.offset;
        tracer.follow(marked_.with(std::move(positions)), light);
    };
    for (const Layout& positions : resultCells.strong) {
        const bool isFew = positions.size() <= mostOneByOne;
        for (Index i = 0; i < (isFew ? positions.size() : 1); ++i)
            follow(isFew ? Layout{positions.offsetOf(i), {}, {}} : positions, Light::Strong);
    }
    for (const Layout& positions : resultCells.faint)
        follow(positions, Light::Faint);

    // An operand that no node leads to was read while the op was described, as a shape is.
    for (std::size_t i = op_->teaching.ignoresValues ? 1 : 0; i < operands_.size(); ++i)
        if (resultCells.anchor() && !op_->teaching.picksOperand && !dependsOnOperands(*marks_[i]))
            tracer.found[i].add(Layout::rowMajor({operands_[i].cells.size()}), Light::Faint);
    return std::move(tracer.found);
}

} // namespace tensorscope
