#pragma once

#include "engine/workbook/evaluator.h"

namespace tensorscope {

struct OperandAxis {
    /// Its place among `operandsOf(call)`.
    std::size_t operand;
    Index axis;
};

/// The tensors among a call's arguments, in order.
std::vector<Value> operandsOf(const CallRecord& call);

/// For each axis of one of a call's results, the operands' axes that it carries on, best first.
std::vector<std::vector<OperandAxis>> axisOrigins(const CallRecord& call, const Value& result,
                                                  Context& context);

} // namespace tensorscope
