#pragma once

// The arrays in which scipy.sparse.save_npz keeps a matrix.

#include "engine/io/npy.h"

namespace tensorscope {

/// The matrix, if the members of a .npz file are those of one. BSR and DIA give COO.
std::optional<Item> sciPyMatrixIn(const std::vector<Item>& members, Context& context);

std::vector<std::pair<std::string, NpyImage>> sciPyMembersOf(const Sparse& sparse);

} // namespace tensorscope
