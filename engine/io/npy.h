#pragma once

#include "engine/io/archive.h"
#include "engine/io/npy_header.h"

namespace tensorscope {

/// The array that `header` describes in the bytes that `open` gives. Throws if there are too few.
Item npyItem(const std::string& key, const NpyHeader& header, const std::function<Bytes()>& open,
             const std::string& name);

/// What a .npy file holds: the header, and then these elements in row-major order.
struct NpyImage {
    std::string header;
    View elements;
};
NpyImage npyImageOf(View view);
void requireNpyType(DType dtype);

} // namespace tensorscope
