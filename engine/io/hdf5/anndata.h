// The layout of .h5ad files: a matrix X, a table for each of its axes, and anything else under uns.
#pragma once

#include "engine/io/data_file.h"
#include "engine/io/hdf5/api.h"

namespace tensorscope::h5 {

bool isAnnData(hid_t file);

/// Throws unless AnnData has a place and a layout for it.
void requireFitForAnnData(const NamedTensor& tensor, bool isAppending);

/// Where a tensor of that name goes.
std::string annDataPath(const std::string& name);

/// Adds what makes those tensors, which have been written, part of an AnnData file. In a new one, a lone
/// matrix of any name is X too.
void completeAnnData(hid_t file, const std::vector<NamedTensor>& tensors, bool isNew);

} // namespace tensorscope::h5
