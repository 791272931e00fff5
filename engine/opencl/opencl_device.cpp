#include "engine/opencl/opencl_device.h"

#include "engine/support/error.h"

#include <CL/opencl.hpp>
#include <clblast.h>

#include <algorithm>
#include <atomic>
#include <complex>
#include <mutex>

namespace tensorscope {
namespace {

class ClBlastDevice final : public OpenClDevice {
public:
    explicit ClBlastDevice(cl::Device device)
        : device_(std::move(device)), name_(trimmed(device_.getInfo<CL_DEVICE_NAME>())),
          type_(device_.getInfo<CL_DEVICE_TYPE>()),
          hasDoubles_(device_.getInfo<CL_DEVICE_DOUBLE_FP_CONFIG>() != 0) {}

    std::string name() const override { return "OpenCL: " + name_; }
    std::string kind() const override {
        return (type_ & CL_DEVICE_TYPE_GPU) != 0   ? "GPU"
               : (type_ & CL_DEVICE_TYPE_CPU) != 0 ? "CPU"
                                                   : "accelerator";
    }
    Index productsRun() const override { return productsRun_; }
    Index productTileSide() const override { return 2048; }
    bool canMultiply(DType dtype) const override {
        return realType(dtype) == DType::Float32 || (realType(dtype) == DType::Float64 && hasDoubles_);
    }

    void multiply(const MatrixProduct& product) const override {
        const std::scoped_lock lock(mutex_);
        try {
            if (queue_() == nullptr) {
                context_ = cl::Context(device_);
                queue_ = cl::CommandQueue(context_, device_);
            }
            switch (product.dtype) {
            case DType::Float32: multiplyAs<float>(product); break;
            case DType::Float64: multiplyAs<double>(product); break;
            case DType::Complex64: multiplyAs<std::complex<float>>(product); break;
            default: multiplyAs<std::complex<double>>(product);
            }
        } catch (const cl::Error& error) {
            throw Error("{} failed in {} with OpenCL error {}", name(), error.what(), error.err());
        }
        ++productsRun_;
    }

private:
    cl::Buffer upload(const std::byte* data, std::size_t bytes) const {
        cl::Buffer buffer(context_, CL_MEM_READ_WRITE, bytes);
        queue_.enqueueWriteBuffer(buffer, CL_TRUE, 0, bytes, data);
        return buffer;
    }

    template <class T>
    void multiplyAs(const MatrixProduct& product) const {
        const std::size_t m = product.rows, k = product.depth, n = product.columns, batch = product.batch;
        const cl::Buffer a = upload(product.a, batch * m * k * sizeof(T));
        const cl::Buffer b = upload(product.b, batch * k * n * sizeof(T));
        const cl::Buffer c = upload(product.c, batch * m * n * sizeof(T));
        constexpr auto rowMajor = clblast::Layout::kRowMajor;
        constexpr auto plain = clblast::Transpose::kNo;
        const clblast::StatusCode status =
            batch == 1
                ? clblast::Gemm(rowMajor, plain, plain, m, n, k, T(1), a(), 0, k, b(), 0, n, T(1), c(), 0, n,
                                &queue_())
                : clblast::GemmStridedBatched(rowMajor, plain, plain, m, n, k, T(1), a(), 0, k, m * k, b(), 0,
                                              n, k * n, T(1), c(), 0, n, m * n, batch, &queue_());
        if (status != clblast::StatusCode::kSuccess)
            throw cl::Error(static_cast<cl_int>(status), "CLBlast's GEMM");
        queue_.enqueueReadBuffer(c, CL_TRUE, 0, batch * m * n * sizeof(T), product.c);
    }

    cl::Device device_;
    std::string name_;
    cl_device_type type_;
    bool hasDoubles_;
    mutable std::mutex mutex_;
    mutable cl::Context context_;
    mutable cl::CommandQueue queue_;
    mutable std::atomic<Index> productsRun_ = 0;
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
                found.push_back(std::make_shared<ClBlastDevice>(device));
        } catch (const cl::Error&) {
            continue; // one broken driver should not hide the others
        }
    }
    std::ranges::stable_partition(found, [](const auto& device) { return device->kind() == "GPU"; });
    return found;
}

} // namespace

const Devices& openClDevices() {
    static const auto* const devices = new Devices(findDevices()); // drivers unload before statics end
    return *devices;
}

} // namespace tensorscope
