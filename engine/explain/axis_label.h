#pragma once

#include "engine/tensor/layout.h"

#include <string>

namespace tensorscope {

/// What tells an axis from the others, wherever ops move it.
struct AxisLabel {
    /// A number in the theme's palette. The axes of one tensor all have different ones.
    Index color = 0;
    std::string name = {};

    bool operator==(const AxisLabel&) const = default;
};

using AxisLabels = std::vector<AxisLabel>;

/// No names, and colours by place.
inline AxisLabels plainLabels(std::size_t rank) {
    AxisLabels labels;
    while (labels.size() < rank)
        labels.push_back({std::ssize(labels)});
    return labels;
}

} // namespace tensorscope
