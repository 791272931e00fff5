#pragma once

// Arithmetic on sparse matrices, never through a dense copy.

#include "engine/sparse/sparse.h"

namespace tensorscope {

/// Sorted, with the entries of each cell added into one. Reads the indices now, to count the cells.
Sparse coalesced(const Sparse& matrix, Context& context);

/// In the format of `a`. Both have one dtype and shape.
Sparse added(const Sparse& a, const Sparse& b, Context& context);

/// Rows `start, start + step, …` as CSR. Of a CSR matrix, only those rows are ever read.
Sparse rowsOf(const Sparse& matrix, Index start, Index count, Index step, Context& context);

/// `dense` is (columns, n), and has the matrix's dtype.
View timesDense(const Sparse& matrix, const View& dense);
/// CSR. Both have one dtype.
Sparse timesSparse(const Sparse& a, const Sparse& b, Context& context);

/// A column, in the dtype of the matrix.
View sumsOfRows(const Sparse& matrix);

} // namespace tensorscope
