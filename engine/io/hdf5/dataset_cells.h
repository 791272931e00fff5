#pragma once

#include "engine/io/hdf5/dataset.h"
#include "engine/values/table.h"

namespace tensorscope::h5 {

/// The elements as text, whatever their type; an enum's are its names.
TablePtr cellsOf(const DatasetPtr& dataset);

} // namespace tensorscope::h5
