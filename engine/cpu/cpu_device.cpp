#include "engine/cpu/cpu_device.h"

#include "engine/kernels/products.h"

namespace tensorscope {
namespace {

class CpuDevice final : public Device {
public:
    std::string name() const override { return "CPU"; }
    bool canMultiply(DType dtype) const override { return !isHalf(dtype); }
    Index productTileSide() const override { return 512; }

    void multiply(const MatrixProduct& product) const override { multiplyMatrices(product); }
};

} // namespace

DevicePtr cpuDevice() {
    static const DevicePtr device = std::make_shared<CpuDevice>();
    return device;
}

} // namespace tensorscope
