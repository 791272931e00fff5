#include "engine/explain/chain.h"

#include <algorithm>
#include <map>
#include <ranges>

namespace tensorscope {

Chain::Chain(const History& history, const Producer& producer, const std::string& name, std::size_t mostCalls,
             Context& context) {
    const Value& results = history.call(producer).result;
    const Value& result = producer.item ? results.items()->at(*producer.item) : results;
    stages_.push_back({name, result, cellsOf(result), producer.step});
    std::map<Producer, std::size_t> pending{{producer, 0}};
    std::vector<std::size_t> unproduced;
    for (; !pending.empty(); pending.erase(std::prev(pending.end()))) {
        const auto [latest, number] = *pending.rbegin();
        order_.push_back(number);
        if (order_.size() > mostCalls) {
            isCutShort_ = true;
            continue;
        }
        const auto explanation = std::make_shared<const Explanation>(history, latest, context);
        stages_[number].explanation = explanation;
        for (const auto& [operandName, tensor, cells] : explanation->operands()) {
            std::optional<Producer> earlier =
                tensor.isTensor() ? history.producerOf(tensor, latest) : std::nullopt;
            if (earlier && order_.size() == mostCalls) {
                isCutShort_ = true;
                earlier.reset();
            }
            const std::size_t stage =
                earlier ? pending.try_emplace(*earlier, stages_.size()).first->second : stages_.size();
            if (stage == stages_.size())
                stages_.push_back({operandName, tensor, cells, latest.step});
            if (!earlier)
                unproduced.push_back(stage);
            stages_[number].operands.push_back(stage);
        }
    }
    order_.append_range(std::views::reverse(unproduced));
    std::ranges::reverse(order_);
}

Chain::Sources Chain::trace(Index position, Context& context) const {
    constexpr std::size_t mostKept = 1024;
    if (const std::scoped_lock lock(mutex_); traced_.contains(position))
        return traced_.at(position);
    std::vector<LitCells> lit(stages_.size());
    lit.front().add({position, {}, {}}, Light::Strong);
    for (const std::size_t number : std::views::reverse(order_)) {
        const Stage& stage = stages_[number];
        if (stage.operands.empty())
            continue;
        const std::vector<LitCells> sources = stage.explanation->sourcesOf(lit[number], context);
        for (const auto& [operand, cells] : std::views::zip(stage.operands, sources))
            lit[operand].add(cells);
    }
    const std::scoped_lock lock(mutex_);
    if (traced_.size() == mostKept)
        traced_.clear();
    return traced_[position] = std::make_shared<const std::vector<LitCells>>(std::move(lit));
}

Light Chain::lightOf(std::size_t stage, Index position, Index resultPosition, Context& context) const {
    return trace(resultPosition, context)->at(stage).at(position);
}

} // namespace tensorscope
