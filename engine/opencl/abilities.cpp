#include "engine/opencl/abilities.h"

#include "engine/eval/buffer.h"
#include "engine/eval/fusion.h"
#include "engine/eval/product.h"
#include "engine/eval/reduction.h"

#include <algorithm>
#include <unordered_set>

namespace tensorscope {
namespace {

std::optional<Message> obstacleToKind(const Node& node) {
    const DType operand = node.inputs().empty() ? node.dtype() : node.inputs().back().dtype();
    if (isMatrixProduct(node))
        return isInexact(operand) ? std::nullopt
                                  : std::optional(Message("CLBlast does not multiply {}", operand));
    const auto* elementwise = dynamic_cast<const ElementwiseNode*>(&node);
    if (elementwise == nullptr && !foldingOf(node))
        return Message("there is no OpenCL form of this op");
    if (elementwise != nullptr && elementwise->kernel().loop == nullptr && operand != DType::BFloat16)
        return std::nullopt;
    for (const DType dtype : {operand, node.dtype()})
        if (kindOf(dtype) == Kind::Complex || dtype == DType::BFloat16 ||
            (elementwise != nullptr && elementwise->kernel().openCl.empty()))
            return Message("there is no OpenCL form of this op for {}", dtype);
    return std::nullopt;
}

} // namespace

Index bytesOnDevice(const View& view) {
    return std::min(withoutRepeats(view.layout).size(), view.node->size()) * itemSize(view.dtype());
}

std::optional<Message> obstacleTo(const Node& node, const Abilities& abilities) {
    if (std::optional<Message> obstacle = obstacleToKind(node))
        return obstacle;
    Index bytes = node.size() * itemSize(node.dtype());
    bool needsDoubles = realType(node.dtype()) == DType::Float64;
    for (const View& input : node.inputs()) {
        if (input.size() == 0)
            return Message("there is nothing to compute");
        // A product's operands are laid out in full, unless they lie as CLBlast wants them.
        bytes = std::max(bytes, isMatrixProduct(node) ? input.byteCount() : bytesOnDevice(input));
        needsDoubles = needsDoubles || realType(input.dtype()) == DType::Float64;
    }
    if (needsDoubles && !abilities.hasDoubles)
        return Message("it computes in float64, which the device lacks");
    // The operands pass through the host's memory too.
    if (const Index limit = std::min(abilities.largestBuffer, memoryBudget() / 2); bytes > limit)
        return Message("it needs a buffer of {}, and the largest is {}",
                       bytesText(static_cast<double>(bytes)), bytesText(static_cast<double>(limit)));
    return std::nullopt;
}

std::vector<const Node*> computingNodesOf(const OpResult& result) {
    std::vector<const Node*> own;
    std::unordered_set<const Node*> seen;
    bool hasOperand = false;
    const auto visit = [&](const Node* node) {
        hasOperand = hasOperand || node->serial() < result.firstOwn;
        if (node->serial() >= result.firstOwn && !node->inputs().empty() && seen.insert(node).second)
            own.push_back(node);
    };
    visit(result.storage.get());
    for (std::size_t next = 0; next < own.size();)
        for (const View& input : own[next++]->inputs())
            visit(input.node.get());
    return hasOperand ? own : std::vector<const Node*>{};
}

std::optional<Message> obstacleTo(const std::vector<const Node*>& op, const Abilities& abilities) {
    // A product is worth it even if the CPU must arrange its operands, as it pads those of conv2d.
    const bool multiplies = std::ranges::any_of(op, [](const Node* node) { return isMatrixProduct(*node); });
    for (const Node* node : op) {
        const bool mayStay = multiplies && node != op.front() && !isMatrixProduct(*node);
        if (std::optional<Message> obstacle = mayStay ? std::nullopt : obstacleTo(*node, abilities))
            return obstacle;
    }
    return std::nullopt;
}

} // namespace tensorscope
