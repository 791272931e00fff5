#pragma once

#include "engine/eval/device.h"

namespace tensorscope {

/// What an OpenCL device can do.
struct Abilities {
    bool isGpu = false;
    bool hasDoubles = false;
    /// Whether the tiniest floats stay what they are, and quotients and roots are correctly rounded.
    bool hasExactFloats = false;
    Index largestBuffer = 0;
};

/// A broadcast or a window repeats elements, which are sent once.
Index bytesOnDevice(const View& view);

/// Why the device cannot compute that node from its inputs; nothing if it can.
std::optional<Message> obstacleTo(const Node& node, const Abilities& abilities);

/// The nodes that the op made and that compute something, its storage first. None if the op makes
/// data from nothing, as `ones` does, since that would only be copied to the device and back.
std::vector<const Node*> computingNodesOf(const OpResult& result);

/// Why the op with those nodes should stay on the CPU; nothing if the device can compute it.
std::optional<Message> obstacleTo(const std::vector<const Node*>& op, const Abilities& abilities);

} // namespace tensorscope
