#include "engine/values/array_text.h"

#include "engine/eval/evaluate.h"
#include "engine/eval/rearrange.h"
#include "engine/eval/sources.h"
#include "engine/support/error.h"
#include "engine/tensor/number_text.h"
#include "engine/values/aligned_numbers.h"
#include "engine/values/family.h"

#include <algorithm>
#include <format>

namespace tensorscope {
namespace {

constexpr Index edgeItems = 3;
constexpr Index shortenedAbove = 1000;
constexpr Index lineWidth = 75;

/// The elements that get printed: all of them, or the ends of each long axis.
struct Shown {
    Elements elements;
    std::vector<bool> hasGap;

    Shown(View view, bool shorten, Context& context) : hasGap(view.rank(), false) {
        constexpr Index mostPrinted = 1'000'000;
        for (Index axis = 0; shorten && axis < view.rank(); ++axis) {
            const Index extent = view.shape()[axis];
            hasGap[axis] = extent > 2 * edgeItems;
            if (hasGap[axis])
                view = concatenated({view.with(view.layout.sliced(axis, 0, edgeItems)),
                                     view.with(view.layout.sliced(axis, extent - edgeItems, edgeItems))},
                                    axis);
        }
        if (view.size() > mostPrinted)
            throw Error("printing {} numbers is over the limit of {}", view.size(), mostPrinted);
        elements = compute(view, context);
    }
};

/// Puts words in nested brackets. Lines break at `width`, or after `perLine` words if that is set.
struct Brackets {
    const Shown& shown;
    std::vector<std::string> words;
    std::string separator;
    Index width = 0;
    Index perLine = 0;
    bool isNumPy = true;

    std::string text(Index indent, Index axis = 0, Index first = 0) const {
        const Shape& shape = shown.elements.shape;
        const Index rank = std::ssize(shape);
        const Index pitch = rowMajorStrides(shape)[axis];
        std::vector<std::string> items;
        for (Index i = 0; i < shape[axis]; ++i) {
            if (shown.hasGap[axis] && i == edgeItems)
                items.emplace_back("...");
            items.push_back(axis + 1 == rank ? words[first + i]
                                             : text(indent + 1, axis + 1, first + i * pitch));
        }
        const std::string margin(indent + 1, ' ');
        std::string result = "[";
        Index column = indent + 1;
        for (Index i = 0; i < std::ssize(items); ++i) {
            const bool full = perLine > 0 ? i % perLine == 0 : column + std::ssize(items[i]) > width - rank;
            if (i > 0 && (axis + 1 < rank || full)) {
                const Index breaks = isNumPy ? std::max<Index>(rank - axis - 1, 1) : 1;
                if (isNumPy || axis + 1 < rank)
                    result.erase(result.find_last_not_of(' ') + 1);
                result.append(breaks, '\n').append(margin);
                column = indent + 1;
            }
            const bool nextIsGap = shown.hasGap[axis] && axis + 1 == rank && i + 1 == edgeItems;
            const bool plain = !isNumPy && (items[i] == "..." || nextIsGap);
            const std::string item = items[i] + (i + 1 == std::ssize(items) ? "" : plain ? " " : separator);
            result += item;
            column += std::ssize(item);
        }
        return result + "]";
    }
};

std::string numPyBrackets(const View& view, Context& context, const std::string& separator, Index indent,
                          Index width) {
    if (view.size() == 0)
        return "[]";
    const Shown shown(view, view.size() > shortenedAbove, context);
    std::vector<std::string> words = alignedAsNumPy(shown.elements);
    if (view.rank() == 0)
        return std::string(trimmed(words.front()));
    return Brackets{shown, std::move(words), separator, width}.text(indent);
}

} // namespace

std::string numPyStr(const View& view, Context& context) {
    return view.rank() == 0 ? toText(compute(view, context)[0])
                            : numPyBrackets(view, context, " ", 0, lineWidth);
}

std::string numPyRepr(const View& view, Context& context) {
    const std::string prefix = "array(";
    std::string text = prefix + numPyBrackets(view, context, ", ", std::ssize(prefix), lineWidth - 1);
    std::vector<std::string> extras;
    if (view.size() > shortenedAbove || (view.size() == 0 && view.rank() != 1))
        extras.push_back("shape=" + toText(view.shape()));
    constexpr std::array implied{DType::Bool, DType::Int64, DType::Float64, DType::Complex128};
    if (view.size() == 0 || !std::ranges::contains(implied, view.dtype()))
        extras.push_back("dtype=" + toText(view.dtype()));
    if (extras.empty())
        return text + ")";
    text += ",";
    const std::string tail = joined(extras, ", ") + ")";
    const bool fitsOnLine = text.size() - (text.rfind('\n') + 1) + tail.size() + 1 <= lineWidth;
    return text + (fitsOnLine ? " " : "\n" + std::string(prefix.size(), ' ')) + tail;
}

std::string tableStr(const Table& table, Context& context) {
    const View& positions = table.positions();
    if (positions.size() == 0)
        return "[]";
    const Shown shown(positions, positions.size() > shortenedAbove, context);
    const Shape& shape = shown.elements.shape;
    const std::vector<std::string> cells = table.at(inMemory(DType::Int64, shape, shown.elements.buffer))
                                               ->cells(Shape(shape.size()), shape, context);
    std::vector<std::string> words;
    for (std::size_t first = 0; first < cells.size(); first += table.columns().size())
        words.push_back(elementText(std::span(cells).subspan(first), table.columns(), table.holdsRecords()));
    if (shape.empty())
        return table.holdsRecords() ? words.front() : cells.front();
    return Brackets{shown, std::move(words), " ", lineWidth}.text(0);
}

std::string mindSporeRepr(const View& view, Context& context, std::string_view separator) {
    std::string values;
    if (view.size() > 0) {
        const Shown shown(view, view.rank() > 1 || view.size() > shortenedAbove, context);
        std::vector<std::string> words = alignedAsMindSpore(shown.elements);
        const Index perLine = isInteger(view.dtype()) ? 24 : 12;
        values = view.rank() == 0
                     ? words.front()
                     : Brackets{shown, std::move(words), std::string(separator), 0, perLine, false}.text(0);
    }
    return std::format("Tensor(shape=[{}], dtype={}, value={}{})", joinedNumbers(view.shape(), ", "),
                       mindSporeRules().printing.dtypeStr(view.dtype()),
                       view.rank() > 1    ? "\n"
                       : separator == " " ? ""
                                          : " ",
                       values);
}

} // namespace tensorscope
