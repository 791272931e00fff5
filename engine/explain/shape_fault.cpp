#include "engine/explain/shape_fault.h"

#include "engine/values/conversion.h"
#include "engine/workbook/code_text.h"

#include <algorithm>
#include <ranges>

namespace tensorscope {
namespace {

using Row = ShapeFault::Row;

class Diagnosis {
public:
    Diagnosis(const Step& step, const CallRecord& call, Context& context)
        : fault{call.op().teaching.axes}, step_(step), call_(call), context_(context) {
        const std::vector<Parameter>& parameters = call.op().parameters;
        for (std::size_t i = 0; i < parameters.size(); ++i) {
            const Value& argument = call.arguments[i];
            if (parameters[i].kind == ParameterKind::Tensors && argument.items() != nullptr)
                for (std::size_t item = 0; item < argument.items()->size(); ++item)
                    addOperand((*argument.items())[item], spanOfItem(call.argumentSpans[i], item));
            else if (parameters[i].kind == ParameterKind::Tensor && !argument.is<None>() &&
                     !argument.numberKind())
                addOperand(argument, call.argumentSpans[i]);
            else if (parameters[i].name == "shape")
                addRow({Message("wanted").text(), {}, toIndices(argument, context)}, call.argumentSpans[i]);
        }
    }

    void examine() {
        if (rows_.size() < 2)
            return;
        if (fault.rule == AxisRule::Broadcast)
            examineBroadcast(0);
        else if (fault.rule == AxisRule::MatrixProduct)
            examineProduct();
        else if (fault.rule == AxisRule::Joined || fault.rule == AxisRule::Stacked)
            examineJoin();
        else if (fault.rule == AxisRule::Reshaped)
            examineReshape();
    }

    ShapeFault fault;

private:
    std::optional<Span> spanOfItem(const std::optional<Span>& list, std::size_t item) const {
        std::optional<Span> found;
        for (const Statement& statement : step_.statements())
            visitExpressions(statement.value, [&](const Expression& part) {
                if (part.span == list && (part.kind == Syntax::Tuple || part.kind == Syntax::List) &&
                    item < part.children.size())
                    found = part.children[item].span;
            });
        return found;
    }

    void addOperand(const Value& operand, const std::optional<Span>& span) {
        const Value tensor = operand.isTensor() ? operand : toTensor(operand, call_.family);
        addRow(
            {span ? std::string(span->in(step_.code())) : "#" + toText(rows_.size()), tensor, tensor.shape()},
            span);
    }

    void addRow(Row row, const std::optional<Span>& span) {
        rows_.push_back(std::move(row));
        spans_.push_back(span);
    }

    std::optional<std::size_t> parameter(std::string_view name) const {
        const std::vector<Parameter>& parameters = call_.op().parameters;
        const auto found = std::ranges::find(parameters, name, &Parameter::name);
        return found == parameters.end() ? std::nullopt
                                         : std::optional<std::size_t>(found - parameters.begin());
    }

    Index rankOf(std::size_t row) const { return std::ssize(rows_[row].shape); }

    void mark(std::size_t row, Index axis, std::size_t other, Index otherAxis) {
        rows_[row].faults.push_back(axis);
        rows_[other].faults.push_back(otherAxis);
    }

    void offer(const Message& label, Span span, const std::string& text) {
        fault.fixes.push_back(
            {label, std::string(step_.code()).replace(span.begin, span.end - span.begin, text)});
    }

    void offerSuffix(const Message& label, std::size_t row, const std::string& suffix) {
        if (spans_[row] && rows_[row].tensor.isTensor())
            offer(label, spans_[row].value(), asOperand(rows_[row].name) + suffix);
    }

    void offerTransposes() {
        for (std::size_t row = rows_.size(); row-- > 0;) {
            const std::string& name = rows_[row].name;
            const Message label = std::ranges::count(rows_, name, &Row::name) > 1
                                      ? Message("Transpose operand {}", row + 1)
                                      : Message("Transpose {}", name);
            if (const std::optional<Span>& span = spans_[row];
                span && rankOf(row) == 2 && name.ends_with(".T") && asOperand(name) == name)
                offer(label, *span, name.substr(0, name.size() - 2));
            else if (rankOf(row) >= 2)
                offerSuffix(label, row, rankOf(row) == 2 ? ".T" : ".swapaxes(-1, -2)");
        }
    }

    void offerNewAxes(bool inFront) {
        const Index most =
            std::ssize(std::ranges::max(rows_, {}, [](const Row& row) { return row.shape.size(); }).shape);
        for (std::size_t row = 0; row < rows_.size(); ++row) {
            std::string added;
            for (Index rank = rankOf(row); rank < std::max<Index>(most, 2); ++rank) {
                added += ", None";
                const Message label("Give {} a new axis", rows_[row].name);
                if (inFront)
                    offerSuffix(label, row, "[" + added.substr(2) + "]");
                offerSuffix(label, row, (rankOf(row) == 1 ? "[:" : "[...") + added + "]");
            }
        }
    }

    /// The last resort, since it drops data: every axis at fault is cut to the shortest in its column.
    void offerCuts() {
        std::string code = step_.code();
        for (std::size_t row = rows_.size(); row-- > 0;) {
            std::vector<std::string> slices;
            for (const Index axis : rows_[row].faults) {
                Index shortest = rows_[row].shape[axis];
                for (const Row& other : rows_)
                    for (const Index own : other.faults)
                        if (other.column + own == rows_[row].column + axis)
                            shortest = std::min(shortest, other.shape[own]);
                if (shortest < rows_[row].shape[axis]) {
                    slices.resize(std::max<std::size_t>(slices.size(), axis + 1), ":");
                    slices[axis] = ":" + toText(shortest);
                }
            }
            if (const std::optional<Span>& span = spans_[row]; span && !slices.empty())
                code.replace(span->begin, span->end - span->begin,
                             asOperand(rows_[row].name) + "[" + joined(slices, ", ") + "]");
        }
        fault.fixes.push_back({Message("Cut off what is too long"), code});
    }

    /// The last `skipped` axes of each shape are not compared.
    void examineBroadcast(Index skipped) {
        for (Row& row : rows_)
            row.column = -std::ssize(row.shape);
        for (std::size_t row = 0; row < rows_.size(); ++row) {
            for (std::size_t other = row + 1; other < rows_.size(); ++other) {
                for (Index back = skipped + 1; back <= std::min(rankOf(row), rankOf(other)); ++back) {
                    const Index a = rows_[row].shape.end()[-back];
                    const Index b = rows_[other].shape.end()[-back];
                    if (a != b && a != 1 && (b != 1 || !rows_[other].tensor.isTensor()))
                        mark(row, rankOf(row) - back, other, rankOf(other) - back);
                }
            }
        }
        offerNewAxes(false);
        offerTransposes();
        offerCuts();
    }

    void examineProduct() {
        const Index inner = std::max<Index>(rankOf(1) - 2, 0);
        if (rankOf(0) == 0 || rankOf(1) == 0)
            return;
        if (rows_[0].shape.back() == rows_[1].shape[inner]) {
            examineBroadcast(2);
            fault.rule = AxisRule::Broadcast;
            return;
        }
        rows_[1].column = rankOf(0) - 1 - inner;
        mark(0, rankOf(0) - 1, 1, inner);
        offerTransposes();
        if (spans_[0] && spans_[1] && spans_[0].value().end < spans_[1].value().begin)
            offer(Message("Exchange the operands"), {spans_[0].value().begin, spans_[1].value().end},
                  asOperand(rows_[1].name) +
                      std::string(Span{spans_[0].value().end, spans_[1].value().begin}.in(step_.code())) +
                      asOperand(rows_[0].name));
        offerCuts();
    }

    void examineJoin() {
        const std::optional<std::size_t> given = parameter("axis");
        Index joined = given ? toIndex(call_.arguments[*given], context_) : call_.op().teaching.joinedAxis;
        joined = fault.rule == AxisRule::Stacked ? maxRank : joined < 0 ? joined + rankOf(0) : joined;
        for (std::size_t row = 1; row < rows_.size(); ++row) {
            for (Index axis = 0; axis < std::max(rankOf(0), rankOf(row)); ++axis) {
                if (axis >= std::min(rankOf(0), rankOf(row)))
                    rows_[axis < rankOf(0) ? 0 : row].faults.push_back(axis);
                else if (axis != joined && rows_[0].shape[axis] != rows_[row].shape[axis])
                    mark(0, axis, row, axis);
            }
        }
        for (Index axis = 0; given && fault.rule == AxisRule::Joined && axis < rankOf(0); ++axis) {
            const std::optional<Span>& written = call_.argumentSpans[*given];
            offer(Message("Join along axis {}", axis),
                  written.value_or(Span{call_.span.end - 1, call_.span.end - 1}),
                  (written ? "" : ", axis=") + toText(axis));
        }
        offerTransposes();
        offerNewAxes(true);
        offerCuts();
    }

    void examineReshape() {
        const Index size = elementCount(rows_[0].shape);
        Row& wanted = rows_[1];
        const auto offerShape = [&](const Shape& shape) {
            const std::string text = toText(shape);
            if (spans_[1])
                offer(Message("Reshape to {}", text), *spans_[1],
                      std::isdigit(step_.code()[spans_[1]->begin]) != 0 && shape.size() > 1
                          ? text.substr(1, text.size() - 2)
                          : text);
        };
        const Index open = std::ranges::count(wanted.shape, -1);
        if (std::ranges::any_of(wanted.shape, [](Index extent) { return extent < -1; }) ||
            (open == 0 && elementCount(wanted.shape) == size))
            return;
        for (Index axis = rankOf(1) - 1; axis >= 0; --axis) {
            Shape shape = wanted.shape;
            std::ranges::replace(shape, -1, 1);
            shape[axis] = 1;
            if (const Index others = elementCount(shape); others > 0 && size % others == 0) {
                // Beside a -1, the nearest length that divides; else the only one that fits.
                shape[axis] =
                    open > 0 ? std::clamp<Index>(wanted.shape[axis], 1, size / others) : size / others;
                while (size % (others * std::max<Index>(shape[axis], 1)) != 0)
                    --shape[axis];
                if (open > 0)
                    shape[std::ranges::find(wanted.shape, -1) - wanted.shape.begin()] = -1;
                wanted.faults = wanted.faults.empty() ? Axes{axis} : wanted.faults;
                offerShape(shape);
            }
        }
        wanted.faults = wanted.faults.empty() ? identityAxes(rankOf(1)) : wanted.faults;
        offerShape({size});
    }

    std::vector<Row>& rows_ = fault.rows;
    std::vector<std::optional<Span>> spans_;
    const Step& step_;
    const CallRecord& call_;
    Context& context_;
};

} // namespace

std::optional<ShapeFault> diagnose(const Step& step, const StepResult& result, Context& context) {
    if (!result.error || result.calls.empty() || !result.calls.back().result.is<None>() ||
        result.error->span() != result.calls.back().span)
        return std::nullopt;
    try {
        Diagnosis diagnosis(step, result.calls.back(), context);
        diagnosis.examine();
        std::vector<Row>& rows = diagnosis.fault.rows;
        if (std::ranges::all_of(rows, [](const Row& row) { return row.faults.empty(); }))
            return std::nullopt;
        const Index leftmost = std::ranges::min(rows, {}, &Row::column).column;
        for (Row& row : rows)
            row.column -= leftmost;
        return std::move(diagnosis.fault);
    } catch (const Error&) {
        return std::nullopt; // an argument is wrong in some other way, as the step's error says
    }
}

} // namespace tensorscope
