#pragma once

#include "engine/values/tensor.h"

#include <array>
#include <string>

namespace tensorscope {

/// NumPy's `a.flags`, which can only be read.
class ArrayFlags {
public:
    /// As keys. In lower case, they are its attributes.
    static constexpr auto names = std::to_array<std::string_view>(
        {"C_CONTIGUOUS", "F_CONTIGUOUS", "OWNDATA", "WRITEABLE", "ALIGNED", "WRITEBACKIFCOPY"});

    explicit ArrayFlags(const Tensor& tensor);

    /// By its name or its first letter.
    bool operator[](std::string_view key) const;
    std::string text() const;

private:
    std::array<bool, names.size()> values_;
};

} // namespace tensorscope
