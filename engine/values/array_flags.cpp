#include "engine/values/array_flags.h"

#include <algorithm>
#include <format>
#include <ranges>

namespace tensorscope {

ArrayFlags::ArrayFlags(const Tensor& tensor)
    : values_{tensor.layout().isRowMajor(),
              tensor.layout().isColumnMajor(),
              !tensor.base(),
              tensor.isWritable() && !tensor.isScalar(),
              true,
              false} {}

bool ArrayFlags::operator[](std::string_view key) const {
    for (const auto [name, value] : std::views::zip(names, values_))
        if (key == name || key == name.substr(0, 1))
            return value;
    throw Error("there is no flag '{}'", key).suggesting(key, {names.begin(), names.end()});
}

std::string ArrayFlags::text() const {
    std::string lines;
    for (const auto [name, value] : std::views::zip(names, values_))
        lines += std::format("  {} : {}\n", name, value ? "True" : "False");
    return lines;
}

} // namespace tensorscope
