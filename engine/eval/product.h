#pragma once

#include "engine/eval/node.h"

namespace tensorscope {

/// The matrix products of `a` (…, rows, depth) and `b` (…, depth, columns), which have the same
/// leading axes and a dtype that computes. Only the tiles asked for are computed.
View matrixProduct(const View& a, const View& b);

/// Whether matrixProduct made it, from its two inputs.
bool isMatrixProduct(const Node& node);

} // namespace tensorscope
