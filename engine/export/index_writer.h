#pragma once

#include "engine/export/call_writer.h"

namespace tensorscope {

struct IndexCode {
    /// What goes between the square brackets.
    std::string key;
    /// PyTorch has no negative steps: these axes of the result must be flipped afterwards.
    Axes flippedAxes;
    /// Whether it has a negative step that the target does not make a view of.
    bool reverses = false;
    bool hasArrays = false;
};

/// For a call whose first two arguments are a dense tensor and a key.
IndexCode writeIndex(const CallRecord& call, StepCode& code, Target target);

} // namespace tensorscope
