#pragma once

// Dtypes as h5py stores them: bool is an enum, complex a compound.

#include "engine/io/hdf5/api.h"
#include "engine/tensor/scalar.h"

#include <map>

namespace tensorscope::h5 {

/// Nothing if the type does not hold numbers.
std::optional<DType> dtypeOfType(hid_t stored);
/// The dtype's name, or else the kind of type: "string", "record", …
std::string typeName(hid_t stored);
/// With its byte order, its fields or its enum's names.
std::string storedTypeName(hid_t stored);
/// Whether there is more to it than the dtype that it is read as: an enum's names, or other bits.
bool isNarrowedOrNamed(hid_t stored, DType dtype);

/// The names of the enums in it, by their values; empty if it has none.
std::string meaningOfType(hid_t stored);

std::string memberName(hid_t type, unsigned member);
std::map<BigInt, std::string> enumNames(hid_t stored, DType dtype);
Shape arrayShape(hid_t type);
Id arrayType(hid_t item, const Shape& shape);

Id typeFor(DType dtype);
/// UTF-8 of any length.
Id stringType();
/// The type that reads `stored` into elements of `dtype`.
Id typeForReading(hid_t stored, DType dtype);

} // namespace tensorscope::h5
