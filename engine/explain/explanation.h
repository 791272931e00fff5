#pragma once

#include "engine/eval/derivation.h"
#include "engine/explain/cell_set.h"
#include "engine/explain/history.h"

#include <unordered_set>

namespace tensorscope {

/// Which cells of a call's operands make each cell of its result. It describes the call again on
/// marked copies of the operands, and follows the nodes back to those. Safe from any thread.
class Explanation {
public:
    struct Operand {
        std::string name;
        /// The tensor that the cells belong to. None for a literal list, or for the arrays or storage
        /// of a tensor.
        Value tensor;
        View cells;
    };

    Explanation(const History& history, const Producer& producer, Context& context);

    const Op& op() const { return *op_; }
    const std::vector<Operand>& operands() const { return operands_; }
    /// Sparse results count as dense.
    const View& result() const { return result_; }

    /// For each operand, the cells behind some cells of the result.
    std::vector<LitCells> sourcesOf(const LitCells& resultCells, Context& context) const;

    // For writing formulas.
    /// The result, as it was described again.
    const View& marked() const { return marked_; }
    std::optional<std::size_t> operandMarkedBy(const Node& node) const;
    bool dependsOnOperands(const Node& node) const { return dependent_.contains(&node); }
    /// As the node derives it, but a `where` that no operand decides is just a copy.
    Derivation derivationOf(const Node& node, const Box& box, Context& context) const;

private:
    class Tracer;
    Value mark(const Value& argument, const std::string& name, const History& history, std::size_t step);
    View addOperand(std::string name, const Value& tensor, const View& cells);
    bool findDependents(const Node& node, std::unordered_set<const Node*>& visited);

    const Op* op_;
    std::vector<Operand> operands_;
    View result_;
    View marked_;
    std::vector<NodePtr> marks_;
    /// Nodes from which a mark can be reached, the marks among them.
    std::unordered_set<const Node*> dependent_;
};

/// A dense tensor's values, or a sparse one's with its zeros.
View cellsOf(const Value& tensor);

} // namespace tensorscope
