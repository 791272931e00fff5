#include "engine/explain/choice.h"

#include "engine/cpu/ordering.h"
#include "engine/eval/evaluate.h"
#include "engine/eval/reduction.h"
#include "engine/eval/sources.h"
#include "engine/kernels/reducers.h"
#include "engine/ops/building_blocks.h"
#include "engine/support/text.h"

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
    const std::string_view name = derivation.name;
    const std::vector<View>& terms = derivation.terms;
    const auto holds = [&](const View& flag) { return !valueOf(flag, context).isZero(); };
    const auto elementBy = [&](const View& place) {
        return elementAt(terms.front(), static_cast<Index>(valueOf(place, context).integer()));
    };
    if (name == "where")
        return terms[holds(terms[0]) ? 1 : 2];
    if (name == "maximum" || name == "minimum") {
        const View secondWins = of(name == "maximum" ? "greater" : "less", terms[1], terms[0]);
        return terms[holds(secondWins) || holds(of("isnan", terms[1])) ? 1 : 0];
    }
    if (isAmong(name, {"max", "argmax", "nanmax", "min", "argmin", "nanmin"}) && terms.front().size() > 0) {
        const Reduction search = name.ends_with("max") ? Reduction::ArgMax : Reduction::ArgMin;
        View all = terms.front();
        if (name.starts_with("nan")) {
            const Scalar worst(all.dtype(), ComplexNumber{name == "nanmax" ? -HUGE_VAL : HUGE_VAL});
            all = selected(of("isnan", all), inMemory(worst), all);
        }
        return elementBy(reduced(all, identityAxes(all.rank()), reducerFor(search, all.dtype())));
    }
    if (name == "sort" || name.starts_with("argsort"))
        return elementBy(
            elementAt(sortingOrder(terms.front(), name.ends_with("descending")), derivation.place));
    return std::nullopt;
}

} // namespace tensorscope
