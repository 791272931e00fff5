#include "engine/eval/cpu_device.h"

namespace tensorscope {
namespace {

class CpuDevice final : public Device {
public:
    std::string name() const override { return "CPU"; }
    Placed place(const OpResult& result) const override { return {result.storage}; }
};

} // namespace

DevicePtr cpuDevice() {
    static const DevicePtr device = std::make_shared<CpuDevice>();
    return device;
}

} // namespace tensorscope
