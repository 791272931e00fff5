#pragma once

#include "engine/io/details.h"
#include "engine/io/hdf5/api.h"
#include "engine/tensor/scalar.h"

namespace tensorscope::h5 {

bool hasAttribute(hid_t object, const char* name);

// These give nothing if the attribute is missing or of another type.
std::vector<std::string> textsAttribute(hid_t object, const char* name);
std::optional<std::string> textAttribute(hid_t object, const char* name);
std::vector<Scalar> numbersAttribute(hid_t object, const char* name);
std::optional<Shape> integersAttribute(hid_t object, const char* name);

std::vector<Details::Attribute> allAttributes(hid_t object);
/// For each axis, its label or else the name of its dimension scale. Empty if no axis has either.
std::vector<std::string> axisNames(hid_t dataset, Index rank);

void setAttribute(hid_t object, const char* name, const std::string& text);
void setAttribute(hid_t object, const char* name, DType dtype, const Shape& shape, const void* elements);

} // namespace tensorscope::h5
