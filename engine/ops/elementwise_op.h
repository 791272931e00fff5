#pragma once

#include "engine/eval/elementwise.h"
#include "engine/kernels/elementwise_ops.h"
#include "engine/ops/registry.h"

namespace tensorscope {

/// Applies the op of that name to tensors, lists or Python numbers, by the family's promotion rules.
View elementwise(std::string_view name, const std::vector<Value>& operands, Family family = Family::NumPy);

DType computingType(const ElementwiseOp& op, const std::vector<Value>& operands, Family family);

/// The dtype in which tensors, lists and Python numbers combine.
DType commonDType(const std::vector<Value>& operands, Family family);

/// For composing ops out of others.
inline Value operand(const View& view) {
    return Tensor(view, Family::NumPy);
}

} // namespace tensorscope
