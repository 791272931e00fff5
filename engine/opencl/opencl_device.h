#pragma once

#include "engine/eval/device.h"

namespace tensorscope {

class OpenClDevice : public Device {
public:
    /// "GPU", "CPU" or "accelerator".
    virtual std::string kind() const = 0;
    /// How many products it has finished.
    virtual Index productsRun() const = 0;
};

/// GPUs first; empty without a working driver. The first call loads the drivers, which takes time.
const std::vector<std::shared_ptr<const OpenClDevice>>& openClDevices();

} // namespace tensorscope
