#include "engine/export/value_hazards.h"

#include "engine/inspect/statistics.h"
#include "engine/sparse/convert.h"
#include "engine/sparse/entries.h"
#include "engine/values/conversion.h"

#include <algorithm>
#include <ranges>

namespace tensorscope {
namespace {

template <class Test>
bool mayBe(const Value& operand, Context& context, const Test& test) try {
    constexpr Index mostLookedAt = Index{1} << 24;
    const Tensor tensor = toTensor(operand, Family::NumPy);
    return tensor.size() > mostLookedAt || test(statisticsOf(tensor, false, context));
} catch (const Error&) {
    return true;
}

} // namespace

bool mayHoldNonFinite(const Value& operand, Context& context) {
    if (operand.integer() || (operand.isTensor() && !isInexact(operand.dtype())))
        return false;
    return mayBe(operand, context, [](const Statistics& all) { return all.finite() < all.count; });
}

bool mayHoldZero(const Value& operand, Context& context) {
    return mayBe(operand, context, [](const Statistics& all) { return all.zeros > 0; });
}

bool needsWideAccumulator(const CallRecord& call, Context& context) {
    constexpr Index longRun = 10'000;
    constexpr double safeToSquare = 1e17;
    if (!call.op().is(Trait::Accumulates) || !call.result.is<Tensor>())
        return false;
    const Tensor& result = *call.result.as<Tensor>();
    if (!isInexact(result.dtype()) || realType(result.dtype()) == DType::Float64)
        return false;
    const auto isLarge = [](const Statistics& all) {
        return all.lowest && all.highest && std::max(-all.lowest->real(), all.highest->real()) > safeToSquare;
    };
    const auto isHazard = [&](const Value& operand) {
        const Index size = elementCount(operand.shape());
        const Index terms = call.op().is(Trait::ScansRows)
                                ? std::ranges::fold_left(result.shape(), Index{0}, std::ranges::max)
                                : size / std::max<Index>(result.size(), 1);
        return terms > 1 && (isHalf(result.dtype()) || call.op().is(Trait::MultipliesAlong) ||
                             terms >= longRun || mayBe(operand, context, isLarge));
    };
    return std::ranges::any_of(call.arguments | std::views::transform(tensorsIn) | std::views::join,
                               isHazard);
}

bool isTidy(const Sparse& matrix, Context& context) {
    const SparseEntries::Oddities oddities =
        SparseEntries(matrix.isCompressed() ? matrix : converted(matrix, SparseFormat::Coo), context)
            .survey(context);
    return oddities.zeros + oddities.repeats + oddities.unsorted == 0;
}

} // namespace tensorscope
