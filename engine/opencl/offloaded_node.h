#pragma once

#include "engine/eval/tiled_node.h"
#include "engine/opencl/opencl_device.h"

#include <mutex>

namespace tensorscope {

/// Has the values of its source, which a device computes whole when any are wanted. Only the tiles that
/// are read come back. If the device fails, the source is read on the CPU.
class OffloadedNode final : public TiledNode, public Placement {
public:
    /// `own` are the source and the nodes below it that the device is to compute.
    OffloadedNode(const NodePtr& source, std::vector<const Node*> own,
                  std::shared_ptr<const OpenClDevice> device);

    const Node& source() const { return *inputs().front().node; }
    const std::vector<const Node*>& own() const { return own_; }
    const OpenClDevice& runsOn() const { return *device_; }
    /// Whether a kernel may compute it in passing. Now and then one may not, so that kernels stay short.
    bool mayFuse() const { return fusedTerms_ > 0; }

    std::string device() const override { return device_->name(); }
    std::optional<Message> fallback() const override;
    Derivation derive(const Box& box, Context& context) const override;

private:
    BufferPtr computeTile(const Tile& tile, Context& context) const override;

    std::vector<const Node*> own_;
    std::shared_ptr<const OpenClDevice> device_;
    Index fusedTerms_ = 0;
    mutable std::mutex mutex_;
    mutable std::optional<Message> failure_;
};

} // namespace tensorscope
