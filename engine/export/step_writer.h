#pragma once

#include "engine/export/call_writer.h"

namespace tensorscope {

/// A line for each of the step's statements. What has no op in it keeps the user's own text.
std::string writeStep(const Step& step, const StepResult& result, ScriptState& state);

} // namespace tensorscope
