#pragma once

#include "engine/values/value.h"

namespace tensorscope {

/// Elements agree if |a - b| ≤ absolute + relative × |b|, or if both are NaN.
struct Tolerance {
    double relative = 0;
    double absolute = 0;
};

/// Of two tensors or tables with one shape.
struct Comparison {
    Index differing = 0;
    // Of the pair that disagrees by most; for text, of the first that does.
    /// Infinite where a number meets a NaN, and for text.
    double largestError = 0;
    Shape place = {};
    std::string first = {};
    std::string second = {};
    /// Which one NaN would otherwise hide.
    double largestFiniteError = 0;
};

/// Streams through both once. Integers are compared exactly, whatever their dtypes.
Comparison compare(const Value& a, const Value& b, Tolerance tolerance, Context& context);

} // namespace tensorscope
