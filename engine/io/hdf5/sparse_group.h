#pragma once

// Sparse tensors as HDF5 groups: AnnData's layout for matrices, and one like it for other ranks.

#include "engine/io/hdf5/api.h"
#include "engine/sparse/sparse.h"

namespace tensorscope::h5 {

struct SparseGroup {
    SparseFormat format;
    Shape shape;
};

/// Nothing for an ordinary group.
std::optional<SparseGroup> sparseGroupOf(hid_t group);
void markSparseGroup(hid_t group, const Sparse& sparse);

/// The tensor in a format that a group can hold. AnnData has no COO, so those matrices become CSR.
Sparse inStorableFormat(const Sparse& sparse);

} // namespace tensorscope::h5
