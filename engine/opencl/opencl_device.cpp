#include "engine/opencl/opencl_device.h"

#include "engine/opencl/command_queue.h"
#include "engine/opencl/offloaded_node.h"

#include <algorithm>

namespace tensorscope {
namespace {

class Refusal final : public Placement {
public:
    Refusal(std::string device, Message reason) : device_(std::move(device)), reason_(std::move(reason)) {}

    std::string device() const override { return device_; }
    std::optional<Message> fallback() const override { return reason_; }

private:
    std::string device_;
    Message reason_;
};

using Devices = std::vector<std::shared_ptr<const OpenClDevice>>;

Devices findDevices() {
    Devices found;
    std::vector<cl::Platform> platforms;
    try {
        cl::Platform::get(&platforms);
    } catch (const cl::Error&) {
        return found; // this is how the loader says that there is no driver
    }
    for (const cl::Platform& platform : platforms) {
        try {
            std::vector<cl::Device> devices;
            platform.getDevices(CL_DEVICE_TYPE_ALL, &devices);
            for (const cl::Device& device : devices)
                found.push_back(std::make_shared<OpenClDevice>(std::make_shared<CommandQueue>(device)));
        } catch (const cl::Error&) {
            continue; // one broken driver should not hide the others
        }
    }
    std::ranges::stable_partition(found, [](const auto& device) { return device->abilities().isGpu; });
    return found;
}

} // namespace

std::string OpenClDevice::name() const {
    return "OpenCL: " + queue_->deviceName();
}

const Abilities& OpenClDevice::abilities() const {
    return queue_->abilities();
}

OpenClDevice::Counts OpenClDevice::counts() const {
    return queue_->counts();
}

Device::Placed OpenClDevice::place(const OpResult& result) const {
    std::vector<const Node*> own = computingNodesOf(result);
    if (own.empty())
        return {result.storage};
    if (std::optional<Message> obstacle = obstacleTo(own, abilities()))
        return {result.storage, std::make_shared<Refusal>(name(), std::move(*obstacle))};
    std::erase_if(own, [&](const Node* node) { return obstacleTo(*node, abilities()).has_value(); });
    const auto offloaded =
        std::make_shared<OffloadedNode>(result.storage, std::move(own), shared_from_this());
    return {offloaded, offloaded};
}

const Devices& openClDevices() {
    static const auto* const devices = new Devices(findDevices()); // drivers unload before statics end
    return *devices;
}

std::shared_ptr<const OpenClDevice> firstOpenClDevice() {
    if (openClDevices().empty())
        throw Error("there is no OpenCL device: no driver is installed, or none works");
    return openClDevices().front();
}

} // namespace tensorscope
