#pragma once

#include "engine/export/call_writer.h"

namespace tensorscope {

struct IndexCode {
    /// What goes between the square brackets.
    std::string key;
    /// Where the key stands in for negative steps: these axes of the tensor must be flipped first.
    Axes flippedAxes;
    bool hasArrays = false;
};

/// For a call whose first two arguments are a dense tensor and a key.
IndexCode writeIndex(const CallRecord& call, StepCode& code, const Target& target);

} // namespace tensorscope
