#include "engine/cpu/cpu_device.h"

#include "engine/tensor/element.h"

#include <Eigen/Core>

namespace tensorscope {
namespace {

template <class T>
void multiplyOne(const T* a, const T* b, T* c, const MatrixProduct& size) {
    if constexpr (Inexact<T>) {
        using Matrix = Eigen::Matrix<T, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;
        Eigen::Map<Matrix>(c, size.rows, size.columns).noalias() +=
            Eigen::Map<const Matrix>(a, size.rows, size.depth) *
            Eigen::Map<const Matrix>(b, size.depth, size.columns);
    } else {
        // Eigen's blocked product for nine more types would take longer to build than the whole engine.
        const Index columns = size.columns;
        for (Index row = 0; row < size.rows; ++row) {
            T* __restrict sums = c + row * columns;
            for (Index k = 0; k < size.depth; ++k) {
                const T factor = a[row * size.depth + k];
                for (Index column = 0; column < columns; ++column)
                    sums[column] = static_cast<T>(sums[column] + factor * b[k * columns + column]);
            }
        }
    }
}

class CpuDevice final : public Device {
public:
    std::string name() const override { return "CPU"; }
    bool canMultiply(DType dtype) const override { return !isHalf(dtype); }
    Index productTileSide() const override { return 512; }

    void multiply(const MatrixProduct& product) const override {
        visitDType(product.dtype, [&]<class T>(T) {
            if constexpr (!HalfFloat<T>) {
                for (Index i = 0; i < product.batch; ++i)
                    multiplyOne(reinterpret_cast<const T*>(product.a) + i * product.rows * product.depth,
                                reinterpret_cast<const T*>(product.b) + i * product.depth * product.columns,
                                reinterpret_cast<T*>(product.c) + i * product.rows * product.columns,
                                product);
            }
        });
    }
};

} // namespace

DevicePtr cpuDevice() {
    static const DevicePtr device = std::make_shared<CpuDevice>();
    return device;
}

} // namespace tensorscope
