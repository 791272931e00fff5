#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace tensorscope {

enum class DType : std::uint8_t {
    Bool,
    Int8,
    Int16,
    Int32,
    Int64,
    UInt8,
    UInt16,
    UInt32,
    UInt64,
    Float16,
    BFloat16,
    Float32,
    Float64,
    Complex64,
    Complex128,
};

/// Ordered so that a later kind can hold the values of an earlier one, range aside.
enum class Kind : std::uint8_t { Bool, Unsigned, Signed, Float, Complex };

inline constexpr std::size_t dtypeCount = 15;
const std::array<DType, dtypeCount>& allDTypes();

Kind kindOf(DType dtype);
std::int64_t itemSize(DType dtype);
inline bool isInteger(DType dtype) {
    return kindOf(dtype) == Kind::Signed || kindOf(dtype) == Kind::Unsigned;
}
inline bool isInexact(DType dtype) {
    return kindOf(dtype) >= Kind::Float;
}
inline bool isHalf(DType dtype) {
    return dtype == DType::Float16 || dtype == DType::BFloat16;
}

/// The 16-bit floats are stored as they are but computed as float32.
inline DType computeType(DType dtype) {
    return isHalf(dtype) ? DType::Float32 : dtype;
}
/// The dtype of a complex number's parts; any other dtype is its own.
DType realType(DType dtype);

/// NumPy's name: "float32".
std::string toText(DType dtype);
/// As an attribute of a module, where "bool" is "bool_".
std::string attributeName(DType dtype);

/// Takes NumPy's names, their C aliases ("double") and type codes ("<f4").
std::optional<DType> dtypeNamed(std::string_view name);
/// Never bfloat16.
std::optional<DType> dtypeOf(Kind kind, std::int64_t bytes);
/// NumPy's type code without byte order, "f4"; bfloat16 has none.
std::optional<std::string> typeCode(DType dtype);

} // namespace tensorscope
