#pragma once

#include "engine/opencl/abilities.h"

namespace tensorscope {

class CommandQueue;

class OpenClDevice final : public Device, public std::enable_shared_from_this<OpenClDevice> {
public:
    explicit OpenClDevice(std::shared_ptr<CommandQueue> queue) : queue_(std::move(queue)) {}

    std::string name() const override;
    Placed place(const OpResult& result) const override;

    CommandQueue& queue() const { return *queue_; }
    const Abilities& abilities() const;

    /// What it has done so far.
    struct Counts {
        Index kernelsBuilt = 0;
        Index kernelsRun = 0;
        Index productsRun = 0;
        Index uploads = 0;
        Index downloads = 0;
    };
    Counts counts() const;

private:
    std::shared_ptr<CommandQueue> queue_;
};

/// GPUs first; empty without a working driver. The first call loads the drivers, which takes time.
const std::vector<std::shared_ptr<const OpenClDevice>>& openClDevices();
/// Throws if there is none.
std::shared_ptr<const OpenClDevice> firstOpenClDevice();

} // namespace tensorscope
