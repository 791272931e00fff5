#include "engine/explain/formula.h"

#include "engine/explain/choice.h"
#include "engine/ops/elementwise_op.h"
#include "engine/tensor/number_text.h"
#include "engine/workbook/code_text.h"
#include "engine/workbook/lexer.h"

#include <algorithm>
#include <map>
#include <ranges>
#include <utility>

namespace tensorscope {
namespace {

using Form = Derivation::Form;

struct Term {
    std::string text;
    /// Of its loosest operator; nothing if it never needs brackets.
    std::optional<Precedence> precedence = {};
};

std::string bracketed(const Term& term, Precedence within, bool chains) {
    const bool holds = !term.precedence || *term.precedence > within || (chains && term.precedence == within);
    return holds ? term.text : "(" + term.text + ")";
}

Term infix(const Term& left, std::string_view symbol, const Term& right) {
    const Precedence own = precedenceOf(symbol);
    const std::string written = symbol == "*"    ? "×"
                                : symbol == "**" ? "^"
                                : symbol == "-"  ? " − "
                                                 : " " + std::string(symbol) + " ";
    const bool isSigned = right.text.starts_with('-');
    return {bracketed(left, own, own != Precedence::Power && own != Precedence::Relation) + written +
                (isSigned ? "(" + right.text + ")" : bracketed(right, own, false)),
            own};
}

Term squared(const Term& term) {
    return {bracketed(term, Precedence::Power, false) + "²", Precedence::Power};
}

Term called(std::string_view name, const std::vector<Term>& arguments) {
    auto texts = arguments | std::views::transform(&Term::text) | std::ranges::to<std::vector>();
    return {std::string(name) + "(" + joined(texts, ", ") + ")"};
}

/// The operator that a kernel is written with, if it has one.
std::string_view symbolOf(std::string_view kernel) {
    static const auto* const symbols = [] {
        auto* table = new std::map<std::string_view, std::string_view>{{"index quotient", "//"},
                                                                       {"index remainder", "%"}};
        for (const ElementwiseOp& op : elementwiseOps())
            if (const std::string_view first = op.spellings.front(); first.starts_with("operator"))
                (*table)[op.name] = first.substr(first.find_first_not_of("operator uny"));
        return table;
    }();
    return symbols->contains(kernel) ? symbols->at(kernel) : "";
}

/// Writes an element down to some depth of ops; below that, only values.
class Writer {
public:
    Writer(const Explanation& explanation, Context& context) : explanation_(explanation), context_(context) {}

    Term write(const View& element, int depth) {
        constexpr int mostNumbers = 64; // too long already, so going on would only cost time
        const Node& node = *element.node;
        if (numbers_ > mostNumbers || !explanation_.dependsOnOperands(node) ||
            explanation_.operandMarkedBy(node))
            return number(valueOf(element, context_));
        const Derivation derivation = derive(element);
        if (isCopy(element, derivation))
            return write(derivation.terms.front(), depth);
        // Inner folds and tests are clearer as their values, and so is the choice of an inner `where`.
        const bool isOutermost = std::exchange(isOutermost_, false);
        if (derivation.meaning == Meaning::Selection &&
            (!isOutermost || explanation_.op().teaching.axes == AxisRule::Reduced))
            return write(takenBy(derivation, context_).value(), depth);
        const bool isInnerFold =
            foldDepth_ > 0 && derivation.form != Form::Apply && derivation.meaning != Meaning::Sorted;
        if (depth == 0 || derivation.form == Form::Opaque || isInnerFold ||
            (foldDepth_ > 0 && element.dtype() == DType::Bool))
            return number(valueOf(element, context_));
        return derivation.form == Form::Apply ? applied(element, derivation, depth - 1)
                                              : folded(derivation, depth - 1);
    }

    /// "x[1, 2]", if the element is only a copy of that cell of an operand.
    std::optional<std::string> copiedCell(const View& element) {
        if (const std::optional<std::size_t> operand = explanation_.operandMarkedBy(*element.node)) {
            const Explanation::Operand& source = explanation_.operands()[*operand];
            return elementName(source.name, unravel(element.layout.offset, source.cells.shape()));
        }
        if (!explanation_.dependsOnOperands(*element.node))
            return std::nullopt;
        const Derivation derivation = derive(element);
        return isCopy(element, derivation) ? copiedCell(derivation.terms.front()) : std::nullopt;
    }

    bool hasRounded = false;

private:
    Derivation derive(const View& element) const {
        const Box box{unravel(element.layout.offset, element.node->shape()), {}};
        return explanation_.derivationOf(*element.node, box, context_);
    }

    /// Conversions count if they keep the value, or are the rounding that ends any float op.
    bool isCopy(const View& element, const Derivation& derivation) const {
        if (derivation.meaning != Meaning::Cast)
            return derivation.form == Form::Copy;
        const View& source = derivation.terms.front();
        const bool isRounding = isInexact(source.dtype()) &&
                                kindOf(source.dtype()) == kindOf(element.dtype()) &&
                                !explanation_.operandMarkedBy(*source.node);
        return isRounding || source.dtype() == element.dtype() ||
               valueOf(source, context_).complex() == valueOf(element, context_).complex();
    }

    Term number(const Scalar& value) {
        ++numbers_;
        const std::string text = jumpDepth_ > 0 ? briefText(value, allDigits) : briefText(value);
        hasRounded = hasRounded || text != briefText(value, allDigits);
        if (kindOf(value.dtype()) == Kind::Complex)
            return {text, Precedence::Relation};
        return {text, text.starts_with('-') ? std::optional(Precedence::Sign) : std::nullopt};
    }

    Term applied(const View& element, const Derivation& derivation, int depth) {
        const int jumps = !isInexact(element.dtype()) || derivation.meaning == Meaning::Stepwise ? 1 : 0;
        jumpDepth_ += jumps;
        std::vector<Term> arguments;
        for (const View& term : derivation.terms)
            arguments.push_back(write(term, depth));
        jumpDepth_ -= jumps;
        if (derivation.meaning == Meaning::Square)
            return squared(arguments[0]);
        const std::string_view symbol = symbolOf(derivation.name);
        if (symbol.empty())
            return called(derivation.meaning == Meaning::Cast ? toText(element.dtype()) : derivation.name,
                          arguments);
        if (arguments.size() == 2)
            return infix(arguments[0], symbol, arguments[1]);
        return {std::string(symbol) + bracketed(arguments[0], Precedence::Sign, false), Precedence::Sign};
    }

    Term folded(const Derivation& derivation, int depth) {
        constexpr Index mostInFull = 9;
        constexpr Index leading = 3;
        const View& first = derivation.terms.front();
        const Index count = first.size();
        std::vector<Term> items;
        ++foldDepth_;
        for (Index i = 0; i < count; ++i) {
            if (count > mostInFull && i == leading) {
                items.push_back({"…"});
                i = count - 1;
            }
            items.push_back(write(elementAt(first, i), depth));
            if (derivation.meaning == Meaning::SumOfSquares)
                items.back() = squared(items.back());
            if (derivation.form == Form::Dot)
                items.back() = infix(items.back(), "*", write(elementAt(derivation.terms[1], i), depth));
        }
        --foldDepth_;
        const Meaning meaning = derivation.meaning;
        const bool adds =
            derivation.form == Form::Dot || meaning == Meaning::Sum || meaning == Meaning::SumOfSquares;
        if (items.empty() || (!adds && meaning != Meaning::Product && meaning != Meaning::Mean))
            return adds ? called("sum", items) : asFunction(derivation, items);
        Term total = items.front();
        for (const Term& item : std::span(items).subspan(1))
            total = infix(total, meaning == Meaning::Product ? "*" : "+", item);
        return meaning == Meaning::Mean ? infix(total, "/", {toText(count)}) : total;
    }

    static Term asFunction(const Derivation& fold, const std::vector<Term>& items) {
        const bool isTruth = fold.terms.front().dtype() == DType::Bool;
        switch (fold.meaning) {
        case Meaning::Largest: return called(isTruth ? "any" : fold.name, items);
        case Meaning::Smallest: return called(isTruth ? "all" : fold.name, items);
        case Meaning::Sorted:
        case Meaning::AscendingOrder:
        case Meaning::DescendingOrder:
            return {called(fold.name, items).text + "[" + toText(fold.place) + "]"};
        default: return called(fold.name, items);
        }
    }

    const Explanation& explanation_;
    Context& context_;
    int numbers_ = 0;
    int foldDepth_ = 0;
    /// How many ops around this one jump with their operands, which must then have all their digits.
    int jumpDepth_ = 0;
    bool isOutermost_ = true;
};

} // namespace

std::string elementName(const std::string& tensor, const Shape& coordinates) {
    std::vector<std::string> indices;
    for (const Index index : coordinates)
        indices.push_back(toText(index));
    return indices.empty() ? tensor : asOperand(tensor) + "[" + joined(indices, ", ") + "]";
}

std::string formulaOf(const Explanation& explanation, const std::string& name, Index position,
                      Context& context) {
    constexpr std::size_t longest = 130;
    constexpr int deepest = 8;
    const View element = elementAt(explanation.marked(), position);
    const std::string cell = elementName(name, unravel(position, explanation.result().shape()));
    const std::string value =
        briefText(valueOf(elementAt(explanation.result(), position), context), allDigits);
    if (const std::optional<std::string> source = Writer(explanation, context).copiedCell(element))
        return cell + " = " + *source + " = " + value;

    std::string arithmetic;
    bool hasRounded = false;
    for (int depth = 1; explanation.op().teaching.hasFormula && depth <= deepest; ++depth) {
        Writer writer(explanation, context);
        const std::string text = writer.write(element, depth).text;
        if (text == arithmetic || (depth > 1 && text.size() > longest))
            break;
        arithmetic = text;
        hasRounded = writer.hasRounded;
    }
    if (arithmetic.empty() || arithmetic == briefText(valueOf(element, context)))
        return cell + " = " + value;
    return cell + " = " + arithmetic + (hasRounded ? " ≈ " : " = ") + value;
}

} // namespace tensorscope
