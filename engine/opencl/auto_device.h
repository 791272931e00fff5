#pragma once

#include "engine/opencl/abilities.h"

namespace tensorscope {

/// The CPU, except for ops that pay on a GPU. It loads no driver until there is such an op.
DevicePtr autoDevice();

/// Whether a modest GPU would be clearly quicker at the op with those nodes, transfers included.
bool paysOnGpu(const std::vector<const Node*>& op);

} // namespace tensorscope
