#pragma once

#include "engine/tensor/dtype.h"

#include <cstddef>

namespace tensorscope {

/// Wide enough for Python's integers as far as any dtype can use them.
using BigInt = __int128_t;

struct ComplexNumber {
    double real = 0;
    double imag = 0;

    bool operator==(const ComplexNumber&) const = default;
};

/// One element, exactly as stored.
class Scalar {
public:
    Scalar(DType dtype, const std::byte* bytes);
    /// Converts as `astype` would.
    Scalar(DType dtype, ComplexNumber value);
    /// Throws if an integer dtype cannot hold the value.
    static Scalar ofInteger(DType dtype, BigInt value);

    DType dtype() const { return dtype_; }
    const std::byte* bytes() const { return bytes_.data(); }

    ComplexNumber complex() const;
    double real() const { return complex().real; }
    /// Exact for bool and the integer dtypes.
    BigInt integer() const;
    bool isZero() const { return complex() == ComplexNumber{}; }

private:
    explicit Scalar(DType dtype) : dtype_(dtype) {}

    DType dtype_;
    std::array<std::byte, 16> bytes_{};
};

bool fits(BigInt value, DType integerType);
std::string integerText(BigInt value);

} // namespace tensorscope
