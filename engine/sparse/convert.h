#pragma once

#include "engine/sparse/sparse.h"

namespace tensorscope {

/// int32 where it can hold every index and count, else int64.
DType indexTypeFor(const Shape& shape, Index entries);

/// Each entry's position along axis 0 and axis 1 of a matrix, as int64 vectors.
struct Coordinates {
    View rows;
    View columns;
};
Coordinates coordinatesOf(const Sparse& matrix);

/// A CSR, CSC or COO matrix of those entries. Compressing sorts by row (or column) alone, as
/// MindSpore does.
Sparse assemble(SparseFormat format, const Shape& shape, const Coordinates& coordinates, const View& values,
                DType indexType);

/// Never through a dense copy. Throws unless both formats can hold the tensor.
Sparse converted(const Sparse& sparse, SparseFormat format);
Sparse transposed(const Sparse& matrix);

/// Reads the values now, to count the entries.
Sparse fromDense(const View& dense, SparseFormat format, Context& context);
/// Lazy: looking at a few rows of a CSR matrix reads only their entries.
View toDense(const Sparse& sparse);

} // namespace tensorscope
