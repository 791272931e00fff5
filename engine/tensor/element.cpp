#include "engine/tensor/element.h"

#include <Eigen/Core>

namespace tensorscope {
namespace {

/// Rounding to odd lets a second rounding, to 16 bits, give what a single one would.
float roundToOdd(double value) {
    const auto rounded = static_cast<float>(value);
    auto bits = std::bit_cast<std::uint32_t>(rounded);
    if (std::isfinite(rounded) && rounded != value && bits % 2 == 0)
        bits = std::abs(value) > std::abs(rounded) ? bits + 1 : bits - 1;
    return std::bit_cast<float>(bits);
}

} // namespace

float widen(Half value) {
    return static_cast<float>(Eigen::numext::bit_cast<Eigen::half>(value.bits));
}

Half toHalf(double value) {
    return {Eigen::numext::bit_cast<std::uint16_t>(Eigen::half(roundToOdd(value)))};
}

BFloat16 toBFloat16(double value) {
    return {Eigen::numext::bit_cast<std::uint16_t>(Eigen::bfloat16(roundToOdd(value)))};
}

} // namespace tensorscope
