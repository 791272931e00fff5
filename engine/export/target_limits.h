#pragma once

#include "engine/export/target.h"
#include "engine/workbook/evaluator.h"

namespace tensorscope {

/// Whether it is a Python integer that an integer dtype cannot hold.
bool isBeyondRange(const Value& value, DType dtype);

/// Throws for arguments that the target's form of the op would refuse, or silently get wrong.
void requireExpressible(const CallRecord& call, Target target);

} // namespace tensorscope
