// Matrix products by CLBlast, kept clear of its known faults.
#pragma once

#include "engine/eval/cache.h"
#include "engine/support/error.h"
#include "engine/tensor/scalar.h"

#include <CL/opencl.hpp>
#include <map>

namespace tensorscope {

struct ClBuffer final : DeviceBuffer {
    ClBuffer(cl::Buffer handle, Index bytes) : DeviceBuffer(bytes), memory(std::move(handle)) {}

    cl::Buffer memory;
};

using ClBufferPtr = std::shared_ptr<const ClBuffer>;

/// A batch of matrices in a buffer, as CLBlast takes them.
struct DeviceMatrices {
    ClBufferPtr buffer;
    Index offset, pitch, batchStride;
    bool isTransposed;

    /// For large matrices, CLBlast ignores a batch's offset and stride, and so needs it to have no gaps.
    bool suitsBatches(Index rows, Index columns) const {
        return offset == 0 && batchStride == rows * columns && pitch == (isTransposed ? rows : columns);
    }
};

struct ProductSize {
    Index batch, rows, depth, columns;
};

/// The device cannot be trusted with an op, which the CPU should compute instead.
struct DeviceFault {
    Message reason;
};

/// Not safe from several threads.
class Gemm {
public:
    explicit Gemm(cl::CommandQueue& queue) : queue_(queue) {}

    /// Before the first product of each kind, it tries one whose answer it knows. Throws cl::Error or
    /// DeviceFault.
    void multiply(DType dtype, ProductSize size, const DeviceMatrices& a, const DeviceMatrices& b,
                  const ClBuffer& out);

private:
    /// Each has kernels of its own in CLBlast.
    struct Path {
        DType dtype;
        bool isLarge, isBatched;

        auto operator<=>(const Path&) const = default;
    };

    template <class T>
    void multiplyAs(Path path, ProductSize size, const DeviceMatrices& a, const DeviceMatrices& b,
                    const ClBuffer& out);

    cl::CommandQueue& queue_;
    std::map<Path, bool> isRight_;
};

} // namespace tensorscope
