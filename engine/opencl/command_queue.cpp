#include "engine/opencl/command_queue.h"

#include <algorithm>
#include <bit>

namespace tensorscope {
namespace {

Abilities abilitiesOf(const cl::Device& device) {
    constexpr cl_device_fp_config exact = CL_FP_DENORM | CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT;
    constexpr cl_ulong mostForClBlast = cl_ulong{1} << 32U; // it counts elements in an int
    return {.isGpu = (device.getInfo<CL_DEVICE_TYPE>() & CL_DEVICE_TYPE_GPU) != 0 &&
                     !cl::Platform(device.getInfo<CL_DEVICE_PLATFORM>())
                          .getInfo<CL_PLATFORM_NAME>()
                          .starts_with("Portable"),
            .hasDoubles = device.getInfo<CL_DEVICE_DOUBLE_FP_CONFIG>() != 0,
            .hasExactFloats = (device.getInfo<CL_DEVICE_SINGLE_FP_CONFIG>() & exact) == exact,
            .largestBuffer =
                static_cast<Index>(std::min(device.getInfo<CL_DEVICE_MAX_MEM_ALLOC_SIZE>(), mostForClBlast))};
}

} // namespace

CommandQueue::CommandQueue(cl::Device device)
    : device_(std::move(device)), name_(trimmed(device_.getInfo<CL_DEVICE_NAME>())),
      abilities_(abilitiesOf(device_)) {}

cl::CommandQueue& CommandQueue::handle() {
    std::call_once(opening_, [this] {
        context_ = cl::Context(device_);
        queue_ = cl::CommandQueue(context_, device_);
    });
    return queue_;
}

OpenClDevice::Counts CommandQueue::counts() const {
    const std::scoped_lock lock(counting_);
    return counts_;
}

void CommandQueue::count(Index OpenClDevice::Counts::* counter) {
    const std::scoped_lock lock(counting_);
    ++(counts_.*counter);
}

ClBufferPtr CommandQueue::allocate(Index bytes) {
    handle();
    return std::make_shared<ClBuffer>(cl::Buffer(context_, CL_MEM_READ_WRITE, bytes), bytes);
}

ClBufferPtr CommandQueue::upload(const std::byte* data, Index bytes) {
    ClBufferPtr buffer = allocate(bytes);
    queue_.enqueueWriteBuffer(buffer->memory, CL_TRUE, 0, bytes, data);
    count(&OpenClDevice::Counts::uploads);
    return buffer;
}

void CommandQueue::download(const ClBuffer& buffer, Index offset, std::span<std::byte> out) {
    queue_.enqueueReadBuffer(buffer.memory, CL_TRUE, offset, out.size(), out.data());
    count(&OpenClDevice::Counts::downloads);
}

const cl::Program& CommandQueue::programOf(const std::string& source) {
    const std::scoped_lock lock(building_);
    if (const auto found = programs_.find(source); found != programs_.end())
        return found->second;
    cl::Program program(context_, source);
    program.build(device_, abilities_.hasExactFloats ? "-w -cl-fp32-correctly-rounded-divide-sqrt" : "-w");
    count(&OpenClDevice::Counts::kernelsBuilt);
    return programs_[source] = std::move(program);
}

void CommandQueue::launch(const std::string& source, Index groups, const std::vector<Index>& numbers,
                          const std::vector<ClBufferPtr>& buffers) {
    handle();
    cl::Kernel kernel(programOf(source), "run");
    const cl::Buffer table(context_, CL_MEM_READ_ONLY | CL_MEM_COPY_HOST_PTR, std::span(numbers).size_bytes(),
                           const_cast<Index*>(numbers.data()));
    kernel.setArg(0, table);
    for (cl_uint place = 1; const ClBufferPtr& buffer : buffers)
        kernel.setArg(place++, buffer->memory);
    const std::size_t together = std::bit_floor(
        std::min<std::size_t>(groupSize, kernel.getWorkGroupInfo<CL_KERNEL_WORK_GROUP_SIZE>(device_)));
    queue_.enqueueNDRangeKernel(kernel, cl::NullRange, cl::NDRange(groups * groupSize),
                                cl::NDRange(together));
    count(&OpenClDevice::Counts::kernelsRun);
}

void CommandQueue::multiply(DType dtype, ProductSize size, const DeviceMatrices& a, const DeviceMatrices& b,
                            const ClBuffer& out) {
    const std::scoped_lock lock(building_); // CLBlast builds its kernels on first use
    gemm_.multiply(dtype, size, a, b, out);
    count(&OpenClDevice::Counts::productsRun);
}

void CommandQueue::finish() {
    handle().finish();
}

} // namespace tensorscope
