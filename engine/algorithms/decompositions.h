#pragma once

// Each takes a stack of matrices, (…, rows, columns), in float64 or complex128, and gives stacks in
// the same dtype. A matrix that has no such decomposition is an error when it is computed.

#include "engine/eval/node.h"

namespace tensorscope {

View determinants(const View& matrices);
/// `rightSides` has the same leading axes and number of rows.
View solutions(const View& matrices, const View& rightSides);
/// Lower triangular; reads only the lower triangle.
View choleskyFactors(const View& matrices);
/// Q and R.
std::vector<View> qrFactors(const View& matrices, bool complete);
/// Ascending eigenvalues, and eigenvectors in columns; reads only the lower triangle.
std::vector<View> eigenPairs(const View& matrices);

enum class SingularVectors : std::uint8_t { None, Thin, Full };
/// Descending singular values, then U and the conjugate transpose of V if they are wanted.
std::vector<View> singularFactors(const View& matrices, SingularVectors vectors);

} // namespace tensorscope
