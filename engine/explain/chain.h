#pragma once

#include "engine/explain/explanation.h"

#include <mutex>

namespace tensorscope {

/// The tensors that lead up to a call's result, over any number of steps. Safe from any thread.
class Chain {
public:
    struct Stage {
        std::string name;
        /// As in Explanation::Operand.
        Value tensor;
        View cells;
        std::size_t step;
        /// Null where the chain begins.
        std::shared_ptr<const Explanation> explanation = {};
        /// The stage of each of its operands.
        std::vector<std::size_t> operands = {};
    };

    /// Follows at most `mostCalls` calls back, the latest first.
    Chain(const History& history, const Producer& producer, const std::string& name, std::size_t mostCalls,
          Context& context);

    /// The result comes first.
    const std::vector<Stage>& stages() const { return stages_; }
    /// Each stage after all that it needs.
    const std::vector<std::size_t>& order() const { return order_; }
    /// Whether there are calls before those that it follows.
    bool isCutShort() const { return isCutShort_; }

    /// For each stage, the cells behind the result's cell at a row-major position.
    std::vector<LitCells> sourcesOf(Index position, Context& context) const {
        return *trace(position, context);
    }
    /// What say a cell of a stage has in a cell of the result.
    Light lightOf(std::size_t stage, Index position, Index resultPosition, Context& context) const;

private:
    using Sources = std::shared_ptr<const std::vector<LitCells>>;
    Sources trace(Index position, Context& context) const;

    std::vector<Stage> stages_;
    std::vector<std::size_t> order_;
    bool isCutShort_ = false;
    mutable std::mutex mutex_;
    mutable std::unordered_map<Index, Sources> traced_;
};

} // namespace tensorscope
