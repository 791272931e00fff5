#include "engine/eval/elementwise_node.h"

#include "engine/eval/derivation.h"
#include "engine/eval/fused_program.h"

namespace tensorscope {

ElementwiseNode::ElementwiseNode(const Kernel& kernel, const std::vector<View>& operands)
    : Node(kernel.result, operands.front().shape(), Key::digest(kernel.name), operands), kernel_(kernel) {
    inheritGrain();
}

ElementwiseNode::~ElementwiseNode() = default;

Derivation ElementwiseNode::derive(const Box& box, Context&) const {
    Derivation derivation{.form = Derivation::Form::Apply, .name = kernel_.name, .meaning = kernel_.meaning};
    for (const View& input : inputs())
        derivation.terms.push_back(within(box, input));
    return derivation;
}

const FusedProgram& ElementwiseNode::program() const {
    std::call_once(fusing_, [this] { program_ = std::make_unique<FusedProgram>(*this); });
    return *program_;
}

void ElementwiseNode::read(const Region& region, Context& context) const {
    readInBoxes(region, program().shape(), context, [&](const Box& box) { program().read(box, context); });
}

void ElementwiseNode::gather(std::span<const Index> offsets, std::byte* out, Context& context) const {
    program().gather(offsets, out, context);
}

} // namespace tensorscope
