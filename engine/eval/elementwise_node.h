#pragma once

#include "engine/eval/elementwise.h"

#include <mutex>

namespace tensorscope {

class FusedProgram;

/// One kernel over inputs that have the storage's shape. A kernel without a loop copies.
class ElementwiseNode final : public Node {
public:
    ElementwiseNode(const Kernel& kernel, const std::vector<View>& operands);
    ~ElementwiseNode() override;

    const Kernel& kernel() const { return kernel_; }

    void read(const Region& region, Context& context) const override;
    void gather(std::span<const Index> offsets, std::byte* out, Context& context) const override;
    Derivation derive(const Box& box, Context& context) const override;

private:
    /// This node together with the elementwise nodes that feed it; made on first use.
    const FusedProgram& program() const;

    Kernel kernel_;
    mutable std::once_flag fusing_;
    mutable std::unique_ptr<FusedProgram> program_;
};

} // namespace tensorscope
