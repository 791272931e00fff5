#pragma once

#include "engine/tensor/layout.h"

#include <string>
#include <string_view>
#include <type_traits>

namespace tensorscope {

/// A digest of everything that decides a result. Equal keys mean equal values.
struct Key {
    std::uint64_t low = 0;
    std::uint64_t high = 0;

    static Key ofBytes(const void* data, std::size_t size);

    template <class... Parts>
    static Key digest(const Parts&... parts) {
        std::string bytes;
        (append(bytes, parts), ...);
        return ofBytes(bytes.data(), bytes.size());
    }

    bool operator==(const Key&) const = default;

    struct Hash {
        std::size_t operator()(const Key& key) const { return key.low; }
    };

private:
    template <class Part>
    static void append(std::string& bytes, const Part& part) {
        if constexpr (std::is_convertible_v<Part, std::string_view>) {
            append(bytes, std::string_view(part).size());
            bytes += part;
        } else if constexpr (std::is_same_v<Part, Layout>) {
            append(bytes, digest(part.offset, part.shape, part.strides));
        } else if constexpr (std::is_scalar_v<Part> || std::is_same_v<Part, Key>) {
            // NOLINTNEXTLINE(bugprone-sizeof-expression): a pointer stands for its object's identity
            bytes.append(reinterpret_cast<const char*>(&part), sizeof part);
        } else {
            append(bytes, part.size());
            for (const auto& item : part)
                append(bytes, item);
        }
    }
};

} // namespace tensorscope
