#pragma once

// `load` and `save`, whose code depends on the file's format.

#include "engine/export/call_arguments.h"

namespace tensorscope {

std::string writeLoad(const CallRecord& call, const CallArguments& arguments, const ScriptState& state);
std::string writeSave(const CallRecord& call, const CallArguments& arguments);

/// Turns code that gives a NumPy or SciPy array into code that gives the target's form of `value`.
std::string adoptedCode(const std::string& code, const Value& value, const Target& target);

} // namespace tensorscope
