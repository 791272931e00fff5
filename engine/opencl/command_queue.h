#pragma once

#include "engine/eval/cache.h"
#include "engine/opencl/gemm.h"
#include "engine/opencl/opencl_device.h"

#include <CL/opencl.hpp>

#include <map>
#include <mutex>

namespace tensorscope {

/// All calls into OpenCL and CLBlast for one device, in order. They throw cl::Error, and are safe from
/// any thread. The device is opened by the first.
class CommandQueue {
public:
    /// Kernels are launched in multiples of this many work items.
    static constexpr Index groupSize = 256;

    explicit CommandQueue(cl::Device device);

    const std::string& deviceName() const { return name_; }
    const Abilities& abilities() const { return abilities_; }
    OpenClDevice::Counts counts() const;

    ClBufferPtr allocate(Index bytes);
    ClBufferPtr upload(const std::byte* data, Index bytes);
    void download(const ClBuffer& buffer, Index offset, std::span<std::byte> out);
    /// Runs the kernel `run` of that source, whose arguments are the numbers and then the buffers.
    void launch(const std::string& source, Index groups, const std::vector<Index>& numbers,
                const std::vector<ClBufferPtr>& buffers);
    /// Throws a DeviceFault too.
    void multiply(DType dtype, ProductSize size, const DeviceMatrices& a, const DeviceMatrices& b,
                  const ClBuffer& out);
    /// Waits for all that was asked, which is when some drivers first report a lack of memory.
    void finish();

    /// For the benchmark, which compares with OpenCL and CLBlast themselves.
    cl::CommandQueue& handle();

private:
    const cl::Program& programOf(const std::string& source);
    void count(Index OpenClDevice::Counts::* counter);

    cl::Device device_;
    std::string name_;
    Abilities abilities_;
    std::once_flag opening_;
    cl::Context context_;
    cl::CommandQueue queue_;
    /// Building takes long, and must not hold up describing or counting.
    std::mutex building_;
    std::map<std::string, cl::Program> programs_;
    Gemm gemm_{queue_};
    mutable std::mutex counting_;
    OpenClDevice::Counts counts_;
};

} // namespace tensorscope
