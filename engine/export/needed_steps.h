#pragma once

#include "engine/workbook/interpreter.h"

namespace tensorscope {

/// The storages that a step assigns into.
std::vector<std::uint64_t> storagesWrittenBy(const Step& step, const StepResult& result);

/// In order, the steps whose names, writes or seed `last` depends on, and `last` itself; or all of them.
std::vector<std::size_t> neededSteps(const Workbook& workbook, const std::vector<StepResult>& results,
                                     std::optional<std::size_t> last);

} // namespace tensorscope
