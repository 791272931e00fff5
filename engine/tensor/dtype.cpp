#include "engine/tensor/dtype.h"

#include <utility>

namespace tensorscope {
namespace {

struct Facts {
    std::string_view name, alias;
    Kind kind;
    std::int64_t bytes;
};

constexpr std::array<Facts, dtypeCount> table{{
    {"bool", "bool_", Kind::Bool, 1},
    {"int8", "byte", Kind::Signed, 1},
    {"int16", "short", Kind::Signed, 2},
    {"int32", "intc", Kind::Signed, 4},
    {"int64", "intp", Kind::Signed, 8},
    {"uint8", "ubyte", Kind::Unsigned, 1},
    {"uint16", "ushort", Kind::Unsigned, 2},
    {"uint32", "uintc", Kind::Unsigned, 4},
    {"uint64", "uintp", Kind::Unsigned, 8},
    {"float16", "half", Kind::Float, 2},
    {"bfloat16", "bfloat16", Kind::Float, 2},
    {"float32", "single", Kind::Float, 4},
    {"float64", "double", Kind::Float, 8},
    {"complex64", "csingle", Kind::Complex, 8},
    {"complex128", "cdouble", Kind::Complex, 16},
}};

const Facts& factsOf(DType dtype) {
    return table[std::to_underlying(dtype)];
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
    return factsOf(dtype).kind;
}

std::int64_t itemSize(DType dtype) {
    return factsOf(dtype).bytes;
}

DType realType(DType dtype) {
    return dtype == DType::Complex64 ? DType::Float32 : dtype == DType::Complex128 ? DType::Float64 : dtype;
}

std::string toText(DType dtype) {
    return std::string(factsOf(dtype).name);
}

std::string attributeName(DType dtype) {
    return dtype == DType::Bool ? "bool_" : toText(dtype);
}

std::optional<DType> dtypeNamed(std::string_view name) {
    const std::string_view code =
        name.starts_with('<') || name.starts_with('|') || name.starts_with('=') ? name.substr(1) : name;
    for (const DType dtype : allDTypes())
        if (name == factsOf(dtype).name || name == factsOf(dtype).alias || code == typeCode(dtype))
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
    return letters[std::to_underlying(kindOf(dtype))] + std::to_string(itemSize(dtype));
}

} // namespace tensorscope
