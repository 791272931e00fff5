#pragma once

// The header of a .npy file, and the NumPy dtype that it describes.

#include "engine/io/raw_array.h"

namespace tensorscope {

inline constexpr std::string_view npyMagic = "\x93NUMPY";

struct NpyType {
    enum class Kind : std::uint8_t { Number, Bytes, Unicode, Record, Opaque, Object };

    Kind kind = Kind::Opaque;
    /// Of a Unicode string, only the byte order.
    StoredNumber number = {DType::Bool};
    /// Of one element.
    Index size = 0;
    /// As NumPy writes it, "<M8[s]"; empty for a record.
    std::string code = {};
    std::vector<NpyType> fields = {};

    /// Where it is a field.
    std::string name = {};
    Index offset = 0;
    Shape shape = {};

    /// Whether its elements are pickled, and so have no size.
    bool holdsObjects() const;
};

struct NpyHeader {
    NpyType type;
    bool columnMajor = false;
    Shape shape = {};
    Index dataStart = 0;
};

/// `textAt(position, length)` is short at the end of the data. `name` is for messages.
NpyHeader readNpyHeader(const std::function<std::string(Index, Index)>& textAt, const std::string& name);

/// Everything that goes before the elements.
std::string npyHeaderText(const std::string& typeCode, const Shape& shape, bool columnMajor);

} // namespace tensorscope
