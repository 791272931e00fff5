#include "engine/explain/choice.h"

#include "engine/cpu/ordering.h"
#include "engine/eval/evaluate.h"
#include "engine/eval/reduction.h"
#include "engine/kernels/reducers.h"
#include "engine/ops/building_blocks.h"
#include "engine/support/text.h"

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
    if (isAmong(name, {"max", "argmax", "min", "argmin"}) && terms.front().size() > 0) {
        const Reduction search = name.ends_with("max") ? Reduction::ArgMax : Reduction::ArgMin;
        const View& all = terms.front();
        return elementBy(reduced(all, identityAxes(all.rank()), reducerFor(search, all.dtype())));
    }
    if (name == "sort" || name.starts_with("argsort"))
        return elementBy(
            elementAt(sortingOrder(terms.front(), name.ends_with("descending")), derivation.place));
    return std::nullopt;
}

} // namespace tensorscope
