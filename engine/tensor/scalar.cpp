#include "engine/tensor/scalar.h"

#include "engine/support/error.h"
#include "engine/tensor/element.h"

#include <cstring>
#include <format>

namespace tensorscope {
namespace {

template <class To>
To load(DType dtype, const std::byte* bytes) {
    return visitDType(dtype, [&](auto element) {
        std::memcpy(&element, bytes, sizeof element);
        return convert<To>(element);
    });
}

template <class From>
void store(DType dtype, From value, std::byte* bytes) {
    visitDType(dtype, [&]<class T>(T) {
        const T element = convert<T>(value);
        std::memcpy(bytes, &element, sizeof element);
    });
}

} // namespace

Scalar::Scalar(DType dtype, const std::byte* bytes) : dtype_(dtype) {
    std::memcpy(bytes_.data(), bytes, itemSize(dtype));
}

Scalar::Scalar(DType dtype, ComplexNumber value) : dtype_(dtype) {
    store(dtype, std::complex(value.real, value.imag), bytes_.data());
}

Scalar Scalar::ofInteger(DType dtype, BigInt value) {
    if (!isInteger(dtype))
        return {dtype, ComplexNumber{static_cast<double>(value)}};
    if (!fits(value, dtype))
        throw Error("{} does not fit in {}", integerText(value), dtype);
    Scalar scalar(dtype);
    store(dtype, static_cast<std::uint64_t>(value), scalar.bytes_.data());
    return scalar;
}

ComplexNumber Scalar::complex() const {
    const auto value = load<std::complex<double>>(dtype_, bytes());
    return {value.real(), value.imag()};
}

BigInt Scalar::integer() const {
    if (dtype_ == DType::UInt64)
        return load<std::uint64_t>(dtype_, bytes());
    return load<std::int64_t>(dtype_, bytes());
}

bool fits(BigInt value, DType integerType) {
    const BigInt span = BigInt{1} << (8 * itemSize(integerType));
    return kindOf(integerType) == Kind::Signed ? value >= -span / 2 && value < span / 2
                                               : value >= 0 && value < span;
}

std::string integerText(BigInt value) {
    return std::format("{}", value);
}

} // namespace tensorscope
