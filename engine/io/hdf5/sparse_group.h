#pragma once

// Sparse tensors as HDF5 groups: those of AnnData, 10x and MATLAB, and one like AnnData's for the other
// formats.

#include "engine/io/hdf5/open_file.h"
#include "engine/sparse/sparse.h"

namespace tensorscope::h5 {

struct SparseGroup {
    enum class Writer : std::uint8_t { AnnData, TenX, Matlab };

    Writer writer;
    SparseFormat format;
    Shape shape;
    std::string dtype = {};

    /// The datasets that make up the matrix.
    std::vector<std::string> parts() const;
};

/// Nothing for an ordinary group.
std::optional<SparseGroup> sparseGroupOf(hid_t group);
Sparse loadSparseGroup(const OpenFilePtr& file, const std::string& path, const SparseGroup& group,
                       Context& context);
void markSparseGroup(hid_t group, const Sparse& sparse);

} // namespace tensorscope::h5
