#pragma once

#include "engine/tensor/dtype.h"
#include "engine/tensor/layout.h"

#include <cstddef>
#include <memory>

namespace tensorscope {

/// `batch` products of gapless row-major matrices: c (rows × columns) += a (rows × depth) · b.
struct MatrixProduct {
    DType dtype;
    Index batch, rows, depth, columns;
    const std::byte* a;
    const std::byte* b;
    std::byte* c;
};

/// Somewhere to compute. Safe from any thread.
class Device {
public:
    virtual ~Device() = default;

    virtual std::string name() const = 0;
    virtual bool canMultiply(DType dtype) const = 0;
    /// The side of the square tiles in which it multiplies best.
    virtual Index productTileSide() const = 0;
    virtual void multiply(const MatrixProduct& product) const = 0;
};

using DevicePtr = std::shared_ptr<const Device>;

} // namespace tensorscope
