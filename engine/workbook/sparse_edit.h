#pragma once

#include "engine/workbook/interpreter.h"

namespace tensorscope {

/// Removes the entries of one cell of the sparse matrix that `step` binds to `name`, or adds one if it has
/// none. The step is rewritten if it spells the arrays out, and else followed by one that does.
/// Gives the step that now holds the matrix. Throws for a matrix that is too large to spell out.
std::size_t toggleEntry(Workbook& workbook, std::size_t step, const StepResult& result,
                        const std::string& name, const Shape& cell, Context& context);

} // namespace tensorscope
