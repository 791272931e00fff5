#include "engine/explain/choice.h"

#include "engine/algorithms/ordering.h"
#include "engine/eval/evaluate.h"
#include "engine/eval/reduction.h"
#include "engine/eval/sources.h"
#include "engine/kernels/reducers.h"
#include "engine/ops/building_blocks.h"

#include <cmath>

namespace tensorscope {

Scalar valueOf(const View& element, Context& context) {
    alignas(16) std::array<std::byte, 16> bytes{};
    element.node->gather({&element.layout.offset, 1}, bytes.data(), context);
    return {element.dtype(), bytes.data()};
}

View elementAt(const View& view, Index position) {
    return view.with({view.layout.offsetOf(position), {}, {}});
}

std::optional<View> takenBy(const Derivation& derivation, Context& context) {

    const std::vector<View>& terms = derivation.terms;
    const auto holds = [&](const View& flag) { return !valueOf(flag, context).isZero(); };
    const auto elementBy = [&](const View& place) {
        return elementAt(terms.front(), static_cast<Index>(valueOf(place, context).integer()));
    };
    const auto winner = [&](std::string_view beats) {
        const bool secondWins =
            holds(applyOp(beats, terms[1], terms[0])) || holds(applyOp("isnan", terms[1]));
        return terms[secondWins ? 1 : 0];
    };
    const auto extreme = [&](Reduction search, std::optional<double> forNan = {}) -> std::optional<View> {
        View all = terms.front();
        if (all.size() == 0)
            return std::nullopt;
        if (forNan)
            all = selected(applyOp("isnan", all), inMemory(Scalar(all.dtype(), ComplexNumber{*forNan})), all);
        return elementBy(reduced(all, identityAxes(all.rank()), reducerFor(search, all.dtype())));
    };
    const auto inOrder = [&](bool descending) {
        return elementBy(elementAt(sortingOrder(terms.front(), descending), derivation.place));
    };
    switch (derivation.meaning) {
    case Meaning::Selection: return terms[holds(terms[0]) ? 1 : 2];
    case Meaning::Larger: return winner("greater");
    case Meaning::Smaller: return winner("less");
    case Meaning::Largest:
    case Meaning::PlaceOfLargest: return extreme(Reduction::ArgMax);
    case Meaning::Smallest:
    case Meaning::PlaceOfSmallest: return extreme(Reduction::ArgMin);
    case Meaning::LargestNumber: return extreme(Reduction::ArgMax, -HUGE_VAL);
    case Meaning::SmallestNumber: return extreme(Reduction::ArgMin, HUGE_VAL);
    case Meaning::Sorted:
    case Meaning::AscendingOrder: return inOrder(false);
    case Meaning::DescendingOrder: return inOrder(true);
    default: return std::nullopt;
    }
}

} // namespace tensorscope
