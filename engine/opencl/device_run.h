#pragma once

#include "engine/eval/fusion.h"
#include "engine/opencl/command_queue.h"
#include "engine/opencl/offloaded_node.h"

namespace tensorscope {

/// The node's whole storage, on its device. Operands that were computed there stay there, and others
/// are sent once. Throws cl::Error.
ClBufferPtr computeOnDevice(const OffloadedNode& node, Context& context);

} // namespace tensorscope
