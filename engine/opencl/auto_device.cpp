#include "engine/opencl/auto_device.h"

#include "engine/eval/product.h"
#include "engine/opencl/offloaded_node.h"

#include <algorithm>
#include <thread>

namespace tensorscope {
namespace {

// Cautious guesses, for each second. docs/devices.md lists them.
constexpr double floatOpsOfCore = 80e9;
constexpr double floatOpsOfGpu = 2000e9;
constexpr double doubleOpsOfGpu = 100e9;
constexpr double bytesOfHost = 30e9;
constexpr double bytesOfGpu = 150e9;
constexpr double bytesOfBus = 8e9;
/// Reaching the device at all must be worth building its kernels.
constexpr double leastGainSeconds = 0.1;

class AutoDevice final : public Device {
public:
    std::string name() const override { return "Auto"; }

    Placed place(const OpResult& result) const override {
        if (!paysOnGpu(computingNodesOf(result)))
            return {result.storage};
        const auto gpu = std::ranges::find_if(openClDevices(), [](const auto& device) {
            return device->abilities().isGpu && device->abilities().hasExactFloats;
        });
        return gpu == openClDevices().end() ? Placed{result.storage} : (*gpu)->place(result);
    }
};

} // namespace

bool paysOnGpu(const std::vector<const Node*>& op) {
    if (op.empty())
        return false;
    static const double cores = std::max(std::thread::hardware_concurrency(), 1U);
    double gain = -static_cast<double>(op.front()->size() * itemSize(op.front()->dtype())) / bytesOfBus;
    bool continuesThere = false;
    for (const Node* node : op) {
        if (isMatrixProduct(*node)) {
            const bool inDoubles = realType(node->dtype()) == DType::Float64;
            const double ops = (kindOf(node->dtype()) == Kind::Complex ? 8 : 2) *
                               static_cast<double>(node->size()) *
                               static_cast<double>(node->inputs().front().shape().back());
            gain += inDoubles ? 2 * ops / (cores * floatOpsOfCore) - ops / doubleOpsOfGpu
                              : ops / (cores * floatOpsOfCore) - ops / floatOpsOfGpu;
        }
        for (const View& input : node->inputs()) {
            if (std::ranges::contains(op, input.node.get()))
                continue;
            const bool isThere = dynamic_cast<const OffloadedNode*>(input.node.get()) != nullptr;
            continuesThere = continuesThere || isThere;
            gain += static_cast<double>(bytesOnDevice(input)) *
                    (1 / bytesOfHost - 1 / bytesOfGpu + (isThere ? 1 : -1) / bytesOfBus);
        }
    }
    return gain > (continuesThere ? 0 : leastGainSeconds);
}

DevicePtr autoDevice() {
    static const DevicePtr device = std::make_shared<AutoDevice>();
    return device;
}

} // namespace tensorscope
