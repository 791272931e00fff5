#pragma once

// Dtypes as h5py stores them: bool is an enum, complex a compound.

#include "engine/io/hdf5/api.h"
#include "engine/tensor/dtype.h"

namespace tensorscope::h5 {

/// Nothing if the type does not hold numbers.
std::optional<DType> dtypeOfType(hid_t stored);
/// The dtype's name, or else the kind of type: "string", "record", …
std::string typeName(hid_t stored);

Id typeFor(DType dtype);
/// The type that reads `stored` into elements of `dtype`.
Id typeForReading(hid_t stored, DType dtype);

} // namespace tensorscope::h5
