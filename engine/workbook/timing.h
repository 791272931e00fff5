#pragma once

#include "engine/workbook/evaluator.h"

namespace tensorscope {

/// What `timeit(expression)` does when it runs, with the names as they are now.
Effect timingOf(const Expression& expression, const Scope& scope, const Environment& environment);

} // namespace tensorscope
