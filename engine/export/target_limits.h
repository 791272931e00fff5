#pragma once

#include "engine/export/target.h"
#include "engine/workbook/evaluator.h"

namespace tensorscope {

/// Throws for arguments that the target's form of the op would refuse, or silently get wrong.
void requireExpressible(const CallRecord& call, Target target);

} // namespace tensorscope
