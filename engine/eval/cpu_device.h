#pragma once

#include "engine/eval/device.h"

namespace tensorscope {

/// Computes with Eigen, in every dtype that computes.
DevicePtr cpuDevice();

} // namespace tensorscope
