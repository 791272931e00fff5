#pragma once

#include "engine/eval/device.h"
#include "engine/eval/node.h"

namespace tensorscope {

/// The matrix products of `a` (…, rows, depth) and `b` (…, depth, columns), which have the same
/// leading axes and a dtype that the device can multiply. Only the tiles asked for are computed.
View matrixProduct(const View& a, const View& b, const DevicePtr& device);

} // namespace tensorscope
