#pragma once

// What MATLAB means by the attributes of a dataset of numbers.

#include "engine/io/details.h"
#include "engine/io/hdf5/open_file.h"
#include "engine/values/table.h"

namespace tensorscope::h5 {

/// Fills in MATLAB's class and size, and the step that gives the array which its writer meant.
void addMatlabDetails(hid_t dataset, const Shape& shape, std::optional<DType> dtype, Details& details);

/// "MATLAB double 2×3", or nothing.
std::string matlabNote(hid_t dataset, const Shape& shape);

/// One string for each row of a MATLAB char array, which is UTF-16 with its axes reversed.
TablePtr matlabStrings(const View& codes);

} // namespace tensorscope::h5
