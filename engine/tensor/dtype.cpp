#include "engine/tensor/dtype.h"

namespace tensorscope {
namespace {

struct Traits {
    std::string_view name, alias, mindSporeName;
    Kind kind;
    std::int64_t bytes;
};

constexpr std::array<Traits, dtypeCount> table{{
    {"bool", "bool_", "Bool", Kind::Bool, 1},
    {"int8", "byte", "Int8", Kind::Signed, 1},
    {"int16", "short", "Int16", Kind::Signed, 2},
    {"int32", "intc", "Int32", Kind::Signed, 4},
    {"int64", "intp", "Int64", Kind::Signed, 8},
    {"uint8", "ubyte", "UInt8", Kind::Unsigned, 1},
    {"uint16", "ushort", "UInt16", Kind::Unsigned, 2},
    {"uint32", "uintc", "UInt32", Kind::Unsigned, 4},
    {"uint64", "uintp", "UInt64", Kind::Unsigned, 8},
    {"float16", "half", "Float16", Kind::Float, 2},
    {"bfloat16", "bfloat16", "BFloat16", Kind::Float, 2},
    {"float32", "single", "Float32", Kind::Float, 4},
    {"float64", "double", "Float64", Kind::Float, 8},
    {"complex64", "csingle", "Complex64", Kind::Complex, 8},
    {"complex128", "cdouble", "Complex128", Kind::Complex, 16},
}};

const Traits& traits(DType dtype) {
    return table[static_cast<std::size_t>(dtype)];
}

} // namespace

const std::array<DType, dtypeCount>& allDTypes() {
    static constexpr auto all = [] {
        std::array<DType, dtypeCount> dtypes{};
        for (std::size_t i = 0; i < dtypeCount; ++i)
            dtypes[i] = static_cast<DType>(i);
        return dtypes;
    }();
    return all;
}

Kind kindOf(DType dtype) {
    return traits(dtype).kind;
}

std::int64_t itemSize(DType dtype) {
    return traits(dtype).bytes;
}

DType realType(DType dtype) {
    return dtype == DType::Complex64 ? DType::Float32 : dtype == DType::Complex128 ? DType::Float64 : dtype;
}

std::string toText(DType dtype) {
    return std::string(traits(dtype).name);
}

std::string_view mindSporeName(DType dtype) {
    return traits(dtype).mindSporeName;
}

std::string spelled(DType dtype, Family family) {
    const bool numPy = family == Family::NumPy && dtype != DType::BFloat16;
    return (numPy ? "np." : "mstype.") + (dtype == DType::Bool ? "bool_" : toText(dtype));
}

std::optional<DType> dtypeNamed(std::string_view name) {
    const std::string_view code =
        name.starts_with('<') || name.starts_with('|') || name.starts_with('=') ? name.substr(1) : name;
    for (const DType dtype : allDTypes())
        if (name == traits(dtype).name || name == traits(dtype).alias || code == typeCode(dtype))
            return dtype;
    return std::nullopt;
}

std::optional<DType> dtypeOf(Kind kind, std::int64_t bytes) {
    for (const DType dtype : allDTypes())
        if (kindOf(dtype) == kind && itemSize(dtype) == bytes)
            return dtype;
    return std::nullopt;
}

std::optional<std::string> typeCode(DType dtype) {
    constexpr std::string_view letters = "buifc";
    if (dtype == DType::BFloat16)
        return std::nullopt;
    return letters[static_cast<std::size_t>(kindOf(dtype))] + std::to_string(itemSize(dtype));
}

} // namespace tensorscope
